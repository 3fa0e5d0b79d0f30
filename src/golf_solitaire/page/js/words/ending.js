/** How a game ended, in plain words. */

import { scoreToBeat } from "../game/challenge.js";
import { words } from "./catalogue.js";
import { figure } from "./phrases.js";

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
  const [you, they] = [mine, theirs].map((moves) => figure(scoreToBeat(deal, moves)));
  return `On ${deal.deal} you scored ${you}, and your friend ${they}.`;
}

/**
 * A score as the cards that it counts: those to spare in the stock, or those left in the columns.
 * @param {string} whose The middle of the message's key, such as "friend".
 * @param {number} score
 * @param {Record<string, string>} [values] Any others that the message names.
 */
export const inCards = (whose, score, values) =>
  words(`ending.${whose}.${score > 0 ? "over" : "won"}`, { ...values, count: Math.abs(score) });

/** @param {number} minutes */
export function waitInWords(minutes) {
  const hours = Math.floor(minutes / 60);
  return hours ? `${hours}h ${minutes % 60}m` : `${minutes} min`;
}
