/** The daily deal: today's, the streak, and a calendar of past days with its prizes. */

import { addDays, firstOfMonth } from "../game/dates.js";
import { words } from "../language/catalogue.js";
import { figure, firstDayOfWeek, formatDate } from "../language/formats.js";
import { dailyStreak, dayIn, streakToSave } from "../record/days.js";
import { isWin } from "../record/play.js";
import { button, h, icon, iconButton } from "../views/dom.js";
import { rulesTitle } from "../words/phrases.js";
import { caption, rulesTabs } from "./parts.js";
import { daysFinished, finishedInWeek } from "./summaries.js";

/** @import {State} from "../state/state.js" */

const WEEK = 7;

/** @type {import("./parts.js").SheetView} */
export function calendar(state, sheet, act) {
  const { record, moment } = state;
  const { rules, month = firstOfMonth(moment.today) } = sheet;
  const today = dayIn(record, rules.letter + moment.today);
  const invitation = today ? (today.finished ? "see" : "continue") : "play";
  const streak = dailyStreak(record, rules.letter, moment.today);
  const toSave = streakToSave(record, rules.letter, moment.today);
  const later = iconButton("next", words("calendar.next"), () => act.turnMonth(1));
  later.setAttribute("aria-disabled", String(month >= firstOfMonth(moment.today)));
  const dates = Array.from({ length: 31 }, (_, i) => addDays(month, i)).filter(
    (date) => firstOfMonth(date) === month,
  );
  const first = addDays(month, -((new Date(month).getUTCDay() + WEEK - firstDayOfWeek()) % WEEK));
  const weeks = Array.from({ length: 6 }, (_, i) =>
    Array.from({ length: WEEK }, (_, day) => addDays(first, i * WEEK + day)),
  ).filter(([start]) => start <= dates[dates.length - 1]);
  /** @param {string[]} week */
  const rowOf = (week) => [
    ...week.map((date) =>
      dates.includes(date) ? dayButton(state, rules.letter, date, act) : h("span"),
    ),
    weeksStar(finishedInWeek(record, rules.letter, week)),
  ];
  return [
    words("calendar.title"),
    rulesTabs(sheet, act),
    h(
      "div.lead",
      {},
      h(
        "p",
        {},
        h("b", {}, words("calendar.days", { count: streak || toSave })),
        " ",
        words("calendar.rules", { rules: rulesTitle(rules) }),
      ),
      button(
        words(`calendar.${invitation}`),
        () => act.openDaily(rules.letter + moment.today),
        "primary",
      ),
    ),
    toSave > 0 &&
      h(
        "div.lead",
        {},
        h("p", {}, words("calendar.save_streak", { count: toSave })),
        button(words("calendar.yesterday"), () =>
          act.openDaily(rules.letter + addDays(moment.today, -1)),
        ),
      ),
    h(
      "div.month",
      {},
      iconButton("back", words("calendar.previous"), () => act.turnMonth(-1)),
      h("h3", { "aria-live": "polite" }, formatDate(month, { month: "long", year: "numeric" })),
      later,
    ),
    h(
      "div.days",
      { "data-key": month },
      ...namesOf(weeks[0]).map((name) => h("small", { "aria-hidden": true }, name)),
      h("span"),
      ...weeks.flatMap(rowOf),
    ),
    monthsCup(month, daysFinished(record, rules.letter, month, dates.length), dates.length),
    h("p.fine", {}, words("calendar.about")),
  ];
}

/**
 * The weekdays' short names, or their initials where those wouldn't fit.
 * @param {string[]} week
 */
function namesOf(week) {
  const short = week.map((date) => formatDate(date, { weekday: "short" }).replace(/\.$/, ""));
  const fits = short.every(({ length }) => length <= 3);
  return fits ? short : week.map((date) => formatDate(date, { weekday: "narrow" }));
}

/** @param {number} finished Of the week's days, those in other months too. */
function weeksStar(finished) {
  const look = finished === WEEK ? "won" : "open";
  const name = words(`calendar.week.${look}`, { finished });
  return h(`span.prize.${look}`, { role: "img", "aria-label": name, title: name }, icon("star"));
}

/**
 * @param {string} month Its first day.
 * @param {number} finished
 * @param {number} days
 */
function monthsCup(month, finished, days) {
  const look = finished === days ? "won" : "open";
  const values = { month: formatDate(month, { month: "long" }), finished, count: days };
  return h(
    "div.cup-of-month",
    {},
    h(`span.prize.${look}`, {}, icon("cup")),
    caption(words(`calendar.month.${look}`, values), words(`calendar.month.${look}.line`, values)),
  );
}

/**
 * @param {State} state
 * @param {string} letter
 * @param {string} date
 * @param {Act} act
 */
function dayButton({ record, moment }, letter, date, act) {
  const day = dayIn(record, letter + date);
  const look = !day ? "open" : !day.finished ? "begun" : isWin(day.play) ? "won" : "finished";
  const values = {
    date: formatDate(date, { day: "numeric", month: "long" }),
    score: day?.play.score ?? 0,
  };
  const name = words(`calendar.day.${look}`, values);
  const attributes = {
    "aria-current": date === moment.today && "date",
    disabled: date > moment.today && !day,
    click: () => act.openDaily(letter + date),
  };
  return h(
    `button.day.${look}${day?.late ? ".late" : ""}`,
    attributes,
    h("span", { "aria-hidden": true }, figure(Number(date.slice(8)))),
    h("span.sr", {}, day?.late ? words("daily.day.late", { day: name }) : name),
    day && h("small", { "aria-hidden": true }, figure(day.play.score ?? "…")),
  );
}
