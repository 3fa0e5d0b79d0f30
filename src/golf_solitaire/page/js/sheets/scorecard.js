/** A round's card, marked as golfers mark one. */

import { HOLES } from "../game/game.js";
import { mulligansIn, overPar, total } from "../record/rounds.js";
import { bestScore, outcomeOf } from "../state/needs.js";
import { h } from "../views/dom.js";
import { figure, toPar } from "../words/phrases.js";

/**
 * @import {Hole, Round} from "../record/rounds.js"
 * @import {State} from "../state/state.js"
 */

const HEADS = ["Hole", "Par", "Score", "Total", "Mulligans", "Best"];

const td = (/** @type {string | number} */ value = "") => h("td", {}, figure(value));

/**
 * The table, and the line that explains it.
 * @param {State} state
 * @param {Round} round
 */
export function cardOf(state, { holes, next, rules: { par } }) {
  const outcomes = holes.map(({ deal }) => outcomeOf(state, bestScore(deal)));
  const bests = outcomes.map(({ answer }) => answer?.best_score);
  const cause = outcomes.find((outcome) => outcome.cause)?.cause;
  /** @param {Hole[]} soFar */
  const running = (soFar) =>
    h("td", {}, `${figure(total(soFar))} `, h("small", {}, `(${toPar(overPar(soFar, par))})`));

  const rows = Array.from({ length: HOLES }, (_, n) => {
    const i = holes.findIndex(({ number }) => number === n + 1);
    const start = [h("th", { scope: "row" }, String(n + 1)), td(par)];
    if (i < 0) return h(n + 1 === next ? "tr.current" : "tr", {}, ...start, td(), td(), td(), td());
    const { score, mulligans } = holes[i];
    const ring = ["under", "level", "over"][Math.sign(score - par) + 1];
    const marked = h("td", {}, h(`b.${ring}`, {}, figure(score)));
    const rest = [running(holes.slice(0, i + 1)), td(mulligans || ""), td(bests[i] ?? "–")];
    return h("tr", {}, ...start, marked, ...rest);
  });
  const best = bests.includes(undefined) ? "–" : bests.reduce((a, b) => a + b, 0);
  const sums = holes.length
    ? [td(total(holes)), running(holes), td(mulligansIn(holes)), td(best)]
    : [td(), td(), td(), td()];
  return [
    h(
      "table.scorecard",
      {},
      h("thead", {}, h("tr", {}, ...HEADS.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Out"), td(par * HOLES), ...sums)),
    ),
    h(
      "p.fine",
      {},
      cause
        ? `No best scores just now. ${cause}`
        : "Rings are under par, boxes over. Best is what the solver scores, knowing the stock’s order.",
    ),
  ];
}
