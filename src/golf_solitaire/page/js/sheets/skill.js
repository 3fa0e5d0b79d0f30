/** Getting better: the record's accuracy, its trend, and the costliest habit. */

import { button, h } from "../views/dom.js";
import { words } from "../words/catalogue.js";
import { FORM_GAMES, habitOf, trendOf } from "./summaries.js";

/** @import {Play} from "../record/play.js" */

/**
 * @param {Play[]} plays Under one rule set, oldest first.
 * @param {Act} act
 */
export function skillSections(plays, act) {
  const { games, forms, earlier } = trendOf(plays);
  const heading = h("h3", {}, words("skill.title"));
  if (!games.length) return [heading, h("p.fine", {}, words("skill.none"))];
  const [form, count] = [forms[forms.length - 1], Math.min(games.length, FORM_GAMES)];
  const worst = habitOf(plays);
  const span =
    earlier === null
      ? words("skill.recent", { count })
      : words(form > earlier ? "skill.up" : form < earlier ? "skill.down" : "skill.same", {
          count,
          earlier,
        });
  return [
    heading,
    h("div.lead", {}, h("p", {}, h("b", {}, words("skill.form", { form })), " ", span)),
    games.length > 1 && trend(games, forms),
    h("p.fine", {}, words("skill.about")),
    worst && h("h3", {}, words("habit.title")),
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
  const label = words("skill.trend", { figures: games.map(({ accuracy }) => accuracy).join(", ") });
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
      h("span.form", {}, words("skill.legend.form")),
      h("span.game", {}, words("skill.legend.game")),
      h("span.helped", {}, words("skill.legend.helped")),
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
  const often = words(games > 1 ? "habit.in_games" : "habit.in_last_game", { count: times, games });
  return h(
    "div.habit",
    {},
    h(
      "div.lead",
      {},
      h("p", {}, h("b", {}, words(`habit.${kind}`)), " ", often),
      button(words("habit.practise"), practise, "primary"),
    ),
    h("p.fine", {}, words(`tip.${kind}`)),
  );
}
