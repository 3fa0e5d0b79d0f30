/** Writes into the record what the engine has made of finished games. */

import { playsWhere, withPlays } from "../record/record.js";
import { skillIn, unsolvedIn } from "../record/skill.js";
import { holesToMatch, playsToJudge } from "../state/ahead.js";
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
  const plays = [...playsToJudge(state), ...holesToMatch(state)].flatMap((play) => {
    const review = outcomeOf(state, need("review", play.deal, play.moves)).answer;
    const game = outcomeOf(state, need("caddie", play.deal)).answer;
    return [
      ...(review && !play.skill ? [{ ...play, skill: skillIn(review) }] : []),
      ...(game && play.caddie === undefined ? [{ ...play, caddie: game.score }] : []),
    ];
  });
  return amend(state, plays);
}

/**
 * An older game gets its accuracy when the player reviews it.
 * @param {State} state
 * @param {string} code
 * @param {string} moves
 * @param {Review} review
 */
export function keepReview(state, code, moves, review) {
  const plays = playsWhere(
    state.record,
    (play) => play.deal === code && play.moves === moves && play.score !== null && !play.skill,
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
