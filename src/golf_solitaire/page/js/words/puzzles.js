/** What a puzzle asks, and what it says of a try. */

import { RANKS, rankName } from "../game/cards.js";
import { percent } from "./phrases.js";

/**
 * @import {Attempt} from "../game/coaching.js"
 * @import {Position} from "../game/position.js"
 */

export const TASK =
  "Play the chain that gives the best chance to clear, then draw. It may be best to draw at once.";

/**
 * The stock's ranks, never in their order.
 * @param {Position} position
 */
export function stockAloud({ stock }) {
  const ranks = [...RANKS].flatMap((rank) =>
    stock.filter((card) => card[0] === rank).map(rankName),
  );
  return ranks.length ? `Still in the stock: ${ranks.join(", ")}.` : "The stock is empty.";
}

/**
 * @param {Attempt} attempt
 * @param {boolean} revealed
 */
export function wordOn({ right, lesson }, revealed) {
  if (right) return "Right! No chain is better.";
  if (revealed || !lesson) return "Here is the best chain.";
  const { played, better } = lesson.odds;
  return `Not the best. Your chain gives ${percent(played)}, and another gives ${percent(better)}.`;
}
