/** Every change to a game passes through here, and so reaches the record. */

import { isFinished, isStarted } from "../game/game.js";
import { playOf } from "../record/play.js";
import { findPlay, hasSeen, nextOrder, withPlays } from "../record/record.js";
import { dayAround, gamesOf, withShelfTrimmed } from "../state/games.js";
import { playing } from "../state/state.js";
import { cancel } from "./requests.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {State} from "../state/state.js"
 */

/**
 * Makes a game the last played.
 * @param {State} state
 * @param {Game} game
 * @returns {Game}
 */
function inFront(state, game) {
  const others = gamesOf(state).filter(({ id }) => id !== game.id);
  const front = Math.max(0, ...others.map(({ turn }) => turn ?? 0));
  if ((game.turn ?? 0) > front && !game.takenBack) return game;
  return { ...game, turn: front + 1, takenBack: undefined };
}

/**
 * What only the first move settles.
 * @param {State} state
 * @returns {Partial<Game>}
 */
function beginning({ game: { daily }, record, moment: { now, today } }) {
  const timing = { startedAt: now, order: nextOrder(record, now) };
  return daily ? { ...timing, daily: { ...daily, late: today > daily.date } } : timing;
}

/**
 * Takes the next form of the game being played.
 * @param {State} state
 * @param {Game} next
 * @returns {State}
 */
export function advance(state, next) {
  if (state.practice) return { ...state, practice: next };
  const { record, moment } = state;
  const known = findPlay(record, next.id, next.deal.deal);
  const game = inFront(state, {
    ...next,
    ...(isStarted(next) && !isStarted(state.game) && beginning(state)),
    assisted: next.assisted || known?.assisted || hasSeen(record, next.id, next.deal.deal),
    updatedAt: Math.max(moment.now, next.updatedAt + 1, (known?.updatedAt ?? 0) + 1),
  });
  // A day's result is its first finish. Anything later is practice.
  const counts = isStarted(game) && !dayAround(state, game)?.finished;
  return { ...state, game, record: counts ? withPlays(record, [playOf(game)]) : record };
}

/**
 * Marks the game being played as assisted. Help after its end changes nothing.
 * @param {State} state
 */
export function countHelp(state) {
  const game = playing(state);
  return game.assisted || isFinished(game) ? state : advance(state, { ...game, assisted: true });
}

/**
 * Puts a game on the table, and the one that was there on the shelf. A round keeps only one hole.
 * @param {State} state
 * @param {Game} wanted
 * @returns {State}
 */
export function putOnTable(state, wanted) {
  const shelf = gamesOf(state).filter(
    ({ id, round, turn }) =>
      turn !== undefined && id !== wanted.id && !(round && round.id === wanted.round?.id),
  );
  const cleared = { practice: null, viewing: null, standing: null, arriving: false };
  const game = inFront(state, wanted);
  return withShelfTrimmed({ ...cancel(state, "dealing"), ...cleared, invited: false, game, shelf });
}
