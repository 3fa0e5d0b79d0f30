/** Entering and leaving what is laid over the game: the viewer, and practice. */

import { movesMade, newGame } from "../game/game.js";
import { words } from "../language/catalogue.js";
import { positionShown } from "../state/state.js";
import { overview } from "../words/phrases.js";
import { cancel } from "./requests.js";
import { announce } from "./say.js";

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
  announce(state, `${words("game.back")} ${overview(positionShown(state))}`);

/** @param {State} state */
export const endPractice = (state) => backAtGame({ ...state, viewing: null, practice: null });

/**
 * A turn that was being tried again leads back to its review.
 * @param {State} state
 */
export function leaveViewer(state) {
  const review = state.viewing?.puzzle?.review;
  if (review) return announce({ ...cancel(state, "viewer"), viewing: review }, words("aloud.back"));
  return state.viewing ? backAtGame({ ...state, viewing: null }) : state;
}

/** @param {State} state */
export function tryFromHere(state) {
  if (!state.viewing) return state;
  const next = startPractice(state, state.viewing);
  return announce(next, `${words("aloud.practice")} ${overview(positionShown(next))}`);
}
