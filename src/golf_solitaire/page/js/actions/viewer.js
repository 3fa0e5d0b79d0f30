/** What can be laid over the game: a review, the solver's line, and practice. */

import { label } from "../game/cards.js";
import { isFinished, isStarted, movesMade, newGame } from "../game/game.js";
import { playOf } from "../record/play.js";
import { withPlays } from "../record/record.js";
import { need } from "../state/needs.js";
import { playing, positionShown, requestIn } from "../state/state.js";
import { aboutSolution, commentsOn, verdictOn } from "../words/commentary.js";
import { doing, overview } from "../words/phrases.js";
import { cancel, request } from "./requests.js";
import { announce, notify } from "./say.js";

/**
 * @import {Review, Solution} from "../engine/messages.js"
 * @import {Line} from "../game/game.js"
 * @import {State, Viewing} from "../state/state.js"
 */

/** How long the last position stays in view, in moves, before the player's own game returns. */
const CLOSING_BEATS = 4;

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

/** @param {State} state */
export const leaveViewer = (state) =>
  state.viewing ? backAtGame({ ...state, viewing: null }) : state;

/** @param {State} state */
export function tryFromHere(state) {
  if (!state.viewing) return state;
  if (isFinished(state.viewing)) {
    return notify(state, "The game has ended here. Choose an earlier move.");
  }
  const next = startPractice(state, state.viewing);
  return announce(next, `Practice. Your real game is kept. ${overview(positionShown(next))}`);
}

/**
 * Goes to a move of the line being watched. A step by hand takes over from the timer.
 * @param {State} state
 * @param {number} to
 */
export function goToMove(state, to) {
  if (!state.viewing) return state;
  const { deal, moves, review, solution } = state.viewing;
  const cursor = Math.max(0, Math.min(to, moves.length));
  const paused = solution ? cancel(state, "viewer") : state;
  const next = { ...paused, viewing: { ...state.viewing, cursor } };
  const position = positionShown(next);
  const coming = moves[cursor]
    ? `Next: ${doing(position, moves[cursor])}.`
    : "The end of the line.";
  const comment = review && commentsOn(deal, review)[cursor];
  return announce(next, comment ?? `${label(position.foundation)} on the foundation. ${coming}`);
}

/**
 * @param {State} state
 * @param {number} by
 */
export const step = (state, by) => goToMove(state, (state.viewing?.cursor ?? 0) + by);

/**
 * By default, of the game on the table.
 * @param {State} state
 * @param {Line} line
 * @returns {State}
 */
export function openReview(state, line = playing(state)) {
  const [{ deal }, moves] = [line, movesMade(line)];
  /** @type {Viewing} */
  const viewing = { purpose: "review", deal, moves, cursor: moves.length };
  return request(announce({ ...state, viewing, sheet: null }, "Reviewing the game."), {
    ...need("review", deal.deal, moves),
    scope: "viewer",
    onAnswer(later, /** @type {Review} */ review) {
      const cursor = review.costliest[0] ?? 0;
      const words = `${verdictOn(review)} ${commentsOn(deal, review)[cursor] ?? ""}`;
      return announce({ ...later, viewing: { ...viewing, cursor, review } }, words);
    },
    onFault: (later, cause) => notify({ ...later, viewing: null }, cause),
  });
}

/**
 * "Show me": the solver's best line, played on the table.
 * @param {State} state
 * @param {string} made The moves to go on from.
 */
export function showSolution(state, made = "") {
  const { deal } = playing(state);
  return request(state, {
    ...need("solve", deal.deal, made),
    scope: "position",
    waiting: "The solver is thinking…",
    onAnswer(later, /** @type {Solution} */ { moves, best_score: score }) {
      const solution = { from: made.length, score };
      const line = { deal, moves: made + moves, cursor: made.length };
      // The record must know that these cards were seen, even if no move is ever made.
      const seen = isStarted(later.game) ? [] : [playOf(later.game)];
      const record = withPlays(later.record, later.practice ? [] : seen);
      const next = playOn({ ...later, record }, { purpose: "solution", ...line, solution });
      return announce(next, aboutSolution(score));
    },
  });
}

/**
 * Shows a position of the solver's line, and the next after a beat.
 * @param {State} state
 * @param {Viewing} viewing
 * @returns {State}
 */
function playOn(state, viewing) {
  const { cursor, moves } = viewing;
  const ended = cursor === moves.length;
  return request(
    { ...state, viewing },
    {
      ...need("beats", ended ? CLOSING_BEATS : 1),
      scope: "viewer",
      onAnswer: (later) =>
        ended ? leaveViewer(later) : playOn(later, { ...viewing, cursor: cursor + 1 }),
    },
  );
}

/** @param {State} state */
export function playOrPause(state) {
  const { viewing } = state;
  if (!viewing?.solution || requestIn(state, "viewer")) return cancel(state, "viewer");
  const ended = viewing.cursor === viewing.moves.length;
  return playOn(state, ended ? { ...viewing, cursor: viewing.solution.from } : viewing);
}
