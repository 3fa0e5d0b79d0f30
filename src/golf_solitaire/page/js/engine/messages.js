/** The solver's and the caddie's questions and answers, as kernels/messages.py lays them out. */

import { RANKS } from "../game/cards.js";
import { COLUMNS, DRAW } from "../game/position.js";

/**
 * @import {Position} from "../game/position.js"
 * @import {Question} from "./queue.js"
 *
 * @typedef {{winnable: boolean, best_score: number, moves: string}} Solution
 *
 * @typedef {object} Prospects
 * @property {Solution} now
 * @property {Solution} start
 * @property {number | null} lastChance How many moves can be kept and still leave a win.
 *
 * @typedef {object} Advice
 * @property {boolean} exact
 * @property {Record<string, number>} odds
 * @property {string} ranking
 * @property {number} margin
 */

export const NONE = -1;
export const MOVES = [...COLUMNS, DRAW];
export const COLUMN_HEIGHT = 5;
const STOCK_SIZE = 16;

/** @param {string} card A card or a bare rank. */
const rankOf = (card) => RANKS.indexOf(card[0]);

/**
 * @param {number[]} numbers
 * @param {number} size
 */
export const padded = (numbers, size) => Array.from({ length: size }, (_, i) => numbers[i] ?? NONE);

/** @param {string} moves */
export const packMoves = (moves) => [...moves].map((move) => MOVES.indexOf(move));

/** @param {number[]} numbers */
export const readMoves = (numbers) => numbers.map((move) => MOVES[move] ?? "").join("");

/**
 * @param {Position} position
 * @param {number[]} stock Its ranks.
 */
const pack = ({ follows, columns, foundation }, stock) => [
  ...[...RANKS].map((under) => follows[under].reduce((bits, r) => bits | (1 << rankOf(r)), 0)),
  ...columns.flatMap((cards) => padded(cards.map(rankOf), COLUMN_HEIGHT)),
  rankOf(foundation),
  ...padded(stock, STOCK_SIZE),
];

/**
 * @param {Position} position
 * @returns {Question}
 */
export const solveQuestion = (position) => ({
  entry: "solve",
  numbers: pack(position, position.stock.map(rankOf)),
});

/**
 * @param {number[]} answer
 * @returns {Solution}
 */
export const readSolution = ([winnable, best_score, ...line]) => ({
  winnable: Boolean(winnable),
  best_score,
  moves: readMoves(line),
});

/**
 * @param {Position} start
 * @param {string} moves
 * @returns {Question}
 */
export const lastChanceQuestion = (start, moves) => ({
  entry: "last_chance",
  numbers: [...solveQuestion(start).numbers, ...packMoves(moves)],
});

/** @param {number[]} answer */
export const readLastChance = ([moves]) => (moves === NONE ? null : moves);

/**
 * The stock is sorted, so the caddie is never told its order.
 * @param {Position} position
 * @returns {Question}
 */
export function adviceQuestion(position) {
  const unseen = position.stock.map(rankOf).sort((a, b) => a - b);
  return { entry: "advise", numbers: pack(position, unseen) };
}

/**
 * @param {number[]} answer
 * @returns {Advice}
 */
export const readAdvice = ([exact, margin, ...rest]) => ({
  exact: Boolean(exact),
  odds: Object.fromEntries(MOVES.flatMap((move, i) => (rest[i] === NONE ? [] : [[move, rest[i]]]))),
  ranking: readMoves(rest.slice(MOVES.length, 2 * MOVES.length)),
  margin,
});

/**
 * @param {number[]} advice
 * @param {string} rank One that is in the stock.
 */
export const oddsIfDrawn = (advice, rank) => advice[2 + 2 * MOVES.length + rankOf(rank)];
