/** How a game ended, in plain words. */

import { scoreToBeat } from "../game/challenge.js";
import { HOLES } from "../game/game.js";
import { words } from "./catalogue.js";
import { figure } from "./phrases.js";

/** @import {Deal} from "../game/position.js" */

/** A loss with no more cards left than this was a near thing. */
const NEAR_MISS = 2;

/** @param {number} lead The rival's score less the player's. */
const standing = (lead) => (lead > 0 ? "ahead" : lead ? "behind" : "level");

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
 */
export const inCards = (whose, score) =>
  words(`ending.${whose}.${score > 0 ? "over" : "won"}`, { count: Math.abs(score) });

/**
 * @param {number} score
 * @param {number} caddies
 */
export const againstCaddie = (score, caddies) =>
  score === caddies
    ? words("ending.caddie.level")
    : inCards(`caddie.${standing(caddies - score)}`, caddies);

/**
 * A round's match against the caddie.
 * @param {{next: number}} round
 * @param {number} lead
 */
export const matchInWords = ({ next }, lead) =>
  words(`ending.round.${next > HOLES ? "over." : ""}${standing(lead)}`, { gap: Math.abs(lead) });

/** @param {number} minutes */
export function waitInWords(minutes) {
  const hours = Math.floor(minutes / 60);
  return hours ? `${hours}h ${minutes % 60}m` : `${minutes} min`;
}
