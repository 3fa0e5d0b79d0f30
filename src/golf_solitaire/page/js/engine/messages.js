/** Writes the engine's questions and reads its answers, as kernels/messages.py lays them out. */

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
 *
 * @typedef {object} ReviewedMove
 * @property {string} move
 * @property {string} best
 * @property {number} odds
 * @property {number} cost
 * @property {number} luck
 * @property {boolean} exact
 * @property {boolean} mistake
 * @property {number} fortune 1 for a lucky draw, -1 for an unlucky one, 0 if not worth a word.
 *
 * @typedef {object} Review
 * @property {ReviewedMove[]} moves
 * @property {number} final_odds
 * @property {typeof VERDICTS[number]} verdict
 * @property {number[]} costliest The places in `moves` of the worst mistakes, worst first.
 */

const NONE = -1;
const MOVES = [...COLUMNS, DRAW];
const [COLUMN_HEIGHT, STOCK_SIZE, MISTAKES_NAMED, ROW_SIZE] = [5, 16, 3, 5];
const VERDICTS = /** @type {const} */ ([
  "mistakes",
  "unfinished",
  "clean_win",
  "no_chance",
  "bad_luck",
  "small_losses",
]);

/** @param {string} card A card or a bare rank. */
const rankOf = (card) => RANKS.indexOf(card[0]);

/**
 * @param {number[]} numbers
 * @param {number} size
 */
const padded = (numbers, size) => Array.from({ length: size }, (_, i) => numbers[i] ?? NONE);

/** @param {number[]} numbers */
const readMoves = (numbers) => numbers.map((move) => MOVES[move] ?? "").join("");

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
  numbers: [...solveQuestion(start).numbers, ...[...moves].map((move) => MOVES.indexOf(move))],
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
  ranking: readMoves(rest.slice(MOVES.length)),
  margin,
});

/**
 * @param {string} moves
 * @param {number[][]} advice The answers on each position, from the first to the last.
 * @param {boolean} won
 * @returns {Question}
 */
export const reviewQuestion = (moves, advice, won) => ({
  entry: "review",
  numbers: [
    Number(won),
    ...advice[0],
    ...[...moves].flatMap((move, i) => [MOVES.indexOf(move), ...advice[i + 1]]),
  ],
});

/**
 * @param {number[]} answer
 * @param {string} moves
 * @param {number[][]} advice
 * @returns {Review}
 */
export const readReview = ([verdict, final_odds, ...rest], moves, advice) => ({
  moves: [...moves].map((move, i) => {
    const [odds, cost, luck, mistake, fortune] = rest.slice(MISTAKES_NAMED + i * ROW_SIZE);
    const { ranking, exact } = readAdvice(advice[i]);
    return { move, best: ranking[0], odds, cost, luck, exact, mistake: Boolean(mistake), fortune };
  }),
  final_odds,
  verdict: VERDICTS[verdict],
  costliest: rest.slice(0, MISTAKES_NAMED).filter((i) => i !== NONE),
});
