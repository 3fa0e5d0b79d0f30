/** The daily habit on the table: the day's invitation, and the streak at a daily deal's end. */

import { addDays, formatDate, minutesToMidnight } from "../game/dates.js";
import { outcome } from "../game/position.js";
import { dailyStreak, dayIn, streakToSave } from "../record/days.js";
import { isWin } from "../record/play.js";
import { todaysCode } from "../state/games.js";
import { positionShown } from "../state/state.js";
import { waitInWords } from "../words/ending.js";
import { button, h, icon, iconButton } from "./dom.js";

/** @import {State} from "../state/state.js" */

/**
 * It stands in the place of a finished game's ending, until it is taken or closed.
 * @param {State} state
 * @param {Act} act
 */
export function invitation(state, act) {
  const { today } = state.moment;
  const [letter] = todaysCode(state);
  const streak = dailyStreak(state.record, letter, today);
  const toSave = streakToSave(state.record, letter, today);
  const date = formatDate(today, { weekday: "long", day: "numeric", month: "long" });
  const line = streak
    ? `Keep your ${streak}-day streak`
    : toSave
      ? `Play yesterday’s too, to save your ${toSave}-day streak`
      : date;
  return h(
    "section.panel.invitation",
    { "data-result": outcome(positionShown(state)) ?? false, "aria-labelledby": "invitation" },
    h("div", {}, h("h2", { id: "invitation" }, "Today’s deal is ready"), h("p", {}, line)),
    button(toSave ? "Play today’s" : "Play it", act.playToday, "primary"),
    iconButton("close", "Not now", act.declineDaily),
  );
}

/**
 * The last seven days, the streak, and the time to the next deal.
 * @param {State} state
 * @param {string} letter A rule set's.
 */
export function weekAndStreak({ record, moment: { today, now } }, letter) {
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const date = addDays(today, offset);
    const [day, name] = [dayIn(record, letter + date), formatDate(date, { weekday: "long" })];
    const kept = day && !day.late;
    const look = !kept ? "missed" : isWin(day.play) ? "won" : "played";
    const words = !day ? "not played" : day.late ? "played late" : look;
    return h(
      `li.${look}`,
      {},
      h("span", { "aria-hidden": true }, name[0]),
      h("i", {}, kept && icon(look === "won" ? "flag" : "check")),
      h("span.sr", {}, `${name}: ${words}`),
    );
  });
  const streak = dailyStreak(record, letter, today) || streakToSave(record, letter, today);
  const next = dayIn(record, letter + today)?.finished
    ? `Next daily in ${waitInWords(minutesToMidnight(now))}`
    : "Today’s is waiting";
  return h(
    "div.streak",
    {},
    h("ol.week", { "aria-label": "The last seven days" }, ...week),
    h("p", {}, h("b", {}, streak ? `${streak}-day streak` : "No streak yet"), " ", next),
  );
}
