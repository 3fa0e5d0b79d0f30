/** Entering and leaving what is laid over the game: the viewer, and practice. */

import { isFinished, movesMade, newGame } from "../game/game.js";
import { positionShown, shown } from "../state/state.js";
import { overview } from "../words/phrases.js";
import { cancel } from "./requests.js";
import { announce, notify } from "./say.js";

/**
 * @import {Line} from "../game/game.js"
 * @import {State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {Line} line
 * @returns {State}
 */
export function startPractice(state, line) {
  const start = { moves: movesMade(line), cursor: line.cursor };
  return { ...state, viewing: null, practice: newGame(line.deal, state.moment.id, start) };
}

/** @param {State} state */
const backAtGame = (state) =>
  announce(state, `Back at your game. ${overview(positionShown(state))}`);

/** @param {State} state */
export const endPractice = (state) => backAtGame({ ...state, viewing: null, practice: null });

/**
 * A mistake that was being tried again leads back to its review.
 * @param {State} state
 */
export function leaveViewer(state) {
  const review = state.viewing?.puzzle?.review;
  if (review)
    return announce({ ...cancel(state, "viewer"), viewing: review }, "Back at the review.");
  return state.viewing ? backAtGame({ ...state, viewing: null }) : state;
}

/** @param {State} state */
export function tryFromHere(state) {
  if (!state.viewing) return state;
  if (isFinished(shown(state))) {
    return notify(state, "The game has ended here. Choose an earlier move.");
  }
  const next = startPractice(state, shown(state));
  return announce(next, `Practice. Your real game is kept. ${overview(positionShown(next))}`);
}
