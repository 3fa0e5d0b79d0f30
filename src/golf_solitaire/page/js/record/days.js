/** What the record says of each daily deal. */

import { addDays } from "../game/dates.js";
import { isStarted } from "../game/game.js";
import { remembered } from "../game/remembered.js";
import { lowestBy } from "./play.js";
import { oldestFirst } from "./record.js";

/**
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 *
 * @typedef {object} Day
 * @property {Play} play Its first finish, on whichever device. Until then, its latest play.
 * @property {boolean} finished
 * @property {boolean} late No play that could count for the streak was begun in time.
 */

const firstFinish = lowestBy((play) => [play.updatedAt, Number(play.score), Number(play.assisted)]);

/** One group's plays of daily deals, by the day's code. A move changes only one group. */
const byDayIn = remembered((/** @type {Play[]} */ group) => {
  /** @type {Map<string, Play[]>} */
  const byDay = new Map();
  for (const play of group.filter((one) => one.daily && isStarted(one))) {
    const code = play.deal[0] + play.daily?.date;
    byDay.set(code, [...(byDay.get(code) ?? []), play]);
  }
  return byDay;
});

/**
 * Nothing, if that day's deal was never begun.
 * @param {PlayRecord} record
 * @param {string} code Such as "W2027-01-31".
 */
export function dayIn(record, code) {
  const plays = record.flatMap((group) => byDayIn(group).get(code) ?? []);
  return plays.length ? dayOf(plays.sort(oldestFirst)) : undefined;
}

/**
 * The code of each day that was played.
 * @param {PlayRecord} record
 */
export const daysPlayed = (record) => [
  ...new Set(record.flatMap((group) => [...byDayIn(group).keys()])),
];

/**
 * @param {Play[]} plays
 * @returns {Day}
 */
function dayOf(plays) {
  const finishes = plays.filter(({ score }) => score !== null);
  const finished = finishes.length > 0;
  return {
    play: finished ? finishes.reduce(firstFinish) : plays[plays.length - 1],
    finished,
    late: (finished ? finishes : plays).every(({ daily }) => daily?.late),
  };
}

/**
 * How many days running the daily deal was begun in time and finished. Today may still be open.
 * @param {PlayRecord} record
 * @param {string} letter A rule set's.
 * @param {string} today
 */
export function dailyStreak(record, letter, today) {
  const kept = (/** @type {number} */ daysAgo) => {
    const day = dayIn(record, letter + addDays(today, -daysAgo));
    return Boolean(day?.finished && !day.late);
  };
  let days = 0;
  while (kept(days + 1)) days += 1;
  return days + Number(kept(0));
}
