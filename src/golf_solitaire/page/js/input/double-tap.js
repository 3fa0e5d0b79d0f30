/** Stops the second half of a double tap or click from doing what the player never meant. */

/** Two taps this close in time and place are one gesture. A mouse hardly moves between its two. */
const [DOUBLE_TAP_MS, FINGER_PX, MOUSE_PX] = [400, 24, 1];
/** A double tap or click on one of these controls acts once, if its presses come within 200 ms. */
const [ONCE, ONCE_MS] = ['[data-move], [data-command="deal"]', 200];
const NO_PRESS = { down: -Infinity, up: -Infinity, x: 0, y: 0, meaning: "" };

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
  (control?.matches("button, label, summary") ? control.textContent : control?.className) ??
  "";

export function ignoreSecondHalves() {
  /** The last press that was let through, and the press under way. */
  let [first, second] = [NO_PRESS, NO_PRESS];
  let [byMouse, repeated, ignoring] = [false, false, false];

  /** Whether the first press has put something else where it landed. */
  const isReplaced = () =>
    meaningOf(controlAt(document.elementFromPoint(first.x, first.y))) !== first.meaning;

  /** @param {Event} event */
  function stop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const { x, y, timeStamp: down } = event;
    const control = controlAt(event.target);
    second = { down, up: down, x, y, meaning: meaningOf(control) };
    byMouse = event.pointerType === "mouse";
    repeated =
      down - first.down <= ONCE_MS && second.meaning === first.meaning && !!control?.matches(ONCE);
    const near = Math.hypot(x - first.x, y - first.y) <= (byMouse ? MOUSE_PX : FINGER_PX);
    // A mouse says which clicks are double, so its repeats are left to `click`.
    ignoring =
      near && ((repeated && !byMouse) || (down - first.up < DOUBLE_TAP_MS && isReplaced()));
    if (ignoring) event.stopImmediatePropagation();
  }

  /** @param {Event} event */
  function letThrough(event) {
    first = { ...second, up: event.timeStamp };
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A click with no `detail` comes from the keyboard.
    if (!event.detail) return;
    if (ignoring || (byMouse && event.detail === 2 && (repeated || isReplaced()))) stop(event);
    else letThrough(event);
    // Whoever is tapping through the stock may tap more than once too often.
    if (ignoring && first.meaning === "d") first.up = event.timeStamp;
    ignoring = false;
  }

  // Two presses with a key between them are no double click.
  addEventListener("keydown", () => Object.assign(first, NO_PRESS), true);
  addEventListener("pointerdown", press, true);
  // An unsteady tap plays a card, but the browser sends no click for it.
  addEventListener("pointerup", (event) => byMouse || ignoring || letThrough(event), true);
  addEventListener("mousedown", (event) => ignoring && stop(event), true);
  addEventListener("click", click, true);
}
