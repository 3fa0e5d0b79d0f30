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
  mistakes: turns.flatMap(({ mistake, start: at, kind, rule, odds, puzzle }) =>
    mistake ? { at, kind, rule, cost: Math.round(100 * (odds.better - odds.played)), puzzle } : [],
  ),
});

/** @param {Play[]} plays */
const lastOf = (plays) => plays.sort((a, b) => b.updatedAt - a.updatedAt).slice(0, 1);
const lastUnreviewedIn = remembered((/** @type {Play[]} */ batch) =>
  lastOf(batch.filter(({ score, skill }) => score !== null && !skill)),
);

/**
 * The last play to finish of those with no review, if there is one.
 * @param {PlayRecord} record
 */
export const lastUnreviewed = (record) => lastOf(record.flatMap(lastUnreviewedIn));

/** The player's own mistakes that make puzzles and are not yet solved, the latest game first. */
export const unsolvedIn = remembered((/** @type {PlayRecord} */ record) =>
  playsWhere(record, ({ skill }) => skill?.mistakes.some(({ puzzle }) => puzzle))
    .reverse()
    .flatMap((play) =>
      (play.skill?.mistakes ?? [])
        .filter(({ at, puzzle }) => puzzle && !play.solved?.includes(at))
        .map(({ at }) => ({
          play,
          at,
          key: `${play.deal} ${play.moves.slice(0, at)}`,
        })),
    ),
);
