/** Links that carry a friend's game: a challenge, and the reply that carries both games. */

import { checkedMoves, scoreToBeat } from "../game/challenge.js";
import { dealOf } from "../game/deals.js";
import { causeOf } from "../game/errors.js";
import { isFinished, isStarted, newGame } from "../game/game.js";
import { together, words } from "../language/catalogue.js";
import { hasMet, hasPlayed, matchOn } from "../record/matches.js";
import { betterFinish, playOf } from "../record/play.js";
import { findPlay, playsOfDeal, withPlays } from "../record/record.js";
import { scoresInWords } from "../words/ending.js";
import { dareInWords } from "../words/phrases.js";
import { remark } from "./games.js";
import { announce, notify } from "./say.js";

/**
 * @import {Friend, Play} from "../record/play.js"
 * @import {State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {Play[]} plays
 * @param {Friend} friend
 * @returns {State}
 */
const withFriend = (state, plays, friend) => ({
  ...state,
  record: withPlays(
    state.record,
    plays.map((play) => ({ ...play, friends: [friend] })),
  ),
});

/**
 * Lays the end of a match over the game.
 * @param {State} state
 * @param {string} code
 * @param {string} theirs
 * @returns {State}
 */
export function showMatch(state, code, theirs) {
  const [deal, { mine = "" }] = [dealOf(code), matchOn(state.record, code, theirs)];
  const line = { moves: mine, cursor: mine.length, friend: theirs };
  const practice = newGame(deal, `${state.moment.id}-match`, line);
  const laid = { ...state, practice, viewing: null, sheet: null, notice: null, invited: false };
  return announce(laid, scoresInWords(deal, mine, theirs));
}

/**
 * A verdict gives little away, but going through its games shows the cards.
 * @param {State} state
 * @param {string} code
 * @returns {State}
 */
export function noteCardsSeen(state, code) {
  const unplayed = playsOfDeal(state.record, code).filter((play) => !isStarted(play));
  const seen = unplayed.map((play) => ({ ...play, assisted: true }));
  return { ...state, record: withPlays(state.record, seen) };
}

/**
 * Sets a friend's game against the one on the table. A faulty link changes nothing.
 * @param {State} state
 * @param {string | undefined} beat The friend's moves, as the link has them.
 * @returns {State}
 */
export function acceptChallenge(state, beat) {
  if (beat === undefined) return state;
  const { game, record, announcement } = state;
  const code = game.deal.deal;
  let friend;
  try {
    friend = checkedMoves(game.deal, beat);
  } catch (error) {
    const sequel = words(game.friend ? "challenge.earlier" : "challenge.plain");
    return remark(state, { text: together(words("challenge.damaged"), causeOf(error), sequel) });
  }
  const plays = playsOfDeal(record, code);
  if (
    plays.some((play) => hasPlayed(play, friend)) &&
    !plays.some((play) => hasMet(play, friend))
  ) {
    return notify(state, words("challenge.own"));
  }
  const own = findPlay(record, game.id, code) ?? playOf(game, state.moment.now);
  const best = plays.reduce(betterFinish, own);
  const set = game.friend === friend ? state : { ...state, game: { ...game, friend } };
  const next = withFriend(set, [own, best], { moves: friend });
  if (isFinished(game)) return next;
  // The table is past the finish that this is set against: after a restart, or many games later.
  if (best.score !== null && game.friend !== friend) return showMatch(next, code, friend);
  return announce(next, `${dareInWords(scoreToBeat(game.deal, friend))} ${announcement?.text}`);
}

/**
 * A reply gives its verdict in any browser, and leaves the game on the table as it is.
 * @param {State} state
 * @param {string} code
 * @param {string} first The moves of the challenge that it answers.
 * @param {string} second The moves of whoever replied, who may be the one opening it.
 * @returns {State}
 */
export function acceptReply(state, code, first, second) {
  const deal = dealOf(code);
  let lines;
  try {
    lines = [first, second].map((moves) => checkedMoves(deal, moves));
  } catch (error) {
    return notify(
      state,
      together(words("challenge.reply_damaged"), causeOf(error), words("challenge.ask_again")),
    );
  }
  const plays = playsOfDeal(state.record, code);
  const ownerOf = (/** @type {string} */ line) => plays.find((play) => hasPlayed(play, line));
  const [mine, theirs] = !ownerOf(lines[0]) && ownerOf(lines[1]) ? lines.reverse() : lines;
  const begun = plays.filter(isStarted);
  if (!ownerOf(mine) && begun.length) {
    // It answers someone else, as in a group chat. To this player it is one more friend's game.
    const best = begun.reduce(betterFinish);
    const next = withFriend(state, [best], { moves: theirs });
    if (best.score !== null) return showMatch(next, code, theirs);
    return notify(next, words("challenge.not_yours"));
  }
  // With no game of its own here, a play without moves keeps the match, and adds to no figure.
  const holder =
    ownerOf(mine) ?? plays[0] ?? playOf(newGame(deal, `${state.moment.id}-r`), state.moment.now);
  return showMatch(withFriend(state, [holder], { moves: theirs, against: mine }), code, theirs);
}
