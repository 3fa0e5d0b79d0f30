/** The games that a player has in hand: the one on the table, and those on the shelf. */

import { isFinished, isInProgress, isStarted, MODES, modeOf } from "../game/game.js";
import { dayIn } from "../record/days.js";
import { findPlay } from "../record/record.js";
import { roundAround, roundIn, roundsOf } from "../record/rounds.js";

/**
 * @import {Game, Mode} from "../game/game.js"
 * @import {State} from "./state.js"
 */

const SHELF_SIZE = 20;
const OFFERED_IN_MENU = 3;

/**
 * The last played first.
 * @param {Game[]} games
 */
export const byTurn = (games) => [...games].sort((a, b) => (b.turn ?? 0) - (a.turn ?? 0));

/**
 * The table's first, and then the last played.
 * @param {State} state
 */
export const gamesOf = (state) => [state.game, ...byTurn(state.shelf)];

/**
 * The game last played in a mode, in any tab.
 * @param {Game[]} games
 * @param {Mode} mode
 */
export const latestIn = (games, mode) =>
  byTurn(games).find((game) => modeOf(game) === mode && !game.takenBack);

/**
 * Each mode's latest game, and the table's.
 * @param {State} state
 */
const gamesInHand = (state) => [
  state.game,
  ...MODES.flatMap((mode) => latestIn(gamesOf(state), mode) ?? []),
];

/**
 * The game that Undo would bring back.
 * @param {State} state
 */
export const gameBefore = ({ game, shelf, practice }) =>
  practice || isStarted(game) ? undefined : shelf.find(({ id }) => id === game.before);

/**
 * The games that the menu leads back to by name.
 * @param {State} state
 */
export function gamesPutAway(state) {
  const [inHand, shelf] = [gamesInHand(state), byTurn(state.shelf)];
  const lastTakenBack = shelf.find((game) => game.takenBack);
  return shelf
    .filter((game) => game === lastTakenBack || (isInProgress(game) && !inHand.includes(game)))
    .slice(0, OFFERED_IN_MENU);
}

/**
 * Cuts the shelf to size. Games in progress go last, and can still be resumed from the record.
 * @param {State} state
 * @returns {State}
 */
export function withShelfTrimmed(state) {
  if (state.shelf.length <= SHELF_SIZE) return state;
  const shelf = byTurn(state.shelf);
  const needed = [shelf[0], ...gamesInHand(state), ...gamesPutAway(state)];
  const worth = (/** @type {Game} */ game) =>
    needed.includes(game) ? 2 : Number(isInProgress(game));
  return { ...state, shelf: shelf.sort((a, b) => worth(b) - worth(a)).slice(0, SHELF_SIZE) };
}

/**
 * What the record says of the day that a game is the daily deal of.
 * @param {State} state
 * @param {Game} game
 */
export const dayAround = ({ record }, { deal, daily }) =>
  daily && dayIn(record, deal.deal[0] + daily.date);

/**
 * A day's result on this device is its first finish, and what follows that is practice. A game
 * begun here can still be finished when an import brings another device's result.
 * @param {State} state
 * @param {Game} game
 */
export function isPractising(state, game) {
  const play = findPlay(state.record, game.id, game.deal.deal);
  return Boolean(
    dayAround(state, game)?.finished && !(play && isStarted(play) && play.score === null),
  );
}

/**
 * Today's daily deal, under the rules of the last one opened, or else those of the table.
 * @param {State} state
 */
export const todaysCode = (state) =>
  (latestIn(gamesOf(state), "daily") ?? state.game).deal.deal[0] + state.moment.today;

/**
 * Whether today's daily deal is unfinished, and not on the table.
 * @param {State} state
 */
export const isDailyWaiting = (state) =>
  state.game.daily?.date !== state.moment.today &&
  !dayIn(state.record, todaysCode(state))?.finished;

/**
 * Every round, those teed off with no move yet included. The last begun comes first.
 * @param {State} state
 */
export function allRounds(state) {
  const recorded = roundsOf(state.record);
  const untouched = gamesOf(state).filter(({ round }) => round && !recorded.has(round.id));
  return [
    ...untouched.map((game) => roundAround(state.record, game)),
    ...[...recorded.values()].reverse(),
  ];
}

/**
 * @param {State} state
 * @param {string | undefined} id
 */
export function roundById(state, id) {
  const game = id && gamesOf(state).find(({ round }) => round?.id === id);
  return game ? roundAround(state.record, game) : roundIn(state.record, id ?? "");
}

/**
 * The hole that a round goes on with: its last scored one, if a mulligan has reopened that.
 * @param {State} state
 * @param {{id: string, next: number}} round
 */
export const holeToPlay = (state, { id, next }) =>
  gamesOf(state).some(
    (game) => game.round?.id === id && game.round.hole === next - 1 && !isFinished(game),
  )
    ? next - 1
    : next;
