/** Writes into the record how a mined or linked puzzle went. */

import { withTries } from "../record/puzzles.js";
import { playsOfDeal } from "../record/record.js";

/**
 * @import {Level} from "../game/coaching.js"
 * @import {State} from "../state/state.js"
 */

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
