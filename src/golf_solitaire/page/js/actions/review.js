/** The review of a game: its story, turn by turn, and the chains of its lessons. */

import { turnsTold } from "../game/coaching.js";
import { movesMade } from "../game/game.js";
import { playsOf } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { percent } from "../language/formats.js";
import { cardDrawn, lessonShown } from "../state/lessons.js";
import { need } from "../state/needs.js";
import { playing, positionShown } from "../state/state.js";
import { chainInCards, faultAloud, headlineOf, remarksOn } from "../words/coach.js";
import { overview } from "../words/phrases.js";
import { keepReview } from "./findings.js";
import { cancel, request } from "./requests.js";
import { announce, notify } from "./say.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Line} from "../game/game.js"
 * @import {State, Viewing} from "../state/state.js"
 */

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
  return request(announce({ ...state, viewing, sheet: null }, words("review.waiting")), {
    ...need("review", deal.deal, moves),
    scope: "viewer",
    onAnswer(later, /** @type {Review} */ review) {
      const kept = keepReview(later, deal.deal, moves, review);
      const [first] = turnsTold(review);
      const opened = { ...kept, viewing: { ...viewing, review } };
      const next = first === undefined ? showAllTurns(opened) : showTurn(opened, first);
      return announce(next, `${headlineOf(review)} ${next.announcement?.text}`);
    },
    onFault: (later, cause) => notify({ ...later, viewing: null }, cause),
  });
}

/**
 * Puts the start of a turn on the table.
 * @param {State} state
 * @param {number} wanted A place among the review's turns. The nearest stands in for one too far.
 * @param {boolean} listing The panel lists all the turns, in place of this one's lesson.
 * @returns {State}
 */
export function showTurn(state, wanted, listing = false) {
  const { review } = state.viewing ?? {};
  if (!state.viewing || !review?.turns.length) return state;
  const turn = Math.max(0, Math.min(wanted, review.turns.length - 1));
  const { start, chains, odds } = review.turns[turn];
  const viewing = { ...state.viewing, turn, cursor: start, listing, chain: undefined };
  const next = { ...cancel(state, "viewer"), viewing };
  const [position, lesson] = [positionShown(next), lessonShown(viewing)];
  const title = words(lesson?.praised ? "aloud.best" : "aloud.turn", { turn: turn + 1 });
  if (lesson?.fault) return announce(next, `${title} ${faultAloud(position, lesson)}`);
  const played = chainInCards(position, chains.played);
  const made = words("aloud.played", { played, chance: percent(odds.played) });
  return announce(next, `${title} ${made} ${remarksOn(review, turn, cardDrawn(viewing))}`);
}

/**
 * The graph, and the list of all the turns.
 * @param {State} state
 * @returns {State}
 */
export function showAllTurns(state) {
  if (!state.viewing?.review) return state;
  const viewing = { ...state.viewing, listing: true, chain: undefined };
  return announce({ ...cancel(state, "viewer"), viewing }, words("aloud.all"));
}

/**
 * Plays one of the lesson's chains on the table, up to its draw. Asked again, it puts the cards back.
 * @param {State} state
 * @param {"played" | "better"} name
 * @returns {State}
 */
export function showChain(state, name) {
  const { viewing } = state;
  const lesson = viewing && lessonShown(viewing);
  if (!viewing || !lesson) return state;
  if (viewing.chain?.name === name) {
    const back = { ...cancel(state, "viewer"), viewing: { ...viewing, chain: undefined } };
    return announce(back, `${words("aloud.before")} ${overview(positionShown(back))}`);
  }
  const moves = movesMade(viewing) + playsOf(lesson.chains[name]);
  /** @type {(now: State, cursor: number) => State} */
  const playFrom = (now, cursor) => {
    const chain = { deal: viewing.deal, moves, cursor, name };
    const next = { ...cancel(now, "viewer"), viewing: { ...viewing, chain } };
    if (cursor === moves.length) {
      return announce(next, `${words("aloud.after")} ${overview(positionShown(next))}`);
    }
    const onAnswer = (/** @type {State} */ later) => playFrom(later, cursor + 1);
    return request(next, { ...need("beats", 1), scope: "viewer", onAnswer });
  };
  return playFrom(state, viewing.cursor);
}
