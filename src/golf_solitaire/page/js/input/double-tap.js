/** Stops the second half of a double tap or click from doing what the player never meant. */

/** Two taps this close in time and place are one gesture. A mouse hardly moves between its two. */
const [DOUBLE_TAP_MS, FINGER_PX, MOUSE_PX] = [400, 24, 1];
const DOUBLE_CLICK_MS = 200;
/** A mouse's double click on these acts once. */
const ONCE = '[data-move], [data-command="deal"]';

/** @param {EventTarget | null} target */
const controlAt = (target) =>
  target instanceof Element
    ? (target.closest("label") ?? target.closest("button, summary, input, .plot") ?? target)
    : null;

/**
 * Tells one control from another, even when a redraw has put a new one in the same element.
 * @param {Element | null} control
 */
const meaningOf = (control) =>
  control?.getAttribute("data-move") ??
  control?.getAttribute("aria-label") ??
  (control?.matches("button, label, summary") ? control.textContent : control?.className);

export function ignoreSecondHalves() {
  /** The last click that was let through. */
  let first = { at: -Infinity, x: 0, y: 0, meaning: meaningOf(null) };
  let [byMouse, ignoring] = [false, false];

  /** Whether the first click has put something else where it landed. */
  const isReplaced = () =>
    meaningOf(controlAt(document.elementFromPoint(first.x, first.y))) !== first.meaning;

  /** @param {Event} event */
  function stop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function press(event) {
    byMouse = event.pointerType === "mouse";
    const near =
      Math.hypot(event.x - first.x, event.y - first.y) <= (byMouse ? MOUSE_PX : FINGER_PX);
    ignoring = near && event.timeStamp - first.at < DOUBLE_TAP_MS && isReplaced();
    if (ignoring) event.stopImmediatePropagation();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A click with no `detail` comes from the keyboard.
    if (!event.detail) return;
    const control = controlAt(event.target);
    const doubled = byMouse && event.detail === 2;
    const quick = event.timeStamp - first.at <= DOUBLE_CLICK_MS;
    if (ignoring || (doubled && ((quick && control?.matches(ONCE)) || isReplaced()))) stop(event);
    else first = { at: event.timeStamp, x: event.x, y: event.y, meaning: meaningOf(control) };
    // Whoever is tapping through the stock may tap more than once too often.
    if (ignoring && first.meaning === "d") first.at = event.timeStamp;
    ignoring = false;
  }

  // Two clicks with a key between them are no double click.
  addEventListener("keydown", () => Object.assign(first, { at: -Infinity }), true);
  addEventListener("pointerdown", press, true);
  addEventListener("mousedown", (event) => ignoring && stop(event), true);
  addEventListener("click", click, true);
}
