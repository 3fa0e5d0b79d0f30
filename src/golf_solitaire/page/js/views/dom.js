/** Builds elements, and brings those on show up to date. Text only ever becomes text nodes. */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = ["svg", "use", "path"];
/** What `patch` copies besides attributes. */
const PROPERTIES =
  "onclick onchange oninput onsubmit onpointerdown onpointermove checked selected".split(" ");

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An outline of the children that each element was last given. The page itself can't tell: a
 * browser's translator rewrites text, and wraps it in `font` elements.
 * @type {WeakMap<Element, string>}
 */
const given = new WeakMap();

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const nodes = /** @type {(Node | string)[]} */ (children.filter(Boolean));
  parent.replaceChildren(...nodes);
  given.set(parent, nodes.map((node) => (node instanceof Node ? "<>" : node)).join("\n"));
}

/**
 * @param {string} selector A tag and its classes, such as "p.note".
 * @param {Record<string, unknown>} attributes A function handles the event of its name.
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, `on${name}`, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return /** @type {HTMLElement} */ (element);
}

/**
 * Elements of one kind stand for the same thing. `data-key` tells apart those of one tag and class.
 * @param {Node} node
 */
const kindOf = (node) =>
  node instanceof Element
    ? [node.tagName, node.classList[0], node.getAttribute("data-key")].join()
    : "";

/**
 * As `fill`, but what was already there stays: with its focus, its scrolling, its typed text and
 * any press that has begun on it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  if (!parent.firstChild && !children.some(Boolean)) return;
  const wanted = document.createElement("div");
  fill(wanted, ...children);
  patchChildren(parent, wanted);
}

/**
 * @param {Element} parent
 * @param {Element} wanted
 */
function patchChildren(parent, wanted) {
  // A copy of a template was never filled, so its markup stands for its outline.
  const outline = given.get(wanted) ?? wanted.innerHTML;
  const elements = [...wanted.children];
  const own = [...parent.children].filter((child) => child.tagName !== "FONT");
  // Text that hasn't changed is left as it stands, so that its translation stays.
  const sameText =
    given.get(parent) === outline && own.map(kindOf).join() === elements.map(kindOf).join();
  given.set(parent, outline);
  const waiting = sameText ? own : [...parent.childNodes];
  for (const fresh of sameText ? elements : [...wanted.childNodes]) {
    const kind = kindOf(fresh);
    const i = waiting.findIndex((node) => kindOf(node) === kind);
    if (i < 0) {
      parent.insertBefore(fresh, waiting[0] ?? null);
      continue;
    }
    for (const passed of waiting.splice(0, i)) passed.remove();
    const [kept] = waiting.splice(0, 1);
    if (kept instanceof Element)
      patchElement(/** @type {HTMLElement} */ (kept), /** @type {HTMLElement} */ (fresh));
    else if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
  }
  for (const rest of waiting) rest.remove();
}

/**
 * @param {HTMLElement} kept
 * @param {HTMLElement} fresh
 */
function patchElement(kept, fresh) {
  for (const name of new Set([...kept.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Only the player opens and closes a details element.
    if (value === kept.getAttribute(name) || name === "open") continue;
    if (name === "style") kept.style.cssText = fresh.style.cssText;
    else if (value === null) kept.removeAttribute(name);
    else kept.setAttribute(name, value);
    if (name === "value") Reflect.set(kept, name, value);
  }
  for (const name of PROPERTIES)
    if (name in kept) Reflect.set(kept, name, Reflect.get(fresh, name));
  patchChildren(kept, fresh);
}

/**
 * Leaves equal text alone, which spares the browser a layout.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (given.get(element) !== String(text)) patch(element, String(text));
}

/**
 * Leaves an equal value alone too.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Catches the focus, if drawing removes what had it.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (focused?.isConnected || document.activeElement !== document.body) return;
  byId(byId("sheet").hasAttribute("open") ? "sheet-body" : "table").focus({ preventScroll: true });
}

/**
 * Makes a function that tells whether its value differs from the one that it was last given.
 * @returns {(value: unknown) => boolean}
 */
export function changes() {
  /** @type {unknown} */
  let last = null;
  return (value) => {
    const changed = value !== last;
    last = value;
    return changed;
  };
}

/**
 * A symbol from index.html.
 * @param {string} name
 */
export const icon = (name) =>
  h("svg.icon", { "aria-hidden": true }, h("use", { href: `#i-${name}` }));

/**
 * @param {string} text
 * @param {() => void} click
 */
export const button = (text, click, kind = "plain") =>
  h(`button.${kind}`, { "data-key": text, click: () => click() }, text);

/**
 * The buttons of a notice or a tip.
 * @param {import("../state/state.js").Notice["offers"]} offers
 * @param {Act} act
 */
export const offerButtons = (offers, act) =>
  (offers ?? []).map(([text, offer]) => button(text, () => act.takeOffer(offer)));

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} click
 */
export const iconButton = (name, label, click) =>
  h("button.round", { "aria-label": label, title: label, click: () => click() }, icon(name));

/**
 * A duration from the style sheet, in milliseconds; 0 where motion is unwelcome.
 * @param {string} name
 */
export const timing = (name) =>
  Number.parseFloat(getComputedStyle(document.documentElement).getPropertyValue(name));
