/** The chance to clear, move by move, with a slider over it to choose a move. */

import { GRADE_NAMES } from "../words/commentary.js";
import { percent } from "../words/phrases.js";
import { h } from "./dom.js";

/** @import {Review} from "../game/coaching.js" */

/**
 * @param {Review} review
 * @param {number} cursor
 * @param {(cursor: number) => void} choose
 */
export function graphOf({ moves, final_odds }, cursor, choose) {
  const at = (/** @type {number} */ x, /** @type {number} */ chance) =>
    `${((100 * x) / Math.max(1, moves.length)).toFixed(2)} ${(100 - 100 * chance).toFixed(1)}`;
  /** @type {Record<string, string>} */
  const paths = { area: "M0 100", steady: "", lucky: "", choice: "", cursor: "" };
  for (const [i, { odds, cost, luck, mistake, move, grade }] of moves.entries()) {
    // A draw is a choice and then a card, so its step has two parts.
    const middle = move !== "d" ? 1 : mistake ? 0.5 : 0;
    const [start, chosen] = [at(i, odds), at(i + middle, odds - cost)];
    const end = at(i + 1, odds - cost + luck);
    paths.area += `L${start}L${chosen}L${end}`;
    paths[mistake ? "choice" : "steady"] += `M${start}L${chosen}`;
    if (move === "d") paths.lucky += `M${chosen}L${end}`;
    if (grade in GRADE_NAMES) paths[`dot.${grade}`] = `${paths[`dot.${grade}`] ?? ""}M${start}h.01`;
  }
  paths.area += "V100Z";
  paths.cursor = `M${at(cursor, 1)}V100`;
  const lines = Object.entries(paths).map(([name, d]) => h(`path.${name}`, { d }));
  const where = cursor < moves.length ? `Before move ${cursor + 1}` : "The end";
  const slider = h("input", {
    type: "range",
    min: 0,
    max: moves.length,
    value: cursor,
    "aria-label": "Move",
    "aria-valuetext": `${where}: ${percent(moves[cursor]?.odds ?? final_odds)}`,
    input: (/** @type {{target: HTMLInputElement}} */ { target }) => choose(target.valueAsNumber),
  });
  // The slider is for keys and screen readers: on iOS it ignores a tap that misses its thumb.
  /** @param {PointerEvent & {currentTarget: Element}} event */
  function scrub({ buttons, x, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const wanted = Math.round(((x - left) / width) * moves.length);
    if (buttons && wanted !== cursor) choose(wanted);
  }
  return h(
    "div.graph",
    {},
    h(
      "div.plot",
      { pointerdown: scrub, pointermove: scrub },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        h("path.grid", { d: "M0 0H100M0 50H100M0 100H100" }),
        ...lines,
      ),
      slider,
    ),
    h(
      "p.legend",
      { "aria-hidden": true },
      h("b", {}, "Chance to clear"),
      h("span.choice", {}, "mistake"),
      h("span.lucky", {}, "luck of a draw"),
    ),
  );
}
