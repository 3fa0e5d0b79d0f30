/**
 * What the record keeps of mined and linked puzzles, and the level that follows from it. A stored
 * try never changes, so two lists of tries merge as a plain union.
 */

import { LEVELS } from "../game/constants.js";
import { remembered } from "../game/remembered.js";

/**
 * @import {Level} from "../game/coaching.js"
 *
 * @typedef {object} Try The first try at a puzzle, or the later one that solved it.
 * @property {string} deal
 * @property {string} moves Those that lead to the puzzle.
 * @property {Level} level
 * @property {number} order The clock, raised if need be to follow every other try.
 * @property {boolean} right False too if the player asked for the answer.
 */

/** So many first tries in a row raise the level if they are right, or lower it if they are wrong. */
export const [RIGHT_TO_RISE, WRONG_TO_FALL] = [3, 2];

/**
 * Equal for two tries at the same puzzle.
 * @param {Try} tried
 */
const puzzleOf = ({ deal, moves }) => `${deal} ${moves}`;

/**
 * With its `order`, this tells a try from every other.
 * @param {Try} tried
 */
export const nameOf = (tried) => `${puzzleOf(tried)} ${tried.level} ${tried.right}`;

/**
 * @param {Try} a
 * @param {Try} b
 */
const oldestFirst = (a, b) =>
  a.order - b.order || Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b));

/**
 * @param {Try[]} tries Oldest first.
 * @param {Try[]} more
 * @returns {Try[]} Oldest first. The same list, if `more` adds nothing to it.
 */
export function withTries(tries, more) {
  if (!more.length) return tries;
  const all = [...tries, ...more]
    .sort(oldestFirst)
    .filter((one, i, sorted) => !i || oldestFirst(sorted[i - 1], one));
  return all.length > tries.length ? all : tries;
}

/**
 * The earliest try at each puzzle.
 * @param {Try[]} tries Oldest first.
 */
export function firstTries(tries) {
  const seen = new Set();
  return tries.filter((one) => !seen.has(puzzleOf(one)) && seen.add(puzzleOf(one)));
}

/** The level of the player's next puzzle. Only the first try at each puzzle counts. */
export const levelAfter = remembered((/** @type {Try[]} */ tries) => {
  let [level, rights, wrongs] = [0, 0, 0];
  for (const { right } of firstTries(tries)) {
    [rights, wrongs] = right ? [rights + 1, 0] : [0, wrongs + 1];
    if (rights === RIGHT_TO_RISE) [level, rights] = [Math.min(level + 1, LEVELS.length - 1), 0];
    if (wrongs === WRONG_TO_FALL) [level, wrongs] = [Math.max(level - 1, 0), 0];
  }
  return LEVELS[level];
});
