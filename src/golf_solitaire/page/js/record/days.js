/** What the record says of each daily deal. */

import { addDays } from "../game/dates.js";
import { isStarted } from "../game/game.js";
import { remembered } from "../game/remembered.js";
import { lowestBy } from "./play.js";
import { playsWhere } from "./record.js";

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

/** Each day that was played, by its code, such as "W2027-01-31". */
export const daysOf = remembered((/** @type {PlayRecord} */ record) => {
  /** @type {Map<string, Play[]>} */
  const byDay = new Map();
  for (const play of playsWhere(record, (play) => play.daily && isStarted(play))) {
    const code = play.deal[0] + play.daily?.date;
    byDay.set(code, [...(byDay.get(code) ?? []), play]);
  }
  return new Map([...byDay].map(([code, plays]) => [code, dayOf(plays)]));
});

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
    const day = daysOf(record).get(letter + addDays(today, -daysAgo));
    return Boolean(day?.finished && !day.late);
  };
  let days = 0;
  while (kept(days + 1)) days += 1;
  return days + Number(kept(0));
}
