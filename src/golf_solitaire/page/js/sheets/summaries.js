/** What only the sheets work out from the record. It loads with them, after the table. */

import { RULE_SETS } from "../game/codes.js";
import { KINDS, LEVELS } from "../game/constants.js";
import { playsUnder, streaksIn, tallyOf } from "../record/figures.js";
import { matchOn } from "../record/matches.js";
import { firstTries } from "../record/puzzles.js";
import { playsWhere } from "../record/record.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Older} from "../record/figures.js"
 * @import {Play} from "../record/play.js"
 * @import {Try} from "../record/puzzles.js"
 * @import {PlayRecord} from "../record/record.js"
 */

/** A player's present form is the mean of so many games. */
export const FORM_GAMES = 10;
const [TREND_GAMES, HABIT_GAMES] = [40, 20];

/**
 * @param {PlayRecord} record
 * @param {RuleSet} rules
 * @param {Older | null} older Stands in for the older plays, while those are still being read.
 */
export function figuresOf(record, rules, older = null) {
  const plays = playsUnder(record, rules);
  const isNewer = (/** @type {Play} */ { startedAt }) => !older || startedAt > older.until;
  const start = older?.tallies[RULE_SETS.indexOf(rules)];
  const { wins, decided, ...tally } = tallyOf(record, rules, isNewer, start);
  const finishes = tally.scores.reduce((sum, { times }) => sum + times, 0);
  const strokes = tally.scores.reduce((sum, { score, times }) => sum + score * times, 0);
  return {
    ...tally,
    plays,
    assistedWins: wins - tally.cleanWins,
    winShare: decided ? wins / decided : null,
    streak: streaksIn(plays).streak,
    bestScore: tally.scores.at(0)?.score ?? null,
    averageScore: finishes ? strokes / finishes : null,
  };
}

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

/**
 * How many puzzles have been solved at each level, at any try.
 * @param {Try[]} tries
 * @param {string} letter A rule set's.
 */
export function solvedByLevel(tries, letter) {
  const solved = firstTries(tries.filter(({ deal, right }) => right && deal[0] === letter));
  return LEVELS.map((level) => ({
    level,
    count: solved.filter((one) => one.level === level).length,
  }));
}

/**
 * The latest first.
 * @param {PlayRecord} record
 * @param {string} letter A rule set's.
 * @param {number} most
 */
export function matchesIn(record, letter, most = Infinity) {
  const names = playsWhere(record, ({ deal, friends }) => friends && deal[0] === letter)
    .reverse()
    .flatMap(({ deal, friends = [] }) => friends.map(({ moves }) => `${deal} ${moves}`));
  return [...new Set(names)].slice(0, most).map((name) => {
    const [code, theirs] = name.split(" ");
    return matchOn(record, code, theirs);
  });
}
