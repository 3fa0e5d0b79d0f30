/** What the record keeps of each review, and the puzzles that its mistakes make. */

import { remembered } from "../game/remembered.js";
import { playsWhere } from "./record.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 */

/**
 * What a play keeps of its review.
 * @param {Review} review
 * @returns {Play["skill"]}
 */
export const skillIn = ({ accuracy, turns }) => ({
  accuracy,
  mistakes: turns.flatMap(({ mistake, start: at, kind, odds, puzzle }) =>
    mistake ? { at, kind, cost: Math.round(100 * (odds.better - odds.played)), puzzle } : [],
  ),
});

/**
 * Makes a function that gives the last play to finish of those that lack a finding, if any does.
 * @param {"skill" | "caddie"} finding
 */
function lastLacking(finding) {
  /** @param {Play[]} plays */
  const last = (plays) => plays.sort((a, b) => b.updatedAt - a.updatedAt).slice(0, 1);
  const lastIn = remembered((/** @type {Play[]} */ batch) =>
    last(batch.filter((play) => play.score !== null && play[finding] === undefined)),
  );
  return (/** @type {PlayRecord} */ record) => last(record.flatMap(lastIn));
}

export const [lastUnreviewed, lastUnmatched] = [lastLacking("skill"), lastLacking("caddie")];

/** The player's own mistakes that make puzzles and are not yet solved, the latest game first. */
export const unsolvedIn = remembered((/** @type {PlayRecord} */ record) =>
  playsWhere(record, ({ skill }) => skill?.mistakes.some(({ puzzle }) => puzzle))
    .reverse()
    .flatMap((play) =>
      (play.skill?.mistakes ?? [])
        .filter(({ at, puzzle }) => puzzle && !play.solved?.includes(at))
        .map(({ at, kind }) => ({
          play,
          at,
          kind,
          key: `${play.deal} ${play.moves.slice(0, at)}`,
        })),
    ),
);
