/** The chance to win, turn by turn, with a slider over it to choose a turn. */

import { words } from "../language/catalogue.js";
import { percent } from "../language/formats.js";
import { h } from "../views/dom.js";

/** @import {Review} from "../game/coaching.js" */

/**
 * @param {Review} review It has at least one turn.
 * @param {number | undefined} chosen
 * @param {(turn: number) => void} choose
 */
export function graphOf({ turns, finalOdds }, chosen, choose) {
  const turn = chosen ?? turns.length - 1;
  const at = (/** @type {number} */ x, /** @type {number} */ chance) =>
    `${((100 * x) / turns.length).toFixed(2)} ${(100 - 100 * chance).toFixed(1)}`;
  const paths = { area: "M0 100", steady: "", lucky: "", choice: "", cursor: "" };
  for (const [i, { odds, mistake }] of turns.entries()) {
    // A turn is a choice and then a card, so its step has two parts.
    const [start, stop] = [at(i, odds.better), at(i + 0.5, odds.played)];
    const end = at(i + 1, turns[i + 1]?.odds.better ?? finalOdds);
    paths.area += `L${start}L${stop}L${end}`;
    paths[mistake ? "choice" : "steady"] += `M${start}L${stop}`;
    paths.lucky += `M${stop}L${end}`;
  }
  paths.area += "V100Z";
  paths.cursor = `M${at(chosen ?? turns.length, 1)}V100`;
  const lines = Object.entries(paths).map(([name, d]) => h(`path.${name}`, { d }));
  const chance = percent(turns[turn].odds.better);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: turns.length - 1,
    value: turn,
    "aria-label": words("graph.slider"),
    "aria-valuetext": words("graph.place", { turn: turn + 1, chance }),
    input: (/** @type {{target: HTMLInputElement}} */ { target }) => choose(target.valueAsNumber),
  });
  // The slider is for keys and screen readers: on iOS it ignores a tap that misses its thumb.
  /** @param {PointerEvent & {currentTarget: Element}} event */
  function scrub({ buttons, x, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const wanted = Math.floor(((x - left) / width) * turns.length);
    if (buttons && wanted !== chosen) choose(wanted);
  }
  return h(
    "div.graph",
    {},
    h(
      "div.plot",
      {
        dir: "ltr",
        "data-top": percent(1),
        "data-middle": percent(0.5),
        pointerdown: scrub,
        pointermove: scrub,
      },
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
      h("b", {}, words("graph.title")),
      h("span.choice", {}, words("graph.mistake")),
      h("span.lucky", {}, words("graph.luck")),
    ),
  );
}
