"""Scripts that read a screen: all its words, and those that can't be read where they stand."""

# A script to start a page with. `heard` lists the announcements, and `copied` what is copied.
LISTENING = """
  Object.assign(window, { heard: [], copied: [] });
  addEventListener("DOMContentLoaded", () => {
    const status = document.querySelector("[role=status]");
    const listen = (changes) =>
      heard.push(...changes.flatMap((one) => [...one.addedNodes].map((p) => p.textContent)));
    if (status) new MutationObserver(listen).observe(status, { childList: true });
  });
  if (navigator.clipboard) {
    const { writeText } = Clipboard.prototype;
    Clipboard.prototype.writeText = function (text) {
      copied.push(text);
      return writeText.call(this, text);
    };
  }
"""

# Each announcement and copied text is given once.
WORDS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const attributes = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const names = [...scope.querySelectorAll("*")].flatMap((element) =>
    attributes.flatMap((name) => element.getAttribute(name) ?? []));
  const fields = [...scope.querySelectorAll("textarea")].map((field) => field.value);
  return {
    text: [document.title, ...scope.innerText.split("\\n"), ...fields].filter(Boolean),
    names: [...new Set(names)],
    heard: heard.splice(0),
    copied: copied.splice(0),
  };
}"""

CUT_OFF = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const [faults, lines] = [new Set(), []];
  const isUnseen = (element) => element &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isUnseen(element.parentElement));
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !isUnseen(element);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: owner } = texts.currentNode;
    // A deal's level is left out on purpose where the bar has no room for it.
    if (!data.trim() || !isSeen(owner) || owner.closest("#difficulty, textarea")) continue;
    const fault = (what) => faults.add(`${data.trim().slice(0, 40)}: ${what}`);
    const size = parseFloat(getComputedStyle(owner).fontSize);
    if (size < 11.95) fault("under 12 px");
    const range = new Range();
    range.setStart(texts.currentNode, data.search(/\\S/));
    range.setEnd(texts.currentNode, data.trimEnd().length);
    for (const { left, right, y, height, width } of range.getClientRects()) {
      if (width < 1) continue;
      // A font's box is far taller than its letters.
      const middle = y + height / 2;
      const line = { left, right, top: middle - size * 0.3, bottom: middle + size * 0.3 };
      if (left < -1 || right > innerWidth + 1) fault("off the screen");
      let scroller;
      for (let around = owner; around !== document.body; around = around.parentElement) {
        const [box, style] = [around.getBoundingClientRect(), getComputedStyle(around)];
        const frames = "button:not(#stock), label, th, td, .panel, #tray, .vacancy, .signpost";
        const isFrame = around.matches(frames) && !owner.closest(".honour");
        const isBeside = left < box.left - 1 || right > box.right + 1;
        const isBeyond = line.top < box.top - 1 || line.bottom > box.bottom + 1;
        if (style.overflowY === "auto") scroller ??= box;
        if (isBeside && (isFrame || style.overflowX !== "visible")) fault("too wide");
        if (isBeyond && !scroller && (isFrame || style.overflowY !== "visible")) fault("too tall");
      }
      lines.push({ ...line, owner, fault, layer: owner.closest(".onward, .notes, #sheet-body") });
    }
  }

  // What scrolls passes under what doesn't, so each is compared only with its own kind.
  const things = [...scope.querySelectorAll("button, select, .icon, .card, .switch")]
    .filter(isSeen)
    .map((owner) => ({
      ...owner.getBoundingClientRect().toJSON(),
      owner,
      layer: owner.closest(".onward, .notes, #sheet-body"),
    }));
  for (const line of lines) {
    // A tag lies on the edge of its card, and a link in a sentence has a margin for the finger.
    const others = line.owner.closest(".tag, .vacancy") ? [] : things;
    for (const other of [...lines, ...others.filter(({ owner }) => !owner.matches(".inline"))]) {
      const isOwn = other === line || (!other.fault && other.owner.contains(line.owner));
      if (!isOwn && other.layer === line.layer && meet(line, other))
        line.fault(`overlaps ${other.owner.textContent.slice(0, 20) || "a picture"}`);
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of scope.querySelectorAll("[placeholder], select")) {
    const text = field.placeholder ?? field.selectedOptions[0].text;
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(text).width > room) faults.add(`${text}: too wide`);
  }
  return [...faults];
}"""
