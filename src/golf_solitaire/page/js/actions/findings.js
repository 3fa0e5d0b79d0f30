/** Writes into the record what the engine has made of finished games. */

import { playsOfDeal, withPlays } from "../record/record.js";
import { skillIn, unsolvedIn } from "../record/skill.js";
import { playsToMatch, playsToReview } from "../state/ahead.js";
import { need, outcomeOf } from "../state/needs.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Play} from "../record/play.js"
 * @import {State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {Play[]} plays
 * @returns {State}
 */
const amend = (state, plays) =>
  plays.length ? { ...state, record: withPlays(state.record, plays) } : state;

/**
 * Takes in the answers that were worked out ahead.
 * @param {State} state
 */
export function keepFindings(state) {
  const reviewed = playsToReview(state).flatMap((play) => {
    const review = outcomeOf(state, need("review", play.deal, play.moves)).answer;
    return review ? { ...play, skill: skillIn(review) } : [];
  });
  const matched = playsToMatch(state).flatMap((play) => {
    const game = outcomeOf(state, need("caddie", play.deal)).answer;
    return game ? { ...play, caddie: game.score } : [];
  });
  const next = amend(state, [...reviewed, ...matched]);
  return matched.length ? { ...next, matched: state.matched + 1 } : next;
}

/**
 * An older game gets its accuracy when the player reviews it.
 * @param {State} state
 * @param {string} code
 * @param {string} moves
 * @param {Review} review
 */
export function keepReview(state, code, moves, review) {
  const plays = playsOfDeal(state.record, code).filter(
    (play) => play.moves === moves && play.score !== null && !play.skill,
  );
  return amend(
    state,
    plays.map((play) => ({ ...play, skill: skillIn(review) })),
  );
}

/**
 * Any mistake of the player's in this position stops coming back.
 * @param {State} state
 * @param {string} code
 * @param {string} moves
 */
export function keepSolved(state, code, moves) {
  const here = unsolvedIn(state.record).filter(({ key }) => key === `${code} ${moves}`);
  return amend(
    state,
    here.map(({ play, at }) => ({ ...play, solved: [at] })),
  );
}
