/** The daily habit on the table: the day's invitation, and the streak at a daily deal's end. */

import { addDays, minutesToMidnight } from "../game/dates.js";
import { outcome } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { formatDate } from "../language/formats.js";
import { dailyStreak, dayIn, streakToSave } from "../record/days.js";
import { isWin } from "../record/play.js";
import { todaysCode } from "../state/games.js";
import { positionShown } from "../state/state.js";
import { nextDailyIn } from "../words/ending.js";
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
    ? words("daily.keep_streak", { count: streak })
    : toSave
      ? words("daily.save_streak", { count: toSave })
      : date;
  return h(
    "section.panel.invitation",
    { "data-result": outcome(positionShown(state)) ?? false, "aria-labelledby": "invitation" },
    h("div", {}, h("h2", { id: "invitation" }, words("daily.invitation")), h("p", {}, line)),
    button(words(toSave ? "daily.play_today" : "control.play_it"), act.playToday, "primary"),
    iconButton("close", words("control.not_now"), act.declineDaily),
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
    return h(
      `li.${look}`,
      {},
      h("span", { "aria-hidden": true }, formatDate(date, { weekday: "narrow" })),
      h("i", {}, kept && icon(look === "won" ? "flag" : "check")),
      h("span.sr", {}, words(`daily.day.${day?.late ? "late" : look}`, { day: name })),
    );
  });
  const streak = dailyStreak(record, letter, today) || streakToSave(record, letter, today);
  const next = dayIn(record, letter + today)?.finished
    ? nextDailyIn(minutesToMidnight(now))
    : words("daily.waiting");
  return h(
    "div.streak",
    {},
    h("ol.week", { "aria-label": words("daily.week") }, ...week),
    h(
      "p",
      {},
      h("b", {}, words(streak ? "daily.streak" : "daily.no_streak", { count: streak })),
      " ",
      next,
    ),
  );
}
