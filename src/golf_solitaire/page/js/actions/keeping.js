/** Every change to a game passes through here, and so reaches the record. */

import { isFinished, isStarted, modeOf } from "../game/game.js";
import { isTooLate } from "../record/days.js";
import { withBestStreaks } from "../record/figures.js";
import { isWin, playOf } from "../record/play.js";
import { findPlay, hasSeen, nextOrder, withPlays } from "../record/record.js";
import { gamesOf, isPractising, withShelfTrimmed } from "../state/games.js";
import { rivalOf } from "../state/rivals.js";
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
function beginning(state) {
  const [{ daily }, { now, today }] = [state.game, state.moment];
  return {
    startedAt: now,
    daily: daily && { ...daily, late: isTooLate(daily.date, today) },
    against: rivalOf(state),
  };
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
  if (!isStarted(game) || isPractising(state, game)) return { ...state, game };
  const play = playOf(game, nextOrder(record, moment.now));
  if (isWin(play)) return { ...state, game, record: withBestStreaks(withPlays(record, [play])) };
  // Short of a win, a game that was given up still counts from that moment.
  const kept = known?.givenUp && { order: known.order, givenUp: play.score === null || undefined };
  return { ...state, game, record: withPlays(record, [{ ...play, ...kept }]) };
}

/**
 * Gives up the game on the table, or takes that back. One that has a finish keeps it.
 * @param {State} state
 * @param {boolean} givenUp
 * @returns {State}
 */
export function withGivenUp(state, givenUp) {
  const { game, record, moment } = state;
  const play = findPlay(record, game.id, game.deal.deal);
  if (!play || !isStarted(play) || play.score !== null || Boolean(play.givenUp) === givenUp) {
    return state;
  }
  const [order, updatedAt] = [
    nextOrder(record, moment.now),
    Math.max(moment.now, play.updatedAt + 1),
  ];
  const changed = { ...play, givenUp: givenUp || undefined, order, updatedAt };
  return { ...state, record: withPlays(record, [changed]) };
}

/**
 * The player deals a game. The one on the table is given up, if this takes its place in its mode.
 * @param {State} state
 * @param {Game} game
 */
export const makeWayFor = (state, game) =>
  modeOf(game) === modeOf(state.game) ? withGivenUp(state, true) : state;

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
