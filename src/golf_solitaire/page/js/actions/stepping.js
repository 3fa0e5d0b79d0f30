/** Going from move to move in a game being watched, or from turn to turn in a review. */

import { label } from "../game/cards.js";
import { DRAW, exposed } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { positionShown } from "../state/state.js";
import { topLabel } from "../words/phrases.js";
import { cancel } from "./requests.js";
import { showTurn } from "./review.js";
import { announce } from "./say.js";

/** @import {State} from "../state/state.js" */

/**
 * A step by hand takes over from the timer.
 * @param {State} state
 * @param {number} by
 * @returns {State}
 */
export function step(state, by) {
  const { viewing } = state;
  if (viewing?.review) {
    return showTurn(state, (viewing.turn ?? viewing.review.turns.length) + by, viewing.listing);
  }
  if (!viewing?.solution) return state;
  const cursor = Math.max(0, Math.min(viewing.cursor + by, viewing.moves.length));
  const next = { ...cancel(state, "viewer"), viewing: { ...viewing, cursor } };
  const [position, move] = [positionShown(next), viewing.moves[cursor]];
  const coming = !move ? "end" : move === DRAW ? "draw" : "play";
  const card = coming === "play" ? label(exposed(position, move)) : "";
  const top = topLabel(position);
  return announce(next, words(`watch.${top ? "next" : "first"}_${coming}`, { top, card }));
}
