/** Whom a game or a round is played against, and how the match stands. */

import { isBegun } from "../game/game.js";
import { accuraciesIn, handicapOf, nearestRival } from "../record/handicap.js";
import { total } from "../record/rounds.js";
import { need, outcomeOf } from "./needs.js";

/**
 * @import {Rival} from "../game/coaching.js"
 * @import {Game} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @import {Round} from "../record/rounds.js"
 * @import {State} from "./state.js"
 */

/**
 * The rival of a game that is begun now.
 * @param {State} state
 */
export const chosenRival = ({ settings, record }) =>
  settings.rival === "nearest" ? nearestRival(handicapOf(accuraciesIn(record))) : settings.rival;

/**
 * What was begun before version 5 names no rival, and had only the caddie.
 * @param {State} state
 * @param {Game | Play} game
 * @returns {Rival}
 */
export const rivalIn = (state, game) =>
  game.against ?? (isBegun(game) ? "caddie" : chosenRival(state));

/**
 * The rival on the table. Practice has that of the game under it.
 * @param {State} state
 */
export const rivalOf = (state) => rivalIn(state, state.game);

/**
 * The rival's score on each hole played, and the player's lead once all of those are known.
 * @param {State} state
 * @param {Round} round
 */
export function matchIn(state, { holes, latest }) {
  const rival = rivalIn(state, latest);
  /** @type {(number | undefined)[]} */
  const scores = holes.map(
    ({ deal, rivals }) =>
      rivals?.[rival] ?? outcomeOf(state, need("rival", rival, deal)).answer?.score,
  );
  const sum = scores.reduce((a, b) => (a === undefined || b === undefined ? undefined : a + b), 0);
  return { rival, scores, sum, lead: sum === undefined ? undefined : sum - total(holes) };
}
