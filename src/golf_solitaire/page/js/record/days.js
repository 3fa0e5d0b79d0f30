/** What the record says of each daily deal. */

import { addDays } from "../game/dates.js";
import { isStarted } from "../game/game.js";
import { betterFinish } from "./play.js";
import { indexedBy, oldestFirst } from "./record.js";

/**
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 *
 * @typedef {object} Day
 * @property {Play} play The best of its finishes, one from each device. Until then, its latest play.
 * @property {boolean} finished
 * @property {boolean} late No play was begun in time. Any other day is kept.
 */

const playsOfDay = indexedBy(
  (play) => play.daily && isStarted(play) && play.deal[0] + play.daily.date,
);

/**
 * Whether it is too late to keep a day. The next day is still in time, for whoever plays past
 * midnight or flies over the date line.
 * @param {string} date
 * @param {string} today
 */
export const isTooLate = (date, today) => today > addDays(date, 1);

/**
 * Nothing, if that day's deal was never begun.
 * @param {PlayRecord} record
 * @param {string} code Such as "W2027-01-31".
 * @returns {Day | undefined}
 */
export function dayIn(record, code) {
  const plays = playsOfDay(record, code).sort(oldestFirst);
  if (!plays.length) return undefined;
  const best = plays.reduce(betterFinish);
  const finished = best.score !== null;
  const late = plays.every(({ daily }) => daily?.late);
  return { play: finished ? best : plays[plays.length - 1], finished, late };
}

/**
 * How many days running were kept, from a date on.
 * @param {PlayRecord} record
 * @param {string} letter A rule set's.
 * @param {string} date
 * @param {1 | -1} step Backwards by default.
 */
export function daysKept(record, letter, date, step = -1) {
  const isKept = (/** @type {number} */ days) =>
    playsOfDay(record, letter + addDays(date, days * step)).some(({ daily }) => !daily?.late);
  let days = 0;
  while (isKept(days)) days += 1;
  return days;
}

/**
 * Today may still be open. Tomorrow may be kept already, after a flight over the date line.
 * @param {PlayRecord} record
 * @param {string} letter
 * @param {string} today
 */
export const dailyStreak = (record, letter, today) =>
  daysKept(record, letter, addDays(today, -1)) + daysKept(record, letter, today, 1);

/**
 * The days of a streak that yesterday's deal would still save, or 0.
 * @param {PlayRecord} record
 * @param {string} letter
 * @param {string} today
 */
export const streakToSave = (record, letter, today) =>
  dayIn(record, letter + addDays(today, -1)) ? 0 : daysKept(record, letter, addDays(today, -2));
