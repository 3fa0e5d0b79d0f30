/** The Tour's actions: the way through a course. They load with the menu. */

import { notify } from "../actions/say.js";
import { openCourse } from "../actions/sheets.js";
import { courseById, drillShown, teesOf } from "../courses/courses.js";
import { standingIn } from "../courses/visits.js";
import { shortened } from "../game/codes.js";
import { causeOf, GolfError } from "../game/errors.js";
import { words } from "../language/catalogue.js";
import { hasSeen } from "../record/record.js";
import { STEPS } from "../record/stamps.js";
import { openDrill, trace, withRuleApplied } from "./drills.js";
import { leaveTour, openHole, withMatchAloud } from "./holes.js";
import { needsOfStamps, stamp, withStampsDue } from "./stamping.js";

/**
 * @import {Course} from "../courses/courses.js"
 * @import {State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {string} id
 */
function knownCourse(state, id) {
  const course = courseById(state, id);
  if (course) return course;
  throw new GolfError(words(id ? "tour.unknown" : "tour.unnamed", { name: shortened(id) }));
}

/**
 * The visit after the last, or a later one if the player has seen any of that one's deals.
 * @param {State} state
 * @param {Course} course
 * @param {number} last
 */
function unseenVisit({ record }, course, last) {
  let visit = last + 1;
  while (teesOf(course, visit).some(({ deal }) => hasSeen(record, "", deal))) visit += 1;
  return visit;
}

/**
 * Goes on with the visit that is under way, or begins another.
 * @param {State} state
 * @param {string} id
 * @returns {State}
 */
function playCourse(state, id) {
  const course = knownCourse(state, id);
  const { last, underWay } = standingIn(state, course);
  if (!last || !underWay) {
    const place = { id, visit: unseenVisit(state, course, last?.visit ?? 0), number: 0 };
    return playCourse(stamp(state, place, { kind: "begun", lead: course.lead }), id);
  }
  if (last.next > STEPS) return openHole(state, course, last.visit, last.next - STEPS);
  // Closing a drill should lead to the player's own game, and not to another course's hole.
  const under = state.game.course && !state.viewing ? leaveTour(state) : state;
  return openDrill(under, course, last.visit, last.next);
}

/**
 * From the example or a drill to whatever the course has next.
 * @param {State} state
 */
function passDrill(state) {
  const { place } = drillShown(state) ?? {};
  return place ? playCourse(stamp(state, place, { kind: "passed" }), place.id) : state;
}

/**
 * A link shows what the course is about. In the middle of its drills, as after a reload, it goes on.
 * @param {State} state
 * @param {string} id
 */
function follow(state, id) {
  const { last } = standingIn(state, knownCourse(state, id));
  return state.whole && last && last.next <= STEPS ? playCourse(state, id) : openCourse(state, id);
}

/**
 * @param {State} before
 * @param {State} after
 * @returns {State}
 */
function settle(before, after) {
  // A reset, here or in another tab, ends the drill on the table.
  const isErased = before.stamps.length > after.stamps.length && drillShown(after);
  const stamped = withStampsDue(isErased ? { ...after, viewing: null } : after);
  const state = withMatchAloud(before, withRuleApplied(before, stamped));
  // A course's link leaves the address with its sheet, so that a reload doesn't open that again.
  const isSpent = before.sheet && !state.sheet && state.link.startsWith("?course=");
  return isSpent ? { ...state, link: "" } : state;
}

/**
 * Only now can the link that the page was opened by be checked.
 * @param {State} state
 * @param {Course[]} courses
 * @returns {State}
 */
function takeCourses(state, courses) {
  const ready = { ...state, tour: { courses, follow, trace, settle, needs: needsOfStamps } };
  if (state.sheet?.name !== "course" || !state.link.startsWith("?course=")) return ready;
  try {
    return follow(ready, state.sheet.course ?? "");
  } catch (error) {
    return notify({ ...ready, sheet: null }, causeOf(error));
  }
}

export const TOUR_ACTIONS = { takeCourses, playCourse, passDrill, leaveTour };
