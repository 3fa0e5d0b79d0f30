/** Taps, drags and flicks on the piles. */

import { byId } from "../views/dom.js";
import { flyHome } from "../views/flight.js";

/** In pixels. A press that never moves further than the last is a tap, however unsteady. */
const [SLOP, FLICK, UNSTEADY] = [10, 18, 27];

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
const closest = (target, selector) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;

/**
 * Whether a drag was meant as a move. One that came most of the way back was put back.
 * @param {{x: number, y: number}} start
 * @param {{x: number, y: number}} end
 * @param {number} farthest From the start, on the way.
 * @param {DOMRect} goal The foundation.
 */
function isMeant(start, end, farthest, goal) {
  if (end.x > goal.left && end.x < goal.right && end.y > goal.top && end.y < goal.bottom)
    return true;
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  if (Math.hypot(dx, dy) < farthest / 2) return false;
  const toGoal = [goal.x + goal.width / 2 - start.x, goal.y + goal.height / 2 - start.y];
  return farthest < UNSTEADY || (dx * toGoal[0] + dy * toGoal[1]) / Math.hypot(...toGoal) > FLICK;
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
    const gesture = new AbortController();
    const options = { signal: gesture.signal };

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== start.pointerId) return;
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
      const goal = byId("foundation").getBoundingClientRect();
      if (stayed && event.type === "pointerup" && isMeant(start, event, farthest, goal))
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
