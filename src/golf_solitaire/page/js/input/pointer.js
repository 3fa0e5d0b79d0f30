/** Taps, drags and flicks on the piles. */

import { byId } from "../views/dom.js";
import { flyHome } from "../views/flight.js";

/** In pixels. A press that never moves further than the last is a tap, however unsteady. */
const [SLOP, FLICK, UNSTEADY] = [10, 18, 27];
/** A flicked card moves `FLICK` pixels in this time before it is let go. */
const FLICK_MS = 150;

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
const closest = (target, selector) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;

/**
 * @typedef {{x: number, y: number}} Point
 */

/**
 * @param {Point} from
 * @param {Point} to
 */
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/**
 * The angle by which a line falls below the level, whether it runs left or right.
 * @param {Point} from
 * @param {Point} to
 */
const dip = (from, to) => Math.atan2(to.y - from.y, Math.abs(to.x - from.x));

/**
 * Whether a drag was meant as a move: it reached the foundation, or was heading there.
 * @param {string} move
 * @param {PointerEvent[]} trail From the press to the release.
 * @param {number} farthest From the press, on the way.
 */
function isMeant(move, trail, farthest) {
  const [start, end] = [trail[0], trail[trail.length - 1]];
  const box = byId("foundation").getBoundingClientRect();
  if (end.x > box.left && end.x < box.right && end.y > box.top && end.y < box.bottom) return true;
  // A card that came most of the way back was put back.
  if (distance(start, end) < farthest / 2) return false;
  if (farthest < UNSTEADY) return true;
  const goal = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const along = (end.x - start.x) * (goal.x - start.x) + (end.y - start.y) * (goal.y - start.y);
  if (along / distance(start, goal) <= FLICK) return false;
  const column = document
    .elementsFromPoint(end.x, end.y)
    .find((element) => element.matches(`.column:not([data-move="${move}"])`));
  if (!column) return true;
  // Over another column only a flick counts: a card that has come to rest was put there.
  const earlier = trail.filter((point) => end.timeStamp - point.timeStamp > FLICK_MS).pop();
  if (distance(earlier ?? start, end) < FLICK) return false;
  // A level flick heads for the foundation only on a screen that has it beside the columns.
  return box.top < column.getBoundingClientRect().bottom || dip(start, end) > dip(start, goal) / 2;
}

/** @param {(move: string, card?: string) => void} play */
export function listenToPointer(play) {
  const table = byId("table");
  let farthest = 0;

  table.addEventListener("click", (event) => {
    const pile = closest(event.target, "[data-move]");
    const move = pile?.dataset.move;
    // A mouse drag ends in a click too. One with no `detail` comes from the keyboard.
    if (!move || (farthest > SLOP && event.detail)) return;
    // While a card flies home, a tap on its place falls through to the card under it.
    const card = pile.querySelector("[data-homing]") ? null : closest(event.target, "[data-card]");
    play(move, card?.dataset.card);
  });

  table.addEventListener("pointerdown", (start) => {
    farthest = 0;
    const move = closest(start.target, "[data-move]")?.dataset.move;
    if (!move || start.button !== 0 || !start.isPrimary) return;
    const card = closest(start.target, ".column .card:last-child, #stock .back");
    const pressed = closest(start.target, "[data-card]")?.dataset.card;
    const home = card?.parentElement;
    const trail = [start];
    const gesture = new AbortController();
    const options = { signal: gesture.signal };

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== start.pointerId) return;
      trail.push(event);
      const [dx, dy] = [event.x - start.x, event.y - start.y];
      farthest = Math.max(farthest, Math.hypot(dx, dy));
      if (farthest <= SLOP || !card || card.parentElement !== home) return;
      document.documentElement.classList.add("dragging");
      card.toggleAttribute("data-dragged", true);
      card.style.translate = `${dx}px ${dy}px`;
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== start.pointerId) return;
      gesture.abort();
      document.documentElement.classList.remove("dragging");
      if (farthest <= SLOP) return;
      const [dropped, stayed] = [card?.getBoundingClientRect(), card?.parentElement === home];
      if (stayed && event.type === "pointerup" && isMeant(move, [...trail, event], farthest))
        play(move, pressed);
      card?.style.removeProperty("translate");
      card?.removeAttribute("data-dragged");
      if (card && dropped && card.parentElement === home) flyHome(card, dropped);
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
  });
}
