/** What can be done from the record: resume, replay or review a play, and erase them all. */

import { dealOf } from "../game/deals.js";
import { causeOf, GolfError } from "../game/errors.js";
import { isFinished, isInProgress, newGame } from "../game/game.js";
import { together, words } from "../language/catalogue.js";
import { gameOf } from "../record/play.js";
import { NO_PLAYS, withPlays } from "../record/record.js";
import { roundAround } from "../record/rounds.js";
import { gameFor, introduce, open, startDeal } from "./games.js";
import { putOnTable } from "./keeping.js";
import { openReview } from "./review.js";
import { playRound } from "./rounds.js";
import { notify, tell } from "./say.js";
import { openSheet } from "./sheets.js";
import { startPractice } from "./viewer.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @import {State} from "../state/state.js"
 */

/**
 * A play from format version 1 may never have been replayed, and so may not fit its deal.
 * @param {Play} play
 */
function checked(play) {
  try {
    return gameOf(play);
  } catch (error) {
    throw new GolfError(together(words("game.unopened"), causeOf(error)));
  }
}

/**
 * @param {State} state
 * @param {Play} play An unfinished one.
 */
export function resume(state, play) {
  checked(play);
  return play.round ? playRound(state, play.round.id) : open(state, gameFor(state, play));
}

/**
 * A daily deal counts once, so it is replayed as practice. Any other is a new game.
 * @param {State} state
 * @param {Play} play
 */
export function replay(state, { deal, daily }) {
  if (!daily) return startDeal(state, deal);
  const start = { deal: dealOf(deal), moves: "", cursor: 0 };
  const practising = startPractice({ ...state, sheet: null }, start);
  return notify(practising, words("daily.practice"));
}

/**
 * A game that can still be finished is assisted by a look into it.
 * @param {State} state
 * @param {Play} play
 */
export function reviewPlay(state, play) {
  const helped = play.score === null ? [{ ...play, assisted: true }] : [];
  return openReview({ ...state, record: withPlays(state.record, helped) }, checked(play));
}

/**
 * Empties the record and drops the finished games and the Tour's holes. A round in progress carries
 * its scores on.
 * @param {State} state
 * @returns {State}
 */
export function withoutRecord(state) {
  /** @param {Game} game */
  function carrying(game) {
    if (!game.round || game.round.hole === 1) return game;
    const { holes } = roundAround(state.record, game);
    const earlier = holes.filter(({ number }, i) => number === i + 1).slice(0, game.round.hole - 1);
    const carried = earlier.map(({ score, mulligans, assisted }) => ({
      score,
      mulligans,
      assisted,
    }));
    return { ...game, round: { ...game.round, carried } };
  }
  const shelf = state.shelf.filter((game) => isInProgress(game) && !game.course).map(carrying);
  const emptied = { ...state, record: NO_PLAYS, tries: [], stamps: [], shelf };
  const { deal, daily, course } = state.game;
  if (!course && (isInProgress(state.game) || !isFinished(state.game))) {
    return { ...emptied, game: carrying(state.game) };
  }
  const fresh = newGame(deal, state.moment.id, { daily });
  return introduce(putOnTable({ ...emptied, game: fresh }, fresh));
}

/** @param {State} state */
export function resetRecord(state) {
  const told = { ...state.told, copied: 0, reminded: 0 };
  const erased = {
    ...withoutRecord(state),
    told,
    aside: [],
    older: null,
    resets: state.resets + 1,
  };
  return tell(openSheet(erased, "record"), words("game.record_reset"));
}
