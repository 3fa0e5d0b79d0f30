/** The head of the record: the handicap, its trend, the next rival and the costliest habit. */

import { RIVALS } from "../game/constants.js";
import { together, words } from "../language/catalogue.js";
import { decimal, facts, figure } from "../language/formats.js";
import {
  accuraciesIn,
  FEWEST_GAMES,
  nearestRival,
  RECENT_GAMES,
  SETTLED_GAMES,
  STANDARDS,
} from "../record/handicap.js";
import { countedPlays } from "../record/record.js";
import { h } from "../views/dom.js";
import { ruleTitle } from "../words/coach.js";
import { rivalTitle } from "../words/rivals.js";
import { row } from "./parts.js";
import { habitOf, trendOf } from "./summaries.js";

/**
 * @import {Rival} from "../game/coaching.js"
 * @import {State} from "../state/state.js"
 */

/** A smaller change is not worth a remark. */
const LEAST_CHANGE = 1;

/**
 * @param {State} state
 * @param {Act} act
 */
export function handicapSection({ record }, act) {
  const accuracies = accuraciesIn(record);
  const { handicaps, games, change } = trendOf(accuracies);
  const handicap = handicaps.at(-1);
  if (handicap === undefined) {
    const count = FEWEST_GAMES - accuracies.length;
    return h(
      "section.handicap",
      {},
      headline("–", words("handicap.meaning"), words("handicap.none", { count })),
    );
  }
  const nearest = nearestRival(handicap);
  const next = RIVALS[RIVALS.indexOf(nearest) + 1];
  const direction = Math.abs(change) < LEAST_CHANGE ? "steady" : change < 0 ? "better" : "worse";
  const habit = habitOf(countedPlays(record));
  return h(
    "section.handicap",
    {},
    headline(
      decimal(handicap),
      words("handicap.level", { rival: rivalTitle(nearest) }),
      games > 0 && words(`handicap.${direction}`, { count: games, gap: decimal(Math.abs(change)) }),
    ),
    games > 0 && trend(handicaps, next ? [nearest, next] : RIVALS.slice(-2)),
    h(
      "div.group",
      {},
      next &&
        row(
          "rival",
          words("handicap.next", { rival: rivalTitle(next) }),
          words("handicap.next.line", { handicap: decimal(midway(nearest, next)) }),
          act.openRivals,
        ),
      habit &&
        row(
          "flag",
          ruleTitle(habit.rule),
          words("handicap.habit", { broken: habit.count, count: habit.games }),
          () => act.openCourse(habit.rule),
        ),
    ),
    h(
      "p.fine",
      {},
      together(
        words("handicap.meaning"),
        words("handicap.deals", { count: Math.round(handicap) }),
        words("handicap.basis", { count: Math.min(accuracies.length, RECENT_GAMES) }),
        accuracies.length < SETTLED_GAMES && words("handicap.settling", { count: SETTLED_GAMES }),
      ),
    ),
  );
}

/** @type {(a: Rival, b: Rival) => number} Where one takes over from the other as the nearest. */
const midway = (a, b) => Math.floor(5 * (STANDARDS[a].handicap + STANDARDS[b].handicap)) / 10;

/** @type {(value: string, ...lines: (string | false)[]) => HTMLElement} */
const headline = (value, ...lines) =>
  h(
    "div.standing",
    {},
    h("h3", {}, h("small", {}, words("handicap.title")), " ", h("b", {}, value)),
    h("div", {}, ...lines.map((line) => line && h("p", {}, line))),
  );

/**
 * The handicap game by game, beside two rivals' own. Better is higher up.
 * @param {number[]} handicaps
 * @param {Rival[]} rivals
 */
function trend(handicaps, rivals) {
  const levels = rivals.map((name) => STANDARDS[name].handicap);
  const [best, worst] = [Math.min, Math.max].map((end) => end(...handicaps, ...levels));
  /** @param {number} handicap */
  const depth = (handicap) => (100 * (handicap - best)) / (worst - best);
  const points = handicaps.map((one, i) => `${(100 * i) / (handicaps.length - 1)} ${depth(one)}`);
  const label = words("handicap.trend", { figures: facts(...handicaps.map(figure)) });
  return h(
    "div.trend",
    { role: "img", "aria-label": label },
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      h("path.rival", { d: levels.map((level) => `M0 ${depth(level)}H100`).join("") }),
      h("path", { d: `M${points.join("L")}` }),
      h("path.now", { d: `M${points.at(-1)}h.01` }),
    ),
    ...rivals.map((name, i) =>
      h(
        "span",
        { "--depth": `${depth(levels[i])}%` },
        `${rivalTitle(name)} `,
        h("b", {}, figure(levels[i])),
      ),
    ),
  );
}
