/** Going from move to move in a review, or in a game being watched. */

import { label } from "../game/cards.js";
import { FAULTS } from "../game/coaching.js";
import { lessonAt } from "../state/ahead.js";
import { positionShown } from "../state/state.js";
import { commentOn } from "../words/commentary.js";
import { chainAloud, lessonAloud } from "../words/lessons.js";
import { doing } from "../words/phrases.js";
import { cancel, request } from "./requests.js";
import { announce } from "./say.js";

/** @import {State} from "../state/state.js" */

/**
 * A step by hand takes over from the timer. A fault is announced once its chains have come.
 * @param {State} state
 * @param {number} to
 * @param {string} preface To announce first.
 * @returns {State}
 */
export function goToMove(state, to, preface = "") {
  if (!state.viewing?.review && !state.viewing?.solution) return state;
  const { deal, moves, review } = state.viewing;
  const cursor = Math.max(0, Math.min(to, moves.length));
  const viewing = { ...state.viewing, cursor, lesson: undefined, chain: undefined };
  const next = { ...cancel(state, "viewer"), viewing };
  const position = positionShown(next);
  if (!review) {
    const coming = moves[cursor]
      ? `Next: ${doing(position, moves[cursor])}.`
      : "The end of the line.";
    return announce(next, `${label(position.foundation)} on the foundation. ${coming}`);
  }
  const comment = `${preface} ${commentOn(deal, review, cursor)}`.trim();
  const { grade, mistake } = review.moves[cursor] ?? {};
  if (!FAULTS.includes(grade)) return announce(next, comment);
  return request(next, {
    ...lessonAt(deal.deal, moves, cursor),
    scope: "viewer",
    onAnswer: (later, lesson) =>
      announce(
        { ...later, viewing: { ...viewing, lesson } },
        `${comment} ${(mistake ? lessonAloud : chainAloud)(position, lesson)}`,
      ),
  });
}

/**
 * @param {State} state
 * @param {number} by
 */
export const step = (state, by) => goToMove(state, (state.viewing?.cursor ?? 0) + by);
