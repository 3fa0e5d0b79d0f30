/** Keyboard shortcuts, on any layout. */

/** @typedef {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey" | "repeat">} Press */

/** @type {Record<string, string>} */
const SINGLE_KEYS = { d: "d", 0: "d", u: "undo", r: "redo", h: "hint", n: "deal", "?": "help" };
/** Every other command acts once, however long its key is held. */
const REPEATING = ["undo", "redo"];

/**
 * The Latin letter or digit that a key stands for. A Latin layout's letters go by their labels;
 * other alphabets, and the digit row (which AZERTY shifts), go by place.
 * @param {Press} press
 */
function nameOf({ key, code, shiftKey }) {
  if (/^[a-z0-9?]$/i.test(key)) return key.toLowerCase();
  if (key === "؟") return "?";
  if (code.startsWith("Digit")) return shiftKey ? "" : code.slice(5);
  // With Shift, some letter keys of an Arabic layout give a Latin sign.
  const otherAlphabet = code.startsWith("Key") && /[^\x20-\u024f]|[~`[\]]/.test(key);
  return otherAlphabet ? code.slice(3).toLowerCase() : "";
}

/**
 * @param {Press} press
 * @param {boolean} singleKeys
 */
function boundTo(press, singleKeys) {
  const name = nameOf(press);
  if (press.altKey) return undefined;
  if (press.ctrlKey || press.metaKey) {
    if (name === "z") return press.shiftKey ? "redo" : "undo";
    // Cmd+Y is the browser's history.
    return name === "y" && press.ctrlKey && !press.shiftKey ? "redo" : undefined;
  }
  if (press.key === "Escape") return "leave";
  if (!singleKeys) return undefined;
  return /^[1-7]$/.test(name) ? name : SINGLE_KEYS[name];
}

/**
 * A move, the name of a command, or undefined.
 * @param {Press} press
 * @param {boolean} singleKeys
 */
export function commandFor(press, singleKeys) {
  const command = boundTo(press, singleKeys);
  return !press.repeat || REPEATING.includes(command ?? "") ? command : undefined;
}

/**
 * @param {() => boolean} singleKeys
 * @param {(command: string) => void} run
 */
export function listenToKeys(singleKeys, run) {
  addEventListener("keydown", (event) => {
    // The browser would press the focused control again for each repeat of a held Enter.
    const focused = document.activeElement?.getAttribute("data-command") ?? "";
    if (event.repeat && event.key === "Enter" && !REPEATING.includes(focused))
      event.preventDefault();
    const typing = event.target instanceof Element && event.target.matches("textarea, [type=text]");
    if (typing || document.querySelector("dialog[open]")) return;
    const command = commandFor(event, singleKeys());
    if (!command) return;
    event.preventDefault();
    run(command);
  });
}
