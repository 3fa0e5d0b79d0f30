/** What the record shows of a player's skill: its trend, the costliest habit, and puzzles. */

import { KINDS } from "../game/coaching.js";
import { remembered } from "../game/remembered.js";
import { playsWhere } from "./record.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 */

/** A player's present form is the mean of so many games. */
export const FORM_GAMES = 10;
const [TREND_GAMES, HABIT_GAMES] = [40, 20];

/**
 * What a play keeps of its review.
 * @param {Review} review
 * @returns {Play["skill"]}
 */
export const skillIn = ({ accuracy, moves }) => ({
  accuracy,
  mistakes: moves.flatMap(({ mistake, kind, cost, puzzle }, at) =>
    mistake ? { at, kind, cost: Math.round(100 * cost), puzzle } : [],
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

/** @param {number[]} values */
const mean = (values) =>
  values.length ? Math.round(values.reduce((a, b) => a + b) / values.length) : null;

/** @param {Play[]} plays Oldest first. */
export function trendOf(plays) {
  const games = plays
    .flatMap(({ skill, assisted }) =>
      skill && skill.accuracy !== null ? { accuracy: skill.accuracy, assisted } : [],
    )
    .slice(-TREND_GAMES);
  const all = games.map(({ accuracy }) => accuracy);
  return {
    games,
    /** The form after each game. */
    forms: all.map((_, i) => Number(mean(all.slice(0, i + 1).slice(-FORM_GAMES)))),
    earlier: mean(all.slice(-2 * FORM_GAMES, -FORM_GAMES)),
  };
}

/**
 * The kind of mistake that has cost most of late, or null.
 * @param {Play[]} plays Oldest first.
 */
export function habitOf(plays) {
  const judged = plays.flatMap(({ skill }) => skill ?? []).slice(-HABIT_GAMES);
  const mistakes = judged.flatMap((skill) => skill.mistakes);
  const [worst] = KINDS.map((kind) => {
    const costs = mistakes.filter((one) => one.kind === kind).map(({ cost }) => cost);
    return { kind, times: costs.length, cost: costs.reduce((a, b) => a + b, 0) };
  }).sort((a, b) => b.cost - a.cost);
  return worst.times ? { ...worst, games: judged.length } : null;
}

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
