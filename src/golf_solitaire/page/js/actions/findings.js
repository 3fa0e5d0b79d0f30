/** Writes into the record what the engine has made of finished games, and of tries at puzzles. */

import { withTries } from "../record/puzzles.js";
import { playsOfDeal, withPlays } from "../record/record.js";
import { skillIn, unsolvedIn } from "../record/skill.js";
import { playsToMatch, playsToReview } from "../state/ahead.js";
import { need, outcomeOf } from "../state/needs.js";

/**
 * @import {Level, Review} from "../game/coaching.js"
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
  const matched = playsToMatch(state).flatMap(({ play, rival, wanted }) => {
    const game = outcomeOf(state, wanted).answer;
    return game ? { ...play, rivals: { [rival]: game.score } } : [];
  });
  return amend(state, [...reviewed, ...matched]);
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

/**
 * For each judged try, and with `right` false when the answer is shown. Only a puzzle's first try
 * and its first solve are kept. The player's own mistakes are left to `keepSolved`, even when a
 * link or a reload has given them a level.
 * @param {State} state
 * @param {{code: string, moves: string, level?: Level | "own"}} puzzle `moves` lead to it.
 * @param {boolean} right
 * @returns {State}
 */
export function keepPuzzle(state, { code, moves, level }, right) {
  const { record, tries, moment } = state;
  const isOwn = playsOfDeal(record, code).some((play) =>
    play.skill?.mistakes.some(({ at, puzzle }) => puzzle && play.moves.slice(0, at) === moves),
  );
  const isKnown = tries.some(
    (one) => one.deal === code && one.moves === moves && (one.right || !right),
  );
  if (!level || level === "own" || isOwn || isKnown) return state;
  const order = Math.max(moment.now, (tries.at(-1)?.order ?? 0) + 1);
  return { ...state, tries: withTries(tries, [{ deal: code, moves, level, order, right }]) };
}
