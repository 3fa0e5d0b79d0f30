/** The Tour's courses, as tools/courses writes them to tour/courses.json. */

import { rulesOf } from "../game/codes.js";
import { dealOf, labelledDeals } from "../game/deals.js";
import { playsOf, positionAfter } from "../game/position.js";
import { STEPS } from "../record/stamps.js";

/**
 * @import {Rival, Rule} from "../game/coaching.js"
 * @import {State} from "../state/state.js"
 *
 * @typedef {object} Drill A position in which one rule decides between two chains.
 * @property {string} deal
 * @property {string} moves Those that lead to it.
 * @property {Rule} rule
 * @property {string} answer The method's chain, which is also the best.
 * @property {string} tempting
 * @property {number} odds
 * @property {number} temptingOdds
 * @property {string[]} cards Those to point at.
 *
 * @typedef {{deal: string, rival?: number}} Tee A hole's deal, and the rival's score if it is known.
 *
 * @typedef {object} Course
 * @property {string} id A rule's course has the rule's name.
 * @property {string} rules The rule set's letter.
 * @property {Rule | null} teaches
 * @property {Rule[]} uses In order of priority.
 * @property {Rival} rival
 * @property {number} lead The player starts this far ahead.
 * @property {Drill} picture The example.
 * @property {{drills: Drill[], holes: Tee[]}[]} sets One for each visit.
 */

/** @param {State} state */
export const coursesIn = (state) => state.tour?.courses ?? [];

/**
 * @param {State} state
 * @param {string | undefined} id
 */
export const courseById = (state, id) => coursesIn(state).find((course) => course.id === id);

/**
 * Once the sets have run out, the oldest drills come round again.
 * @param {Course} course
 * @param {{visit: number, number: number}} place Number 0 is the example.
 */
export const drillAt = ({ picture, sets }, { visit, number }) =>
  number ? sets[(visit - 1) % sets.length].drills[number - 1] : picture;

/**
 * Once the sets have run out, the deals are random, but the same on every device.
 * @param {Course} course
 * @param {number} visit
 * @returns {Tee[]}
 */
export function teesOf({ id, rules, sets }, visit) {
  if (visit <= sets.length) return sets[visit - 1].holes;
  const deals = labelledDeals(rulesOf(rules), `course ${id} ${visit}`);
  return Array.from({ length: STEPS }, () => ({ deal: deals.next().value.deal }));
}

/**
 * @param {Drill} drill
 * @param {string} chain Played up to its draw.
 */
export const positionIn = ({ deal, moves }, chain = "") =>
  positionAfter(dealOf(deal), moves + playsOf(chain));

/**
 * The example or the drill that is on the table, if any.
 * @param {State} state
 */
export function drillShown(state) {
  const puzzle = state.viewing?.puzzle;
  const course = courseById(state, puzzle?.course?.id);
  if (!puzzle?.course || !course) return undefined;
  return { course, place: puzzle.course, drill: drillAt(course, puzzle.course), puzzle };
}
