/** The solver's and the caddie's questions and answers, as engine/messages.py lays them out. */

import { LAYOUT as AT, COLUMN_HEIGHT, RANKS, STOCK_SIZE } from "../game/constants.js";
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

const { NONE } = AT;
const MOVES = [...COLUMNS, DRAW];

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
 * A message made of parts, each under the place where it starts.
 * @param {Record<number, number | number[]>} parts They must leave no gap. An object lists such
 *   keys in ascending order, however they are written.
 */
export const message = (parts) => Object.values(parts).flat();

/**
 * @param {Position} position
 * @param {number[]} stock Its ranks.
 */
const pack = ({ follows, columns, foundation }, stock) =>
  message({
    [AT.FOLLOWS]: [...RANKS].map((under) =>
      follows[under].reduce((bits, r) => bits | (1 << rankOf(r)), 0),
    ),
    [AT.CARDS]: columns.flatMap((cards) => padded(cards.map(rankOf), COLUMN_HEIGHT)),
    [AT.FOUNDATION]: rankOf(foundation),
    [AT.STOCK]: padded(stock, STOCK_SIZE),
  });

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
export const readSolution = (answer) => ({
  winnable: Boolean(answer[AT.WINNABLE]),
  best_score: answer[AT.BEST_SCORE],
  moves: readMoves(answer.slice(AT.LINE)),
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
export const readAdvice = (answer) => ({
  exact: Boolean(answer[AT.EXACT]),
  odds: Object.fromEntries(
    MOVES.map((move, i) => [move, answer[AT.ODDS + i]]).filter(([, odds]) => odds !== NONE),
  ),
  ranking: readMoves(answer.slice(AT.RANKING, AT.RANKING + AT.MOVES)),
  margin: answer[AT.MARGIN],
});

/**
 * @param {number[]} advice
 * @param {string} rank One that is in the stock.
 */
export const oddsIfDrawn = (advice, rank) => advice[AT.IF_DRAWN + rankOf(rank)];
