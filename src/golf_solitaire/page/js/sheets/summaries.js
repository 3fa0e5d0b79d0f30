/** What only the sheets work out from the record. It loads with them, after the table. */

import { RULE_SETS } from "../game/codes.js";
import { LEVELS, RULES } from "../game/constants.js";
import { addDays } from "../game/dates.js";
import { dayIn } from "../record/days.js";
import { playsUnder, streaksIn, tallyOf } from "../record/figures.js";
import { handicapOf, RECENT_GAMES } from "../record/handicap.js";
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

/** A habit is a rule that was broken in so many of the last games. */
const [HABIT_GAMES, LEAST_FOR_A_HABIT] = [20, 3];
/** The handicap's trend is its change over so many games. */
const TREND_GAMES = 10;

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
  return {
    ...tally,
    plays,
    assistedWins: wins - tally.cleanWins,
    winShare: decided ? wins / decided : null,
    streak: streaksIn(plays).streak,
    bestScore: tally.scores.at(0)?.score ?? null,
  };
}

/**
 * The handicap after each of the latest games that it had one, and its change of late.
 * @param {number[]} accuracies Oldest first.
 */
export function trendOf(accuracies) {
  const handicaps = accuracies
    .flatMap((_, i) => handicapOf(accuracies.slice(0, i + 1)) ?? [])
    .slice(-RECENT_GAMES);
  const recent = handicaps.slice(-1 - TREND_GAMES);
  return { handicaps, games: recent.length - 1, change: Number(recent.at(-1)) - recent[0] };
}

/**
 * The rule whose breaking has cost most of late, or null if none is a habit. As in the rest of the
 * record, holes of the Tour don't count.
 * @param {Play[]} plays Oldest first.
 */
export function habitOf(plays) {
  const judged = plays
    .flatMap(({ skill, course }) => (skill && !course ? skill : []))
    .slice(-HABIT_GAMES);
  const habits = RULES.map((rule) => {
    const games = judged.map(({ mistakes }) => mistakes.filter((one) => one.rule === rule));
    const cost = games.flat().reduce((sum, { cost }) => sum + cost, 0);
    return { rule, cost, count: games.filter(({ length }) => length).length, games: judged.length };
  }).filter(({ count }) => count >= LEAST_FOR_A_HABIT);
  return habits.sort((a, b) => b.cost - a.cost).at(0) ?? null;
}

/**
 * How many of so many days, from a date on, have had their deal finished. A late finish counts.
 * @param {PlayRecord} record
 * @param {string} letter A rule set's.
 * @param {string} first
 * @param {number} days
 */
export const daysFinished = (record, letter, first, days) =>
  Array.from({ length: days }, (_, i) => dayIn(record, letter + addDays(first, i))).filter(
    (day) => day?.finished,
  ).length;

/**
 * How many days of a calendar's row are finished. A week begins on Saturday, Sunday or Monday, by
 * the region. It is whole if it is so by any of those, so a change of language takes no star back.
 * @param {PlayRecord} record
 * @param {string} letter A rule set's.
 * @param {string[]} week Its seven dates.
 */
export function finishedInWeek(record, letter, week) {
  const monday = week.find((date) => new Date(date).getUTCDay() === 1) ?? week[0];
  const isWhole = [-2, -1, 0].some(
    (shift) => daysFinished(record, letter, addDays(monday, shift), week.length) === week.length,
  );
  return isWhole ? week.length : daysFinished(record, letter, week[0], week.length);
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
