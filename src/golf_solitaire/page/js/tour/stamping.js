/** Stamps what the player has done on the Tour, and what the engine has since made of it. */

import { courseById, drillShown, teesOf } from "../courses/courses.js";
import { visitAt, visitsIn } from "../courses/visits.js";
import { findPlay } from "../record/record.js";
import { withStamps } from "../record/stamps.js";
import { need, outcomeOf } from "../state/needs.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Deed} from "../record/stamps.js"
 * @import {Need} from "../state/needs.js"
 * @import {State} from "../state/state.js"
 * @typedef {{id: string, visit: number, number: number}} Place
 */

/**
 * @param {State} state
 * @param {Place} place
 * @param {Deed} deed
 * @returns {State}
 */
export const stamp = (state, { id: course, visit, number }, deed) => ({
  ...state,
  stamps: withStamps(state.stamps, [{ course, visit, number, ...deed }]),
});

/**
 * Asking for the answer is a wrong try.
 * @param {State} state
 */
function withFirstTry(state) {
  const { place, puzzle } = drillShown(state) ?? {};
  if (!place?.number || !puzzle?.attempt) return state;
  if (visitAt(state, place)?.drills[place.number - 1] !== undefined) return state;
  return stamp(state, place, { kind: "tried", right: puzzle.attempt.tried?.fault === false });
}

/**
 * A hole's first finish is its score.
 * @param {State} state
 */
function withFirstFinish(state) {
  const { id, deal: cards, course: at } = state.game;
  const play = at && findPlay(state.record, id, cards.deal);
  const course = courseById(state, at?.id);
  if (!at || !course || !play || play.score === null) return state;
  if (visitAt(state, at)?.holes.some(({ number }) => number === at.hole)) return state;
  const [{ deal, moves, assisted }, place] = [play, { ...at, number: at.hole }];
  const played = stamp(state, place, { kind: "played", deal, moves, assisted });
  const score = teesOf(course, at.visit).find((tee) => tee.deal === deal)?.rival;
  return score === undefined ? played : stamp(played, place, { kind: "matched", deal, score });
}

/**
 * What finished holes still lack, however long ago their page was closed.
 * @param {State} state
 * @returns {{place: Place, wanted: Need, deedOf: (answer: any) => Deed}[]}
 */
const awaited = (state) =>
  visitsIn(state.stamps).flatMap(({ course: id, visit, holes }) => {
    const course = courseById(state, id);
    if (!course) return [];
    return holes.flatMap(({ number, deal, moves, rival, faults }) => {
      const place = { id, visit, number };
      /** @type {(game: {score: number}) => Deed} */
      const matched = ({ score }) => ({ kind: "matched", deal, score });
      /** @type {(review: Review) => Deed} */
      const reviewed = ({ turns }) => ({
        kind: "reviewed",
        faults: turns.filter(({ fault, rule }) => fault && rule && course.uses.includes(rule))
          .length,
      });
      return [
        rival === undefined && {
          place,
          wanted: need("rival", course.rival, deal),
          deedOf: matched,
        },
        faults === undefined && { place, wanted: need("review", deal, moves), deedOf: reviewed },
      ].flatMap((one) => one || []);
    });
  });

/** @param {State} state */
export const needsOfStamps = (state) => awaited(state).map(({ wanted }) => wanted);

/**
 * Only the whole record can tell whether a try or a finish is the first.
 * @param {State} state
 */
export function withStampsDue(state) {
  if (!state.whole) return state;
  const done = withFirstFinish(withFirstTry(state));
  return awaited(done).reduce((now, { place, wanted, deedOf }) => {
    const { answer } = outcomeOf(now, wanted);
    return answer ? stamp(now, place, deedOf(answer)) : now;
  }, done);
}
