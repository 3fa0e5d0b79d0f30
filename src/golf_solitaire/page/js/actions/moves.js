/** The player's moves and their reversal. Each acts once, and says once what it did. */

import { isCorner, label } from "../game/cards.js";
import { cueFor } from "../game/cues.js";
import { atBookmark, moved, restarted, rewound, undone } from "../game/game.js";
import { DRAW, exposed, legalMoves, outcome, takes } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { isPersonalBest } from "../record/figures.js";
import { canRedo, canUndo } from "../state/display.js";
import { isPractising } from "../state/games.js";
import { playing, positionShown, shown } from "../state/state.js";
import { moveMade, overview, rulesTitle, situation, topLabel } from "../words/phrases.js";
import { returnTo } from "./games.js";
import { advance } from "./keeping.js";
import { takeBack, tryMove } from "./puzzles.js";
import { announce, notify } from "./say.js";
import { step } from "./stepping.js";
import { startPractice } from "./viewer.js";

/** @import {Offer, State} from "../state/state.js" */

/**
 * @param {State} state
 * @param {string} move
 * @param {string} tapped
 */
function objectionTo(state, move, tapped) {
  const position = positionShown(state);
  const { viewing } = state;
  if (viewing?.puzzle && viewing.puzzle.chain !== undefined) {
    return words(viewing.puzzle.ended ? "puzzle.over" : "puzzle.retry_first");
  }
  if (viewing && !viewing.review && !viewing.puzzle) {
    return words("refusal.watching");
  }
  if (outcome(position) === "won") return words("refusal.won");
  if (move === DRAW) return position.stock.length ? "" : words("refusal.no_stock");
  const [card, top] = [exposed(position, move), position.foundation ?? ""];
  if (!card) return words("refusal.empty", { column: move });
  if (tapped && tapped !== card) return words("refusal.covered", { card: label(tapped) });
  if (legalMoves(position).includes(move)) return "";
  const values = { card: label(card), top: label(top), rules: rulesTitle(position.rules) };
  if (!takes(position.rules, top)) return words("refusal.dead_end", values);
  return words(isCorner(card, top) ? "refusal.corner" : "refusal.rank", values);
}

/**
 * Announces some words, and then the table.
 * @param {State} state
 * @param {string} text
 */
const report = (state, text) => announce(state, `${text} ${overview(positionShown(state))}`);

/**
 * @param {State} state
 * @param {string} move
 * @param {string} tapped A card, if one was tapped.
 * @returns {State}
 */
export function makeMove(state, move, tapped = "") {
  const puzzle = state.viewing?.puzzle;
  if (puzzle?.course && puzzle.ended && state.tour) return state.tour.trace(state, move);
  const objection = objectionTo(state, move, tapped);
  if (objection) return notify({ ...state, refusal: { move, card: tapped } }, objection);
  if (state.viewing?.puzzle) return tryMove(state, move);
  // A move made in a review is a wish to try it from there.
  const seated = state.viewing ? startPractice(state, shown(state)) : state;
  const next = advance(seated, moved(playing(seated), move));
  const position = positionShown(next);
  const cue = { ...cueFor(playing(next)), best: isPersonalBest(next.record, playing(next)) };
  const made = `${moveMade(position, move)} ${situation(position)}`;
  return announce({ ...next, cue, invited: false }, together(made, cue.best && words("move.best")));
}

/** @param {State} state */
export function undo(state) {
  const game = playing(state);
  if (!canUndo(state)) return announce(state, words("move.no_undo"));
  if (state.viewing?.puzzle) return takeBack(state);
  if (state.viewing) return step(state, -1);
  if (game.cursor > 0) {
    const next = advance(state, undone(game));
    if (game.moves[game.cursor - 1] === DRAW) return report(next, words("move.undid_draw"));
    return report(next, words("move.undid_play", { card: topLabel(positionShown(state)) }));
  }
  return game.bookmarks.length ? returnToBookmark(state) : returnTo(state, game.before ?? "");
}

/** @param {State} state */
export function redo(state) {
  const { moves, cursor } = playing(state);
  if (!canRedo(state)) return announce(state, words("move.no_redo"));
  return state.viewing ? step(state, 1) : makeMove(state, moves[cursor]);
}

/**
 * @param {State} state
 * @returns {State}
 */
export function restart(state) {
  const [game, atTable] = [playing(state), { ...state, viewing: null, sheet: null }];
  if (isPractising(state, game)) {
    const replaying = startPractice(atTable, { ...game, cursor: 0 });
    return notify(replaying, words("daily.practice"));
  }
  if (!game.cursor) return notify(atTable, words("move.at_start"));
  const next = advance(atTable, restarted(game));
  const count = playing(next).bookmarks.length;
  const text = together(words("move.restarted"), count > 1 && words("move.tries", { count }));
  const notice = { text, offers: wayBack() };
  return report({ ...next, notice }, together(text, words("move.undo_restart")));
}

/**
 * @param {State} state
 * @param {number} i A place in the game's bookmarks. By default, the latest.
 * @returns {State}
 */
export function returnToBookmark(state, i = playing(state).bookmarks.length - 1) {
  const [game, atTable] = [playing(state), { ...state, viewing: null, sheet: null }];
  if (!game.bookmarks[i]) return atTable;
  return report(advance(atTable, atBookmark(game, i)), words("move.at_bookmark"));
}

/**
 * The button that returns to a bookmark.
 * @param {number} [i] By default, the latest.
 * @returns {Offer[]}
 */
export const wayBack = (i) => [[words("control.bookmark"), (later) => returnToBookmark(later, i)]];

/**
 * Rewinds to the last position that could be won.
 * @param {State} state
 * @param {number} cursor
 */
export const goBack = (state, cursor) =>
  notify(advance(state, rewound(playing(state), cursor)), words("move.last_chance"), wayBack());
