/**
 * The handicap: how many fewer of 50 wrap deals a player would win than with perfect play.
 *
 * It goes by the accuracy of recent games, which no card drawn enters into, and not by their
 * scores. The rivals are its scale: a player as accurate as one of them has that rival's handicap.
 */

import { RIVALS } from "../game/constants.js";
import { remembered } from "../game/remembered.js";
import { oldestFirst } from "./record.js";

/**
 * @import {Rival} from "../game/coaching.js"
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 */

/** `python -m benchmarks.handicap --standards` gives the accuracies; docs/simulate.md, the wins. */
export const STANDARDS = {
  leftmost: { accuracy: 30, handicap: 33 },
  longest: { accuracy: 51, handicap: 28 },
  chain: { accuracy: 56, handicap: 25 },
  method: { accuracy: 67, handicap: 17 },
  pro: { accuracy: 91, handicap: 8 },
  caddie: { accuracy: 100, handicap: 0 },
};
export const [FEWEST_GAMES, RECENT_GAMES] = [3, 20];
/** One easy deal flatters anyone, so with fewer games the missing ones count as the weakest rival's. */
export const SETTLED_GAMES = 10;
/** Enough for the handicap after each of the last 20 games. */
const GAMES_KEPT = 2 * RECENT_GAMES;

/** @param {Play} play */
const counts = ({ assisted, course, skill }) =>
  !assisted && !course && typeof skill?.accuracy === "number";

/** @param {Play[]} plays */
const latestOf = (plays) => plays.filter(counts).sort(oldestFirst).slice(-GAMES_KEPT);
const latestIn = remembered(latestOf);

/**
 * Those of the latest games without help, under any rules, oldest first.
 * @param {PlayRecord} record
 */
export const accuraciesIn = (record) =>
  latestOf(record.flatMap((batch) => latestIn(batch))).map(({ skill }) => Number(skill?.accuracy));

/**
 * Null after too few games.
 * @param {number[]} accuracies Oldest first.
 */
export function handicapOf(accuracies) {
  const recent = accuracies.slice(-RECENT_GAMES);
  if (recent.length < FEWEST_GAMES) return null;
  const scale = RIVALS.map((name) => STANDARDS[name]);
  while (recent.length < SETTLED_GAMES) recent.push(scale[0].accuracy);
  const mean = recent.reduce((a, b) => a + b) / recent.length;
  // Below the weakest rival, the scale goes on as it began.
  const above = Math.max(
    1,
    scale.findIndex(({ accuracy }) => accuracy >= mean),
  );
  const [worse, better] = [scale[above - 1], scale[above]];
  const share = (mean - worse.accuracy) / (better.accuracy - worse.accuracy);
  return Math.round(10 * (worse.handicap + share * (better.handicap - worse.handicap))) / 10;
}

/**
 * A player with no handicap meets the weakest.
 * @param {number | null} handicap
 * @returns {Rival}
 */
export function nearestRival(handicap) {
  const gap = (/** @type {Rival} */ name) => Math.abs(STANDARDS[name].handicap - Number(handicap));
  return handicap === null ? RIVALS[0] : RIVALS.reduce((a, b) => (gap(b) <= gap(a) ? b : a));
}
