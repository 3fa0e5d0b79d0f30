/** The review of a game, and the chains of its lessons. */

import { FAULTS, faultsIn } from "../game/coaching.js";
import { movesMade } from "../game/game.js";
import { playsOf } from "../game/position.js";
import { need } from "../state/needs.js";
import { playing, positionShown } from "../state/state.js";
import { verdictOn } from "../words/commentary.js";
import { overview } from "../words/phrases.js";
import { keepReview } from "./findings.js";
import { cancel, request } from "./requests.js";
import { announce, notify } from "./say.js";
import { goToMove } from "./stepping.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Line} from "../game/game.js"
 * @import {State, Viewing} from "../state/state.js"
 */

/**
 * The costliest mistake or, with none, the first move that is worth a word.
 * @param {Review} review
 */
function firstToShow({ costliest, moves, lost_at }) {
  const noted = moves.findIndex(({ grade }) => FAULTS.includes(grade) || grade === "great");
  return costliest[0] ?? lost_at ?? Math.max(0, noted);
}

/**
 * By default, of the game on the table.
 * @param {State} state
 * @param {Line} line
 * @returns {State}
 */
export function openReview(state, line = playing(state)) {
  const [{ deal }, moves] = [line, movesMade(line)];
  /** @type {Viewing} */
  const viewing = { purpose: "review", deal, moves, cursor: moves.length };
  return request(announce({ ...state, viewing, sheet: null }, "Reviewing the game."), {
    ...need("review", deal.deal, moves),
    scope: "viewer",
    onAnswer(later, /** @type {Review} */ review) {
      const kept = keepReview(later, deal.deal, moves, review);
      const accuracy = review.accuracy === null ? "" : `Accuracy ${review.accuracy}. `;
      const opened = { ...kept, viewing: { ...viewing, review } };
      return goToMove(opened, firstToShow(review), accuracy + verdictOn(review));
    },
    onFault: (later, cause) => notify({ ...later, viewing: null }, cause),
  });
}

/**
 * Or the next move that wasted strokes, or a last chance. After the last comes the first.
 * @param {State} state
 */
export function nextMistake(state) {
  const { review, cursor = 0 } = state.viewing ?? {};
  const places = review ? faultsIn(review) : [];
  return places.length ? goToMove(state, places.find((at) => at > cursor) ?? places[0]) : state;
}

/**
 * Plays one of the lesson's chains on the table, up to its draw. Asked again, it puts the cards back.
 * @param {State} state
 * @param {"played" | "better"} name
 * @returns {State}
 */
export function showChain(state, name) {
  const { viewing } = state;
  if (!viewing?.lesson) return state;
  if (viewing.chain?.name === name) {
    const back = { ...cancel(state, "viewer"), viewing: { ...viewing, chain: undefined } };
    return announce(back, `Before the chain. ${overview(positionShown(back))}`);
  }
  const moves = movesMade(viewing) + playsOf(viewing.lesson[name]);
  /** @type {(now: State, cursor: number) => State} */
  const playFrom = (now, cursor) => {
    const chain = { deal: viewing.deal, moves, cursor, name };
    const next = { ...cancel(now, "viewer"), viewing: { ...viewing, chain } };
    if (cursor === moves.length) {
      return announce(next, `The chain stops here. ${overview(positionShown(next))}`);
    }
    const onAnswer = (/** @type {State} */ later) => playFrom(later, cursor + 1);
    return request(next, { ...need("beats", 1), scope: "viewer", onAnswer });
  };
  return playFrom(state, viewing.cursor);
}
