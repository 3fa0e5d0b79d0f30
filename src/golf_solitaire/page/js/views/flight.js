/** Cards on the move. Each is already in its new place, and only seems to come from the old. */

import { timing } from "./dom.js";

const EASING = "cubic-bezier(.2, .7, .3, 1)";

/** @type {WeakMap<HTMLElement, Animation>} */
const flights = new WeakMap();

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from Where it was seen.
 * @param {DOMRect} to Where it now is.
 * @param {number} duration
 */
export function fly(element, from, to, duration) {
  const shift = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / (to.width || 1)})`;
  flights.get(element)?.cancel();
  const flight = element.animate({ transform: [shift, "none"] }, { duration, easing: EASING });
  flights.set(element, flight);
  return flight;
}

/**
 * Back to a column or the stock, over any others. Its place is known only once that is laid out.
 * @param {HTMLElement} element
 * @param {DOMRect} from
 */
export function flyHome(element, from, landed = () => element.removeAttribute("data-homing")) {
  const duration = timing("--travel");
  // A card on its way can't be pressed, so with motion off it must never count as on its way.
  if (!duration) return landed();
  element.toggleAttribute("data-homing", true);
  // Measuring just before the paint shares the frame's layout, and forces no other.
  requestAnimationFrame(() => {
    flights.get(element)?.cancel();
    const flight = fly(element, from, element.getBoundingClientRect(), duration);
    flight.onfinish = flight.oncancel = landed;
  });
}

/**
 * @param {HTMLElement[]} columns
 * @param {number} duration
 */
export function dealIn(columns, duration) {
  for (const [i, column] of columns.entries()) {
    column.animate(
      { opacity: [0, 1], translate: ["0 -12px", "0 0"] },
      { duration, delay: (i * duration) / 8, easing: EASING, fill: "backwards" },
    );
  }
}
