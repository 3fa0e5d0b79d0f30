/** What the Tour's screens share: stars, a match's scorecard, and the steps of a course. */

import { NUMBERS, STARS, totalsOf } from "../courses/visits.js";
import { words } from "../language/catalogue.js";
import { figure } from "../language/formats.js";
import { STEPS } from "../record/stamps.js";
import { h, icon } from "../views/dom.js";
import { rivalTitle } from "../words/rivals.js";

/**
 * @import {Course} from "../courses/courses.js"
 * @import {Visit} from "../courses/visits.js"
 * @import {State} from "../state/state.js"
 */

/** @param {boolean} earned */
export const star = (earned) => h(earned ? "span.star.earned" : "span.star", {}, icon("star"));

/** @param {number} count */
export const stars = (count) =>
  h(
    "span.stars",
    { role: "img", "aria-label": words("tour.stars", { earned: count, most: STARS.length }) },
    ...STARS.map((_, i) => star(i < count)),
  );

/**
 * Why the engine isn't answering, if it isn't.
 * @param {State} state
 */
export const engineTrouble = ({ answers }) =>
  Object.values(answers).find(({ cause }) => cause)?.cause;

/**
 * @param {Course} course
 * @param {Visit} visit
 */
export function matchCard(course, visit) {
  const { own, rival } = totalsOf(visit);
  const holes = NUMBERS.map((n) => visit.holes.find(({ number }) => number === n));
  const heads = [
    words("round.head.game"),
    ...(visit.lead ? [words("tour.card.lead")] : []),
    ...NUMBERS.map(String),
    words("bar.total"),
  ];
  /** @type {(name: string, lead: number, side: "score" | "rival", total?: number) => HTMLElement} */
  const line = (name, lead, side, total) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      visit.lead > 0 && h("td", {}, String(lead)),
      ...holes.map((hole) => {
        const isLower = hole && hole[side] === Math.min(hole.score, hole.rival ?? Number.NaN);
        const look = isLower && hole.score !== hole.rival ? "span.lower" : "span";
        return h("td", {}, hole && h(look, {}, figure(hole[side] ?? "…")));
      }),
      h("td", {}, h("b", {}, figure(total ?? "…"))),
    );
  return h(
    "table",
    { class: "match" },
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
    h(
      "tbody",
      {},
      line(words("tour.card.you"), 0, "score", own),
      line(rivalTitle(course.rival), visit.lead, "rival", rival),
    ),
  );
}

/**
 * The name of what a visit has next.
 * @param {Visit} visit One that is under way.
 */
export function stepName({ next }) {
  if (next > STEPS) return words("title.hole", { number: next - STEPS, games: STEPS });
  return next ? words("tour.drill", { number: next, drills: STEPS }) : words("tour.example");
}
