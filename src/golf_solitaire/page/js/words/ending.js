/** How a game ended, in plain words. */

import { scoreToBeat } from "../game/challenge.js";
import { words } from "../language/catalogue.js";

/** @import {Deal} from "../game/position.js" */

/** A loss with no more cards left than this was a near thing. */
const NEAR_MISS = 2;

/** @param {number} lead The other's score less the player's. */
export const standing = (lead) => (lead > 0 ? "ahead" : lead ? "behind" : "level");

/**
 * @param {number} score
 * @param {number} [lead] Over a friend.
 */
export function headlineFor(score, lead) {
  const alone = score <= 0 ? "won" : score <= NEAR_MISS ? "close" : "over";
  return words(`ending.headline.${lead === undefined ? alone : standing(lead)}`);
}

/**
 * @param {Deal} deal
 * @param {string} mine
 * @param {string} theirs
 */
export function scoresInWords(deal, mine, theirs) {
  const [yours, friends] = [mine, theirs].map((moves) => scoreToBeat(deal, moves));
  return words("challenge.scores", { code: deal.deal, yours, theirs: friends });
}

/**
 * A score as the cards that it counts: those to spare in the stock, or those left in the columns.
 * @param {string} whose The middle of the message's key, such as "friend".
 * @param {number} score
 * @param {Record<string, string>} [values] Any others that the message names.
 */
export const inCards = (whose, score, values) =>
  words(`ending.${whose}.${score > 0 ? "over" : "won"}`, { ...values, count: Math.abs(score) });

/** @param {number} wait In minutes. */
export function nextDailyIn(wait) {
  const [hours, minutes] = [Math.floor(wait / 60), wait % 60];
  return words(hours ? "daily.next.hours" : "daily.next.minutes", { hours, minutes });
}
