/** The coach's questions and answers, as kernels/messages.py lays them out. */

import { RANKS } from "../game/cards.js";
import { GRADES, KINDS, LEVELS, REASONS, VERDICTS } from "../game/coaching.js";
import {
  adviceQuestion,
  COLUMN_HEIGHT,
  NONE,
  oddsIfDrawn,
  packMoves,
  padded,
  readAdvice,
  readMoves,
} from "./messages.js";

/**
 * @import {Difficulty, Kind, Lesson, Level, Review} from "../game/coaching.js"
 * @import {Position} from "../game/position.js"
 * @import {Question} from "./queue.js"
 *
 * @typedef {{moves: string, advice: number[]}} Chain With the advice where it stops.
 */

const [MISTAKES_NAMED, ROW_SIZE, RANKS_NAMED, CARDS_NAMED, CHAIN_SIZE] = [3, 9, 3, 5, 36];

/** @param {Position} position */
const viewOf = (position) => adviceQuestion(position).numbers;

/** @param {number} n */
const ifAny = (n) => (n === NONE ? null : n);

/**
 * @param {Position[]} positions From the first to the last.
 * @param {number[][]} advice The answers on each.
 * @param {string} moves
 * @returns {Question}
 */
export const reviewQuestion = (positions, advice, moves) => ({
  entry: "review",
  numbers: padded(packMoves(moves), positions.length).flatMap((move, i) => [
    ...viewOf(positions[i]),
    ...advice[i],
    move,
  ]),
});

/**
 * @param {number[]} answer
 * @param {number[][]} advice
 * @param {string} moves
 * @returns {Review}
 */
export const readReview = ([verdict, final_odds, accuracy, lost, ...rest], advice, moves) => ({
  moves: [...moves].map((move, i) => {
    const row = rest.slice(MISTAKES_NAMED + i * ROW_SIZE);
    const [odds, cost, luck, mistake, fortune, grade, kind, strokes, puzzle] = row;
    const { ranking, exact } = readAdvice(advice[i]);
    const figures = { odds, cost, luck, fortune, strokes };
    const flags = { exact, mistake: Boolean(mistake), puzzle: Boolean(puzzle) };
    return {
      move,
      best: ranking[0],
      ...figures,
      ...flags,
      grade: GRADES[grade],
      kind: KINDS[kind],
    };
  }),
  final_odds,
  verdict: VERDICTS[verdict],
  costliest: rest.slice(0, MISTAKES_NAMED).filter((i) => i !== NONE),
  accuracy: ifAny(accuracy),
  lost_at: ifAny(lost),
});

/** @param {Chain} chain */
const packChain = ({ moves, advice }) => [...padded(packMoves(moves), CHAIN_SIZE), ...advice];

/**
 * @param {Position} position
 * @param {Chain} played
 * @param {Chain} better
 * @returns {Question}
 */
export const lessonQuestion = (position, played, better) => ({
  entry: "lesson",
  numbers: [...viewOf(position), ...packChain(played), ...packChain(better)],
});

/**
 * @param {number[]} answer
 * @param {Chain} played
 * @param {Chain} better
 * @returns {Lesson}
 */
export function readLesson([kind, reason, playedOdds, betterOdds, ...rest], played, better) {
  const [rank, column, playedCount, betterCount, ...lists] = rest.slice(RANKS_NAMED);
  const places = lists.slice(0, CARDS_NAMED).filter((place) => place !== NONE);
  const draws = [...RANKS]
    .map(
      (next) =>
        /** @type {const} */ ([
          next,
          [played, better].map(({ advice }) => oddsIfDrawn(advice, next)),
        ]),
    )
    .filter(([, [odds]]) => odds !== NONE);
  return {
    kind: KINDS[kind],
    reason: REASONS[reason],
    played: played.moves,
    better: better.moves,
    odds: { played: playedOdds, better: betterOdds },
    draws: Object.fromEntries(draws),
    telling: rest.slice(0, RANKS_NAMED).flatMap((telling) => RANKS[telling] ?? []),
    rank: RANKS[rank],
    column,
    playedCount,
    betterCount,
    stuck: places.map((place) => [Math.floor(place / COLUMN_HEIGHT), place % COLUMN_HEIGHT]),
    nextChain: readMoves(lists.slice(CARDS_NAMED)),
  };
}

/**
 * @param {Position} position
 * @param {{level: Level | "", kind: Kind | ""}} [mining] What is wanted; "" for any.
 * @returns {Question}
 */
export const puzzleQuestion = (position, mining) => ({
  entry: "puzzle",
  numbers: [
    ...viewOf(position),
    Number(Boolean(mining)),
    mining?.level ? LEVELS.indexOf(mining.level) : NONE,
    mining?.kind ? KINDS.indexOf(mining.kind) : NONE,
  ],
});

/** @param {number[]} answer */
export const readPuzzle = ([level, , , ...chains]) =>
  chains.length ? { level: LEVELS[level], tempting: readMoves(chains.slice(0, CHAIN_SIZE)) } : null;

/**
 * @param {Position} opening
 * @param {number[]} advice
 * @returns {Question}
 */
export const difficultyQuestion = (opening, advice) => ({
  entry: "difficulty",
  numbers: [...viewOf(opening), ...advice],
});

/**
 * @param {number[]} answer
 * @returns {Difficulty}
 */
export const readDifficulty = ([level, odds, hardBelow, easyFrom]) => ({
  level: LEVELS[level],
  odds,
  hardBelow,
  easyFrom,
});
