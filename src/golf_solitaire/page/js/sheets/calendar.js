/** The daily deal: today's, the streak, and a calendar of past days. */

import { addDays, firstOfMonth, formatDate } from "../game/dates.js";
import { dailyStreak, dayIn, streakToSave } from "../record/days.js";
import { isWin } from "../record/play.js";
import { button, h, iconButton } from "../views/dom.js";
import { count, figure } from "../words/phrases.js";
import { rulesTabs } from "./parts.js";

/** @import {State} from "../state/state.js" */

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** @type {import("./parts.js").SheetView} */
export function calendar(state, sheet, act) {
  const { record, moment } = state;
  const { rules, month = firstOfMonth(moment.today) } = sheet;
  const today = dayIn(record, rules.letter + moment.today);
  const invitation = today ? (today.finished ? "See" : "Continue") : "Play";
  const streak = dailyStreak(record, rules.letter, moment.today);
  const toSave = streakToSave(record, rules.letter, moment.today);
  const later = iconButton("next", "Next month", () => act.turnMonth(1));
  later.setAttribute("aria-disabled", String(month >= firstOfMonth(moment.today)));
  const blanks = Array.from({ length: (new Date(month).getUTCDay() + 6) % 7 }, () => h("span"));
  const dates = Array.from({ length: 31 }, (_, i) => addDays(month, i));
  return [
    "Daily deal",
    rulesTabs(sheet, act),
    h(
      "div.lead",
      {},
      h(
        "p",
        {},
        h("b", {}, count(streak || toSave, "day")),
        ` in a row, under ${rules.title} rules`,
      ),
      button(
        `${invitation} today’s deal`,
        () => act.openDaily(rules.letter + moment.today),
        "primary",
      ),
    ),
    toSave > 0 &&
      h(
        "div.lead",
        {},
        h("p", {}, `You can still save your ${toSave}-day streak.`),
        button("Play yesterday’s", () => act.openDaily(rules.letter + addDays(moment.today, -1))),
      ),
    h(
      "div.month",
      {},
      iconButton("back", "Previous month", () => act.turnMonth(-1)),
      h("h3", { "aria-live": "polite" }, formatDate(month, { month: "long", year: "numeric" })),
      later,
    ),
    h(
      "div.days",
      { "data-key": month },
      ...WEEKDAYS.map((name) => h("small", { "aria-hidden": true }, name)),
      ...blanks,
      ...dates
        .filter((date) => firstOfMonth(date) === month)
        .map((date) => dayButton(state, rules.letter, date, act)),
    ),
    h(
      "p.fine",
      {},
      "The same deal for everyone, and the solver can always win it. Begin it by the end of the " +
        "next day to keep your streak, won or not. A dashed day was played late, and doesn’t count for it. " +
        "The small figures are your scores.",
    ),
  ];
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
  const words = [day && look, day?.late && "played late", day?.finished && "score"].filter(Boolean);
  const attributes = {
    "aria-current": date === moment.today && "date",
    disabled: date > moment.today && !day,
    click: () => act.openDaily(letter + date),
  };
  return h(
    `button.day.${look}${day?.late ? ".late" : ""}`,
    attributes,
    String(Number(date.slice(8))),
    h("span.sr", {}, ` ${[formatDate(date, { month: "long" }), ...words].join(", ")} `),
    day && h("small", {}, figure(day.play.score ?? "…")),
  );
}
