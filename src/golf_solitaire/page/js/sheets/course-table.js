/** A course on the table: the marks on its cards, and what goes with a hole. */

import { snagsIn } from "../courses/counts.js";
import { courseById, drillShown } from "../courses/courses.js";
import { isOver, totalsOf, visitAt } from "../courses/visits.js";
import { matchStanding, snagsAloud } from "../courses/words.js";
import { isFinished } from "../game/game.js";
import { COLUMNS, outcome, scoreOf } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { showsEnding } from "../state/needs.js";
import { positionShown } from "../state/state.js";
import { button, byId, changes, h, patch } from "../views/dom.js";
import { aside } from "../views/ending.js";
import { ruleTitle } from "../words/coach.js";
import { inCards, standing } from "../words/ending.js";
import { engineTrouble, matchCard } from "./course-parts.js";
import { drillPanel, isExplained, ruleShown } from "./drill.js";
import { inOrder } from "./method.js";

/**
 * @import {Course} from "../courses/courses.js"
 * @import {Visit} from "../courses/visits.js"
 * @import {State} from "../state/state.js"
 * @import {CourseParts} from "../views/screen.js"
 */

const isNewDrill = changes();

/**
 * The course whose hole is on the table, if nothing is laid over it.
 * @param {State} state
 */
function holeShown(state) {
  const { course: place } = state.game;
  if (!place || state.viewing || state.practice) return undefined;
  const course = courseById(state, place.id);
  return course && { course, hole: place.hole, visit: visitAt(state, place) };
}

/**
 * @param {State} state
 * @param {Act} act
 * @returns {CourseParts}
 */
export function courseOnTable(state, act) {
  const [{ viewing }, shown] = [state, drillShown(state)];
  if (viewing && shown) {
    const isCounted = ruleShown(state, shown) === "dig" && isExplained(state, shown);
    const snags = isCounted ? snagsIn(positionShown(state)) : [];
    const tags = snags.flatMap(({ length }, i) => (length ? [[COLUMNS[i], String(length)]] : []));
    const panel = drillPanel(state, viewing, shown, act);
    return { title: words("tour.title"), panel, tags: Object.fromEntries(tags) };
  }
  const { course, visit, hole = 0 } = holeShown(state) ?? {};
  if (!course || !visit) return {};
  const { own, rival = "…" } = totalsOf(visit);
  return {
    targets: { "tour.card.you": own, "bar.rival": rival },
    ending: showsEnding(state) ? ending(state, course, visit, hole, act) : undefined,
  };
}

/**
 * What the table has no part of its own for: the marks on the cards, and a hole's rules. Snags are
 * marked throughout the Tour, and elsewhere by a setting.
 * @param {State} state
 * @param {Act} act
 */
export function drawCourse(state, act) {
  const [shown, course, position] = [
    drillShown(state),
    holeShown(state)?.course,
    positionShown(state),
  ];
  const hasSnags = shown || course || state.settings.markSnags;
  const heard = !shown && hasSnags && h("p.sr", {}, snagsAloud(position));
  patch(byId("course"), course && !isFinished(state.game) && reminder(course, act), heard);
  if (isNewDrill(shown?.place) && shown) byId("viewer").querySelector("section")?.focus();
  // The key cards show the drill's own rule, and would distract from any other.
  const hasKeys =
    shown && isExplained(state, shown) && ruleShown(state, shown) === shown.drill.rule;
  mark("data-key-card", hasKeys ? shown.drill.cards : []);
  mark("data-snag", hasSnags ? snagsIn(position).flat() : []);
}

/**
 * Puts an attribute on some cards, and takes it off any others.
 * @param {string} attribute
 * @param {string[]} cards
 */
function mark(attribute, cards) {
  const selector = [`[${attribute}]`, ...cards.map((card) => `[data-card="${card}"]`)].join();
  for (const card of byId("table").querySelectorAll(selector)) {
    card.toggleAttribute(attribute, cards.includes(card.getAttribute("data-card") ?? ""));
  }
}

/**
 * @param {Course} course
 * @param {Act} act
 */
const reminder = (course, act) =>
  h(
    "div.reminder",
    {},
    h(
      inOrder("titles", course.uses),
      {},
      ...course.uses.map((rule) => h("li", {}, ruleTitle(rule))),
    ),
    h(
      "div.actions",
      {},
      button(words("tour.method"), () => act.openSheet("method", { course: course.id })),
      button(words("tour.leave"), act.leaveTour),
    ),
  );

/**
 * @param {State} state
 * @param {Course} course
 * @param {Visit} visit
 * @param {number} number The hole's.
 * @param {Act} act
 */
function ending(state, course, visit, number, act) {
  const hole = visit.holes.find((one) => one.number === number);
  if (!hole) return undefined;
  const position = positionShown(state);
  const side = hole.rival === undefined ? "played" : standing(hole.rival - hole.score);
  const remarks = together(
    scoreOf(position) !== hole.score && words("ending.stands", { score: hole.score }),
    (hole.rival === undefined && engineTrouble(state)) || (!isOver(visit) && matchStanding(visit)),
  );
  const score = scoreOf(position);
  const own = isOver(visit) ? words("ending.last_hole", { score }) : inCards("you", score);
  const headline = isOver(visit) ? matchStanding(visit) : words(`tour.hole.${side}`, { number });
  return h(
    "section.panel.result.hole",
    { "data-result": outcome(position), "aria-labelledby": "verdict" },
    h(
      "div.summary",
      {},
      h("h2", { id: "verdict" }, headline),
      h("p", {}, h("b", {}, own), remarks && " · ", remarks),
      matchCard(course, visit),
    ),
    h(
      "div.onwards",
      {},
      isOver(visit)
        ? button(words("tour.to_stars"), () => act.openCourse(course.id), "primary")
        : button(words("ending.next_hole"), () => act.playCourse(course.id), "primary"),
      h(
        "div.asides",
        {},
        aside("review", act.openReview),
        aside("watch", () => act.watchRival(course.rival, hole.deal)),
        aside("leave", act.leaveTour),
      ),
    ),
  );
}
