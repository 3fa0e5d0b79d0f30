/** Cards and their names. A card is its rank then its suit, such as "TD". The jokers are "XB" and "XR". */

import { words } from "../language/catalogue.js";
import { RANKS, SUITS, WILD } from "./constants.js";

export { RANKS };

const SIGNS = "♣♦♥♠";
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
/** A joker has it for its rank. In a message, it follows the word for a joker. */
const STAR = "★";

/** Finds what `label` wrote in a sentence, and captures it. */
export const LABEL = /((?:10|[2-9AJQK])[♣♦♥♠]|★)/g;

/** @param {string} card A card or a bare rank. */
export const rankLabel = (card) => ({ T: "10", X: STAR })[card[0]] ?? card[0];

/** "Queen" or "10". @param {string} card A card or a bare rank. */
export const rankName = (card) =>
  /^[AJQKX]/.test(card) ? words(`card.${card[0]}`) : rankLabel(card);

/**
 * A card as a sentence holds it, in any language: "10♦", "Q♠" or "Joker★".
 * @param {string} card
 */
export const label = (card) =>
  card[0] === WILD ? rankName(card) + STAR : rankLabel(card) + SIGNS[SUITS.indexOf(card[1])];

/**
 * Whether any card may go on this one, as on a joker or an empty foundation.
 * @param {string | null} card
 */
export const isWild = (card) => !card || card[0] === WILD;

/**
 * Whether one card is an Ace and the other a King.
 * @param {string} card
 * @param {string | null} top
 */
export const isCorner = (card, top) => ["AK", "KA"].includes(card[0] + top?.[0]);

/** @param {string} sign */
export const suitOfSign = (sign) => SUITS[SIGNS.indexOf(sign)];

/**
 * A sentence as a screen reader should say it: "10 of diamonds", and no arrow in a chain.
 * @param {string} text
 */
export const spoken = (text) =>
  text.replaceAll(" →", "").replace(LABEL, (card) => {
    const [rank, suit] = [card.slice(0, -1), SUIT_NAMES[SIGNS.indexOf(card.slice(-1))]];
    return suit ? words(`card.${suit}`, { rank: rank === "10" ? rank : rankName(rank) }) : "";
  });
