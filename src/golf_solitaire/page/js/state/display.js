/** What the table shows besides the cards. Each has one source here, so none can overwrite another. */

import { scoreToBeat } from "../game/challenge.js";
import { isFinished, isStarted } from "../game/game.js";
import { DRAW, scoreOf } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { percent } from "../language/formats.js";
import { isTooLate } from "../record/days.js";
import { matchOn } from "../record/matches.js";
import { headlineFor } from "../words/ending.js";
import { dareInWords, howToPlay } from "../words/phrases.js";
import { gameBefore, isPractising } from "./games.js";
import { lessonShown } from "./lessons.js";
import { advice, outcomeOf, showsInvitation, showsOdds } from "./needs.js";
import { playing, positionShown } from "./state.js";

/**
 * @import {Advice} from "../game/coaching.js"
 * @import {Marks, Notice, Request, State, Viewing} from "./state.js"
 */

/**
 * @param {State} state
 * @param {Request["scope"][]} scopes
 */
const waitIn = (state, ...scopes) =>
  state.requests.find(({ scope, slow }) => slow && scopes.includes(scope))?.waiting;

/**
 * The line under the columns.
 * @param {State} state
 * @returns {Notice}
 */
export function noticeShown(state) {
  if (state.notice) return state.notice;
  const waiting = waitIn(state, "position", "dealing", "errand");
  if (waiting || state.arriving) return { text: waiting ?? "" };
  if (state.standing) return state.standing;
  if (state.viewing) return { text: "" };
  const game = playing(state);
  if (!isFinished(game) && isPractising(state, game)) {
    return { text: words("daily.practice") };
  }
  if (isStarted(game)) return { text: "" };
  const isLate = game.daily && isTooLate(game.daily.date, state.moment.today);
  const dare = game.friend && dareInWords(scoreToBeat(game.deal, game.friend));
  const remarks = together(dare, isLate && words("daily.late"));
  return {
    text: remarks || (state.tip || showsInvitation(state) ? "" : howToPlay(positionShown(state))),
  };
}

/**
 * The ending's headline. Against a friend it goes by the player's best game, which a later and
 * worse one leaves standing.
 * @param {State} state
 */
export function headlineShown(state) {
  const [{ deal, friend }, score] = [playing(state), scoreOf(positionShown(state))];
  if (!friend) return headlineFor(score);
  return headlineFor(
    score,
    matchOn(state.record, deal.deal, friend).lead ?? scoreToBeat(deal, friend) - score,
  );
}

/**
 * The headline, where it names a winner.
 * @param {State} state
 */
export const verdictShown = (state) =>
  playing(state).friend || scoreOf(positionShown(state)) <= 0 ? headlineShown(state) : "";

/**
 * Whether the table is asking the player something.
 * @param {State} state
 */
export const hasOffers = ({ notice, standing, invited }) =>
  Boolean(invited || standing || notice?.offers?.length);

/**
 * A tip gives way to whatever the player has asked for, or must answer, and to a notice that says
 * the same.
 * @param {State} state
 */
export const tipShown = (state) =>
  state.hint ||
  (state.tip && state.notice && (state.tip.stays || state.notice.text.includes(state.tip.text))) ||
  hasOffers(state) ||
  state.requests.some(({ slow }) => slow)
    ? null
    : state.tip;

/**
 * The line at the top of the open sheet.
 * @param {State} state
 */
export function sheetNote(state) {
  const note = state.sheet?.note ?? waitIn(state, "dealing", "errand") ?? "";
  if (!state.fault || state.sheet?.name !== "backup") return note;
  return together(note, words("storage.export"));
}

/**
 * With Odds on: how sure they are, or why there are none.
 * @param {State} state
 */
export function oddsNote(state) {
  if (!showsOdds(state)) return "";
  const { answer, cause } = outcomeOf(state, advice(state));
  if (!answer) return cause ?? words("table.odds.waiting");
  return words(answer.exact ? "table.odds.exact" : "table.odds.estimated");
}

/**
 * The move pointed at, and the short text beside each move.
 * @param {State} state
 * @returns {Marks}
 */
export function marksShown(state) {
  const { viewing, hint } = state;
  if (viewing) return marksInViewer(viewing);
  /** @type {Advice | undefined} */
  const known = showsOdds(state) ? outcomeOf(state, advice(state)).answer : undefined;
  if (!known) return hint ?? { move: null, tags: {} };
  const tags = Object.entries(known.odds).map(([move, chance]) => [move, percent(chance)]);
  return { move: hint?.move ?? null, tags: Object.fromEntries(tags), best: known.ranking[0] };
}

/**
 * A chain being played shows its next move. At rest, a lesson shows how the better chain begins,
 * unless both begin alike.
 * @param {Viewing} viewing
 * @returns {Marks}
 */
function marksInViewer(viewing) {
  const [{ cursor, chain }, lesson] = [viewing, lessonShown(viewing)];
  const { played = "", better = "" } = lesson?.chains ?? {};
  const atRest = lesson?.fault && better[0] !== played[0] ? better[0] : null;
  const move = chain ? (lesson?.chains[chain.name][chain.cursor - cursor] ?? null) : atRest;
  return { move, tags: move === DRAW ? { [DRAW]: words("hint.stock") } : {}, best: DRAW };
}

/**
 * With no move on the table, Undo takes back the restart or the new deal.
 * @param {State} state
 */
export function canUndo(state) {
  const { cursor, moves } = state.viewing ?? playing(state);
  const puzzle = state.viewing?.puzzle;
  if (puzzle) return !puzzle.ended && (cursor > puzzle.from || Boolean(puzzle.chain));
  if (cursor > 0 || state.viewing) return cursor > 0;
  return !moves && (playing(state).bookmarks.length > 0 || Boolean(gameBefore(state)));
}

/** @param {State} state */
export function canRedo(state) {
  const { cursor, moves } = state.viewing ?? playing(state);
  return cursor < moves.length;
}
