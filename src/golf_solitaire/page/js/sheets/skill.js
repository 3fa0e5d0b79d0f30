/** Getting better: the record's trend and habit, and the choice of puzzles. */

import { LEVELS } from "../game/constants.js";
import { unsolvedIn } from "../record/skill.js";
import { button, h } from "../views/dom.js";
import { TIPS_BY_KIND } from "../words/lessons.js";
import { capital, count } from "../words/phrases.js";
import { row, rulesTabs } from "./parts.js";
import { FORM_GAMES, habitOf, trendOf } from "./summaries.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {SheetView} from "./parts.js"
 */

const HABITS = {
  played_on: "Playing on too long",
  drew_early: "Drawing too soon",
  wrong_direction: "Going the wrong way",
  wrong_column: "Taking the wrong column",
};
const LEVEL_LINES = {
  easy: "A few cards left, and a few choices",
  medium: "More cards, or more choices",
  hard: "Many cards, and many ways to play them",
};

/**
 * @param {Play[]} plays Under one rule set, oldest first.
 * @param {Act} act
 */
export function skillSections(plays, act) {
  const { games, forms, earlier } = trendOf(plays);
  const heading = h("h3", {}, "Accuracy");
  if (!games.length) {
    return [
      heading,
      h("p.fine", {}, "Each game you finish gets one. Review an older game to give it its own."),
    ];
  }
  const [form, recent] = [forms[forms.length - 1], Math.min(games.length, FORM_GAMES)];
  const worst = habitOf(plays);
  const change = form - Number(earlier);
  const since =
    earlier === null
      ? ""
      : change
        ? `, ${change > 0 ? "up" : "down"} from ${earlier} before that`
        : ", the same as before that";
  const span = recent > 1 ? `over your last ${recent} games` : "in your last game";
  return [
    heading,
    h("div.lead", {}, h("p", {}, h("b", {}, `${form} out of 100`), ` ${capital(span)}${since}`)),
    games.length > 1 && trend(games, forms),
    h(
      "p.fine",
      {},
      "It rates your choices, and never your luck. The caddie gets 100; always taking the longest chain gets about 50.",
    ),
    worst && h("h3", {}, "Your costliest habit"),
    worst && habit(worst, plays[0].deal[0], act),
  ];
}

/**
 * A dot for each game, and a line for the form.
 * @param {ReturnType<typeof trendOf>["games"]} games
 * @param {number[]} forms
 */
function trend(games, forms) {
  /** @type {(value: number, i: number) => string} */
  const at = (value, i) => `${((100 * i) / (games.length - 1)).toFixed(1)} ${100 - value}`;
  const dots = (/** @type {boolean} */ helped) =>
    games
      .map(({ accuracy, assisted }, i) => (assisted === helped ? `M${at(accuracy, i)}h.01` : ""))
      .join("");
  const label = `Accuracy, oldest game first: ${games.map(({ accuracy }) => accuracy).join(", ")}`;
  return h(
    "div.trend",
    {},
    h(
      "div.plot",
      { role: "img", "aria-label": label },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        h("path.grid", { d: "M0 0H100M0 50H100M0 100H100" }),
        h("path.form", { d: `M${forms.map(at).join("L")}` }),
        h("path.game", { d: dots(false) }),
        h("path.helped", { d: dots(true) }),
      ),
    ),
    h(
      "p.legend",
      { "aria-hidden": true },
      h("span.form", {}, "average"),
      h("span.game", {}, "a game"),
      h("span.helped", {}, "assisted"),
    ),
  );
}

/**
 * @param {NonNullable<ReturnType<typeof habitOf>>} worst
 * @param {string} letter
 * @param {Act} act
 */
function habit({ kind, times, games }, letter, act) {
  const practise = () => act.startPuzzles({ letter, kind, passed: [] });
  const often = times > 1 ? `${times} times` : "Once";
  return h(
    "div.habit",
    {},
    h(
      "div.lead",
      {},
      h("p", {}, h("b", {}, HABITS[kind]), ` ${often} in ${count(games, "game")}`),
      button("Practise it", practise, "primary"),
    ),
    h("p.fine", {}, TIPS_BY_KIND[kind]),
  );
}

/** @type {SheetView} */
export function puzzles({ record }, sheet, act) {
  const [{ letter }, waiting] = [sheet.rules, unsolvedIn(record).length];
  const own = () => act.startPuzzles({ letter, passed: [] });
  const levels = LEVELS.map((level) =>
    row("puzzle", capital(level), LEVEL_LINES[level], () => act.startPuzzles({ letter, level })),
  );
  return [
    "Puzzles",
    h("p", {}, "Find the best chain, where the tempting one is wrong. Your game stays as it is."),
    waiting
      ? h(
          "div.group",
          {},
          row(
            "restart",
            "Your mistakes",
            `${waiting} to put right. Each returns until you solve it.`,
            own,
          ),
        )
      : h(
          "p.fine",
          {},
          "When you make a big mistake late in a game, it waits here until you solve it.",
        ),
    h("h3", {}, "New puzzles"),
    rulesTabs(sheet, act),
    h("div.group", {}, ...levels),
  ];
}
