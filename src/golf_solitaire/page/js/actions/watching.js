/** A game played on the table for the player to watch: the solver's, a rival's or a friend's. */

import { partingOf, scoreToBeat } from "../game/challenge.js";
import { dealOf } from "../game/deals.js";
import { isFinished, isStarted, movesMade } from "../game/game.js";
import { words } from "../language/catalogue.js";
import { playOf } from "../record/play.js";
import { withPlays } from "../record/record.js";
import { need } from "../state/needs.js";
import { playing, requestIn } from "../state/state.js";
import { aboutSolution } from "../words/coach.js";
import { cancel, request } from "./requests.js";
import { announce } from "./say.js";
import { leaveViewer } from "./viewer.js";

/**
 * @import {Solution} from "../engine/messages.js"
 * @import {Rival} from "../game/coaching.js"
 * @import {State, Viewing} from "../state/state.js"
 */

/** How long the last position stays in view, in moves, before the player's own game returns. */
const CLOSING_BEATS = 4;

/**
 * The solver's best line, played on the table.
 * @param {State} state
 * @param {string} made The moves to go on from.
 */
export function showSolution(state, made = "") {
  const { deal } = playing(state);
  return request(state, {
    ...need("solve", deal.deal, made),
    scope: "position",
    waiting: words("solver.waiting"),
    onAnswer(later, /** @type {Solution} */ { moves, best_score: score }) {
      const solution = { from: made.length, score, by: /** @type {const} */ ("solver") };
      const line = { deal, moves: made + moves, cursor: made.length };
      // The record must know that these cards were seen, even if no move is ever made.
      const seen = isStarted(later.game) ? [] : [{ ...playOf(later.game), assisted: true }];
      const record = withPlays(later.record, later.practice ? [] : seen);
      const next = playOn({ ...later, record }, { purpose: "solution", ...line, solution });
      return announce(next, aboutSolution(solution));
    },
  });
}

/**
 * @param {State} state
 * @param {Rival} by
 * @param {string} code
 */
export const watchRival = (state, by, code) =>
  request(
    { ...state, sheet: null },
    {
      ...need("rival", by, code),
      scope: "position",
      waiting: words("watch.waiting"),
      onAnswer(later, { moves, score }) {
        const solution = { from: 0, score, by };
        const line = { deal: dealOf(code), moves, cursor: 0 };
        const next = playOn(later, { purpose: "solution", ...line, solution });
        return announce(next, aboutSolution(solution));
      },
    },
  );

/**
 * From where the two games parted, and only once the player's own has ended.
 * @param {State} state
 */
export function watchFriend(state) {
  const game = playing(state);
  const { deal, friend } = game;
  if (!friend || !isFinished(game)) return state;
  const from = Math.max(0, partingOf(movesMade(game), friend));
  const solution = { from, score: scoreToBeat(deal, friend), by: /** @type {const} */ ("friend") };
  const next = playOn(state, { purpose: "solution", deal, moves: friend, cursor: from, solution });
  return announce(next, aboutSolution(solution));
}

/**
 * Shows a position of the line, and the next after a beat.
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
