/** The coach's questions and answers, as engine/messages.py lays them out. */

import {
  LAYOUT as AT,
  COLUMN_HEIGHT,
  GRADES,
  KINDS,
  LEVELS,
  RANKS,
  REASONS,
  VERDICTS,
} from "../game/constants.js";
import {
  adviceQuestion,
  message,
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

const { NONE } = AT;

/**
 * The numbers in a part of an answer, without its padding.
 * @param {number[]} answer
 * @param {number} start
 * @param {number} size
 */
const listAt = (answer, start, size) => answer.slice(start, start + size).filter((n) => n !== NONE);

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
  numbers: padded(packMoves(moves), positions.length).flatMap((move, i) =>
    message({ 0: viewOf(positions[i]), [AT.STEP_ADVICE]: advice[i], [AT.STEP_MOVE]: move }),
  ),
});

/**
 * @param {number[]} answer
 * @param {number[][]} advice
 * @param {string} moves
 * @returns {Review}
 */
export const readReview = (answer, advice, moves) => ({
  moves: [...moves].map((move, i) => {
    const row = answer.slice(AT.ROWS + i * AT.ROW_SIZE);
    const { ranking, exact } = readAdvice(advice[i]);
    return {
      move,
      best: ranking[0],
      odds: row[AT.ODDS_BEFORE],
      cost: row[AT.COST],
      luck: row[AT.LUCK],
      fortune: row[AT.FORTUNE],
      strokes: row[AT.STROKES_LOST],
      exact,
      mistake: Boolean(row[AT.MISTAKE]),
      puzzle: Boolean(row[AT.IS_PUZZLE]),
      grade: GRADES[row[AT.GRADE]],
      kind: KINDS[row[AT.KIND]],
    };
  }),
  final_odds: answer[AT.FINAL_ODDS],
  verdict: VERDICTS[answer[AT.VERDICT]],
  costliest: listAt(answer, AT.COSTLIEST, AT.MISTAKES_NAMED),
  accuracy: ifAny(answer[AT.ACCURACY]),
  lost_at: ifAny(answer[AT.LOST_AT]),
});

/** @param {Chain} chain */
const packChain = ({ moves, advice }) => [...padded(packMoves(moves), AT.CHAIN_SIZE), ...advice];

/**
 * @param {Position} position
 * @param {Chain} played
 * @param {Chain} better
 * @returns {Question}
 */
export const lessonQuestion = (position, played, better) => ({
  entry: "lesson",
  numbers: message({
    0: viewOf(position),
    [AT.PLAYED]: packChain(played),
    [AT.BETTER]: packChain(better),
  }),
});

/**
 * @param {number[]} answer
 * @param {Chain} played
 * @param {Chain} better
 * @returns {Lesson}
 */
export function readLesson(answer, played, better) {
  const places = listAt(answer, AT.STUCK_CARDS, AT.CARDS_NAMED);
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
    kind: KINDS[answer[AT.LESSON_KIND]],
    reason: REASONS[answer[AT.REASON]],
    played: played.moves,
    better: better.moves,
    odds: { played: answer[AT.PLAYED_ODDS], better: answer[AT.BETTER_ODDS] },
    draws: Object.fromEntries(draws),
    telling: listAt(answer, AT.TELLING_RANKS, AT.RANKS_NAMED).map((rank) => RANKS[rank]),
    rank: RANKS[answer[AT.KEY_RANK]],
    column: answer[AT.KEY_COLUMN],
    playedCount: answer[AT.PLAYED_COUNT],
    betterCount: answer[AT.BETTER_COUNT],
    stuck: places.map((place) => [Math.floor(place / COLUMN_HEIGHT), place % COLUMN_HEIGHT]),
    nextChain: readMoves(listAt(answer, AT.NEXT_CHAIN, AT.CHAIN_SIZE)),
  };
}

/**
 * @param {Position} position
 * @param {{level: Level | "", kind: Kind | ""}} [mining] What is wanted; "" for any.
 * @returns {Question}
 */
export const puzzleQuestion = (position, mining) => ({
  entry: "puzzle",
  numbers: message({
    0: viewOf(position),
    [AT.MINING]: Number(Boolean(mining)),
    [AT.WANTED_LEVEL]: mining?.level ? LEVELS.indexOf(mining.level) : NONE,
    [AT.WANTED_KIND]: mining?.kind ? KINDS.indexOf(mining.kind) : NONE,
  }),
});

/** @param {number[]} answer */
export const readPuzzle = (answer) =>
  answer.length
    ? {
        level: LEVELS[answer[AT.LEVEL]],
        tempting: readMoves(listAt(answer, AT.CHAINS, AT.CHAIN_SIZE)),
      }
    : null;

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
export const readDifficulty = (answer) => ({
  level: LEVELS[answer[AT.LEVEL]],
  odds: answer[AT.OPENING_ODDS],
  hardBelow: answer[AT.HARD_BELOW],
  easyFrom: answer[AT.EASY_FROM],
});
