/** The coach's vocabulary. */

/** @import {GRADES, KINDS, LEVELS, REASONS, VERDICTS} from "./constants.js" */

/**
 * The grades of moves that gave up something worth naming. The last three are mistakes.
 * @type {Grade[]}
 */
export const FAULTS = ["strokes", "last_chance", "slip", "error", "blunder"];

/**
 * The places of a game's faults.
 * @param {Review} review
 */
export const faultsIn = ({ moves }) =>
  moves.flatMap(({ grade }, at) => (FAULTS.includes(grade) ? at : []));

/**
 * @typedef {typeof GRADES[number]} Grade
 * @typedef {typeof KINDS[number]} Kind
 * @typedef {typeof LEVELS[number]} Level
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
 * @property {Grade} grade
 * @property {number} strokes What it added to the expected score, once the result was settled.
 * @property {Kind} kind Of a mistake.
 * @property {boolean} puzzle Whether it makes one.
 *
 * @typedef {object} Review
 * @property {ReviewedMove[]} moves
 * @property {number} final_odds
 * @property {typeof VERDICTS[number]} verdict
 * @property {number[]} costliest The places in `moves` of the worst mistakes, worst first.
 * @property {number | null} accuracy
 * @property {number | null} lost_at The place of the move that took the chance under 1% for good.
 *
 * @typedef {object} Lesson `Reason` in engine/messages.py explains the last six.
 * @property {Kind} kind
 * @property {typeof REASONS[number]} reason
 * @property {string} played
 * @property {string} better
 * @property {{played: number, better: number}} odds
 * @property {Record<string, number[]>} draws By the next rank: the odds after played, and better.
 * @property {string[]} telling The ranks that make most difference if they come next.
 * @property {string} rank
 * @property {number} column
 * @property {number} playedCount
 * @property {number} betterCount
 * @property {number[][]} stuck Each card as its column and its depth.
 * @property {string} nextChain
 *
 * @typedef {object} Attempt
 * @property {boolean} right
 * @property {string} shared The moves from the puzzle to the lesson's position.
 * @property {Lesson} [lesson] In the chain tried or, if that is right, in the tempting one.
 *
 * @typedef {{level: Level, odds: number, hardBelow: number, easyFrom: number}} Difficulty
 */
