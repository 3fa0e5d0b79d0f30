/** What a move deserves in answer: in sound, in touch and on the table. */

import { movesMade, positionOf } from "./game.js";
import { chains, DRAW, exposed, outcome } from "./position.js";

/**
 * @typedef {object} Cue
 * @property {number} chain How many cards it now has. None after a draw.
 * @property {boolean} milestone The chain has just become long, or longer by as much again.
 * @property {string} emptied The column, if the move cleared one.
 * @property {boolean} [won]
 * @property {boolean} [best] The game ended in a personal best.
 */

export const LONG_CHAIN = 5;

/**
 * For the last move of a line.
 * @param {import("./game.js").Line} line
 * @returns {Cue}
 */
export function cueFor(line) {
  const [moves, position] = [movesMade(line), positionOf(line)];
  const [move, chain] = [moves.slice(-1), chains(moves).at(-1) ?? 0];
  return {
    chain,
    milestone: chain > 0 && chain % LONG_CHAIN === 0,
    emptied: move !== DRAW && !exposed(position, move) ? move : "",
    won: outcome(position) === "won",
  };
}
