/** A course's own sheet: what it teaches and what its stars are for, and afterwards how it went. */

import { courseById, coursesIn } from "../courses/courses.js";
import { courseAfter, isOver, STARS, standingIn, starsOf, totalsOf } from "../courses/visits.js";
import { courseTitle, matchStanding, ruleText } from "../courses/words.js";
import { rulesOf } from "../game/codes.js";
import { dealOf } from "../game/deals.js";
import { together, words } from "../language/catalogue.js";
import { STEPS } from "../record/stamps.js";
import { button, h, icon } from "../views/dom.js";
import { rulesLine, rulesTitle } from "../words/phrases.js";
import { aboutRival, rivalTitle } from "../words/rivals.js";
import { engineTrouble, matchCard, star, stars, stepName } from "./course-parts.js";
import { isWholeMethod, ranking, ruleList } from "./method.js";
import { caption } from "./parts.js";
import { setting } from "./settings.js";
import { tour } from "./tour.js";

/**
 * @import {Course} from "../courses/courses.js"
 * @import {Star, Visit} from "../courses/visits.js"
 * @import {State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/** @type {SheetView} */
export function course(state, sheet, act) {
  const shown = courseById(state, sheet.course);
  if (!shown) return tour(state, sheet, act);
  const courses = coursesIn(state);
  const { last } = standingIn(state, shown);
  const place = state.game.course;
  const isJustOver = last && isOver(last) && place?.id === shown.id && place.visit === last.visit;
  return [
    words("tour.course", { number: courses.indexOf(shown) + 1, courses: courses.length }),
    ...(isJustOver && !state.viewing
      ? result(state, shown, last, act)
      : preview(state, shown, act)),
  ];
}

/**
 * @param {State} state
 * @param {Course} shown
 * @param {Act} act
 */
function preview(state, shown, act) {
  const { last, underWay } = standingIn(state, shown);
  const [rules, trouble] = [rulesOf(shown.rules), engineTrouble(state)];
  const start =
    last && underWay
      ? words("tour.resume", { step: stepName(last) })
      : words(last ? "tour.again" : "tour.start");
  return [
    h(
      "div.course-head",
      {},
      h("h3", {}, courseTitle(shown)),
      h("p", {}, words(`course.${shown.id}.line`)),
    ),
    shown.teaches && h("p.intro.stated", {}, ruleText(shown.teaches, shown)),
    ranking(shown),
    h(
      "ul.plan",
      {},
      h("li", {}, icon("puzzle"), caption(words("tour.plan.drills"))),
      h(
        "li",
        {},
        icon("flag"),
        caption(
          words("tour.plan.match", { rival: rivalTitle(shown.rival) }),
          aboutRival(shown.rival),
        ),
      ),
      shown.rules !== "W" &&
        h(
          "li",
          {},
          icon("deal"),
          caption(words("tour.plan.rules", { rules: rulesTitle(rules) }), rulesLine(rules)),
        ),
    ),
    goals(state, shown, underWay ? last : undefined, act),
    trouble && h("p.trouble", {}, together(trouble, words("tour.no_engine"))),
    h(
      "div.onward",
      {},
      button(start, () => act.playCourse(shown.id), "primary"),
    ),
  ];
}

/**
 * @param {State} state
 * @param {Course} shown
 * @param {Visit} visit
 * @param {Act} act
 */
function result(state, shown, visit, act) {
  const next = courseAfter(state, shown);
  return [
    h(
      "div.course-head.outcome",
      {},
      stars(standingIn(state, shown).stars.length),
      h("h3", {}, matchStanding(visit)),
      h("p", {}, courseTitle(shown)),
    ),
    matchCard(shown, visit),
    goals(state, shown, visit, act),
    shown.teaches &&
      isWholeMethod(shown.uses) &&
      h("div.group", {}, setting(state, "markSnags", act)),
    shown.teaches && h("div", {}, h("h3", {}, words("tour.so_far")), ...ruleList(shown)),
    h("div.actions", {}, button(words("tour.leave"), act.leaveTour)),
    h(
      "div.onward",
      {},
      button(words("tour.again"), () => act.playCourse(shown.id)),
      next
        ? button(words("tour.next_course"), () => act.openCourse(next.id), "primary")
        : button(words("tour.map"), () => act.openSheet("tour"), "primary"),
    ),
  ];
}

/**
 * The three stars: what each is for, and how it stands.
 * @param {State} state
 * @param {Course} shown
 * @param {Visit | undefined} visit
 * @param {Act} act
 */
function goals(state, shown, visit, act) {
  const earned = standingIn(state, shown).stars;
  const broken = visit && isOver(visit) && visit.holes.find(({ faults }) => faults);
  const items = STARS.map((name) => {
    const has = earned.includes(name);
    const missed = !has && visit && isOver(visit) && whyNot(state, name, visit);
    const isOld = has && visit && isOver(visit) && !starsOf(visit)[name];
    const line = missed || words(isOld ? "tour.star.earlier" : `tour.star.${name}.line`);
    return h(
      "li",
      {},
      star(has),
      h("span.sr", {}, words(has ? "tour.star.earned" : "tour.star.open")),
      caption(words(`tour.star.${name}`), line),
      name === "rules" &&
        broken &&
        button(words("review.name"), () =>
          act.openReview({
            deal: dealOf(broken.deal),
            moves: broken.moves,
            cursor: broken.moves.length,
          }),
        ),
    );
  });
  return h("ul.goals.group", { "aria-label": words("tour.goals") }, ...items);
}

/**
 * @param {State} state
 * @param {Star} name One that the visit didn't earn.
 * @param {Visit} visit
 */
function whyNot(state, name, visit) {
  const { drills, holes } = visit;
  if (name === "drills") {
    return words("tour.star.drills.count", { right: drills.filter(Boolean).length, drills: STEPS });
  }
  if (name === "match") {
    const { margin = 0 } = totalsOf(visit);
    return words(margin > 0 ? "tour.star.match.helped" : "tour.star.match.line");
  }
  const broken = holes.find(({ faults }) => faults);
  if (broken) return words("tour.star.rules.broken", { number: broken.number });
  return engineTrouble(state) ?? words("tour.star.rules.waiting");
}
