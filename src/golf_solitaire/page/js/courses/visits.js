/**
 * Visits to the courses and their stars, worked out from the stamps. More stamps can only ever
 * give more stars, so none is taken back when records merge.
 */

import { dealOf } from "../game/deals.js";
import { positionAfter, scoreOf } from "../game/position.js";
import { remembered } from "../game/remembered.js";
import { STEPS } from "../record/stamps.js";
import { coursesIn } from "./courses.js";

/**
 * @import {Stamp} from "../record/stamps.js"
 * @import {State} from "../state/state.js"
 * @import {Course} from "./courses.js"
 *
 * @typedef {object} Hole A hole's first finish.
 * @property {number} number
 * @property {string} deal
 * @property {string} moves
 * @property {number} score
 * @property {boolean} assisted
 * @property {number} [rival] The rival's score, once it is known.
 * @property {number} [faults] How many broke a rule of the course, once the hole is reviewed.
 *
 * @typedef {object} Visit
 * @property {string} course
 * @property {number} visit
 * @property {number} lead The player's head start.
 * @property {number} next What to do next: 0 is the example, 1 to 3 are the drills, 4 to 6 are the
 *   holes, and 7 is nothing.
 * @property {(boolean | undefined)[]} drills Whether each was right at the first try.
 * @property {Hole[]} holes Those that are finished.
 *
 * @typedef {typeof STARS[number]} Star
 */

export const STARS = /** @type {const} */ (["drills", "match", "rules"]);
export const NUMBERS = Array.from({ length: STEPS }, (_, i) => i + 1);

/**
 * @template {Stamp["kind"]} K
 * @param {Stamp[]} stamps
 * @param {K} kind
 * @param {number} [number]
 */
const ofKind = (stamps, kind, number) =>
  /** @type {(Stamp & {kind: K})[]} */ (
    stamps.filter((one) => one.kind === kind && (number ?? one.number) === one.number)
  );

/**
 * If two devices have each finished a hole, one without help stands, and then the better.
 * @param {Stamp[]} stamps Of one visit.
 * @param {number} number
 * @returns {Hole[]} One or none.
 */
function holeIn(stamps, number) {
  const counts = ofKind(stamps, "reviewed", number).map(({ faults }) => faults);
  const faults = counts.length ? Math.min(...counts) : undefined;
  const finishes = ofKind(stamps, "played", number).map(({ deal, moves, assisted }) => {
    const rival = ofKind(stamps, "matched", number).find((one) => one.deal === deal)?.score;
    const score = scoreOf(positionAfter(dealOf(deal), moves));
    return { number, deal, moves, score, assisted, rival, faults };
  });
  return finishes.sort((a, b) => +a.assisted - +b.assisted || a.score - b.score).slice(0, 1);
}

/**
 * @param {Stamp[]} stamps Of one visit.
 * @returns {Visit}
 */
function visitOf(stamps) {
  const holes = NUMBERS.flatMap((number) => holeIn(stamps, number));
  const passed = Math.max(0, ...ofKind(stamps, "passed").map(({ number }) => number + 1));
  const unplayed = NUMBERS.find((n) => holes.every(({ number }) => number !== n)) ?? STEPS + 1;
  const tries = NUMBERS.map((number) => ofKind(stamps, "tried", number));
  return {
    course: stamps[0].course,
    visit: stamps[0].visit,
    lead: Math.max(0, ...ofKind(stamps, "begun").map(({ lead }) => lead)),
    next: holes.length ? STEPS + unplayed : passed,
    drills: tries.map((first) => (first.length ? first.some(({ right }) => right) : undefined)),
    holes,
  };
}

/** A course's earlier visits come first. */
export const visitsIn = remembered((/** @type {Stamp[]} */ stamps) => {
  /** @type {Map<string, Stamp[]>} */
  const groups = new Map();
  for (const stamp of stamps) {
    const key = `${stamp.course} ${stamp.visit}`;
    if (!groups.get(key)?.push(stamp)) groups.set(key, [stamp]);
  }
  return [...groups.values()].map(visitOf).sort((a, b) => a.visit - b.visit);
});

/**
 * @param {State} state
 * @param {string} id A course's.
 */
export const visitsTo = ({ stamps }, id) => visitsIn(stamps).filter(({ course }) => course === id);

/**
 * The visit that a drill or a hole is part of.
 * @param {State} state
 * @param {{id: string, visit: number}} place
 */
export const visitAt = (state, { id, visit }) =>
  visitsTo(state, id).find((one) => one.visit === visit);

/** @param {Visit} visit */
export const isOver = ({ holes }) => holes.length === STEPS;

/**
 * The totals of the finished holes. The rival's has the player's head start added, and it and the
 * margin wait for all its scores.
 * @param {Visit} visit
 * @returns {{own: number, rival?: number, margin?: number}}
 */
export function totalsOf({ holes, lead }) {
  const own = holes.reduce((sum, { score }) => sum + score, 0);
  const rival = holes.reduce((sum, hole) => sum + (hole.rival ?? Number.NaN), lead);
  return Number.isNaN(rival) ? { own } : { own, rival, margin: rival - own };
}

/**
 * @param {Visit} visit
 * @returns {Record<Star, boolean>}
 */
export function starsOf(visit) {
  const [{ drills, holes }, { margin = 0 }] = [visit, totalsOf(visit)];
  return {
    drills: drills.every(Boolean),
    match: isOver(visit) && margin > 0 && holes.every(({ assisted }) => !assisted),
    rules: isOver(visit) && holes.every(({ faults }) => faults === 0),
  };
}

/**
 * How a course stands. Each star may have been earned on another visit.
 * @param {State} state
 * @param {Course} course
 */
export function standingIn(state, { id }) {
  const visits = visitsTo(state, id);
  const last = visits.at(-1);
  return {
    last,
    done: visits.some(isOver),
    underWay: Boolean(last && !isOver(last)),
    stars: STARS.filter((star) => visits.some((visit) => starsOf(visit)[star])),
  };
}

/** @param {State} state */
export const starsEarned = (state) =>
  coursesIn(state).reduce((sum, course) => sum + standingIn(state, course).stars.length, 0);

/**
 * The first course that is under way, else the first not yet done, else the first short of a star.
 * @param {State} state
 */
export function nextCourse(state) {
  const all = coursesIn(state).map((course) => ({ course, ...standingIn(state, course) }));
  const next =
    all.find(({ underWay, done }) => underWay && !done) ??
    all.find(({ done }) => !done) ??
    all.find(({ stars }) => stars.length < STARS.length);
  return next?.course;
}

/**
 * What follows a course that has just been played: the nearest after it that isn't done.
 * @param {State} state
 * @param {Course} course
 */
export function courseAfter(state, course) {
  const courses = coursesIn(state);
  const i = courses.indexOf(course);
  const others = [...courses.slice(i + 1), ...courses.slice(0, i)];
  return others.find((one) => !standingIn(state, one).done);
}
