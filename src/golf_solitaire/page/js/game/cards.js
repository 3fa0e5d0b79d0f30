/** Cards and their names. A card is its rank then its suit, such as "TD". */

import { RANKS, SUITS } from "./constants.js";

export { RANKS };

const SIGNS = "♣♦♥♠";
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

/** Finds what `label` wrote in a sentence, and captures the rank and the sign. */
export const LABEL = /(10|[2-9AJQK])([♣♦♥♠])/g;

/** @param {string} card A card or a bare rank. */
export const rankLabel = (card) => (card[0] === "T" ? "10" : card[0]);

/** "Queen" or "10". @param {string} card A card or a bare rank. */
export const rankName = (card) => RANK_NAMES[card[0]] ?? rankLabel(card);

/** A card as a sentence holds it: "10♦". @param {string} card */
export const label = (card) => rankLabel(card) + SIGNS[SUITS.indexOf(card[1])];

/** @param {string} sign */
export const suitOfSign = (sign) => SUITS[SIGNS.indexOf(sign)];

/** A sentence as a screen reader should say it: "10 of diamonds". @param {string} text */
export const spoken = (text) =>
  text.replace(
    LABEL,
    (_, rank, sign) => `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[SIGNS.indexOf(sign)]}`,
  );
