/** What a review or a puzzle is teaching at the moment. */

import { DRAW, positionAfter } from "../game/position.js";

/**
 * @import {Judgement} from "../game/coaching.js"
 * @import {Viewing} from "./state.js"
 *
 * @typedef {object} Framing
 * @property {"yours" | "tempting"} whose The worse chain.
 * @property {boolean} [praised] The better chain is the player's.
 */

/**
 * The two chains from the position at the cursor, if the panel shows any.
 * @param {Viewing} viewing
 * @returns {(Judgement & Framing) | undefined}
 */
export function lessonShown({ review, turn, listing, puzzle }) {
  if (puzzle?.ended && puzzle.attempt) {
    const { lesson, tried } = puzzle.attempt;
    if (tried?.grade === "best") return { ...lesson, whose: "tempting", praised: true };
    const isOwn = tried || !puzzle.supply || puzzle.level === "own";
    return { ...lesson, whose: isOwn ? "yours" : "tempting" };
  }
  if (!review || turn === undefined || listing) return undefined;
  if (turn === review.praise?.turn) {
    return { ...review.praise, whose: "tempting", praised: true };
  }
  return { ...review.turns[turn], whose: "yours" };
}

/**
 * The card whose draw ended the reviewed turn, or "".
 * @param {Viewing} viewing
 */
export function cardDrawn({ deal, moves, review, turn = 0, cursor }) {
  const chain = review?.turns[turn].chains.played ?? "";
  return chain.endsWith(DRAW) ? positionAfter(deal, moves.slice(0, cursor)).stock[0] : "";
}
