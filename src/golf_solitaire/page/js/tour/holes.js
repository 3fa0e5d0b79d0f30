/** A course's holes. Each is a game of its own, so the player's other games only wait on the shelf. */

import { gameFor, introduce, newDeal, remark, switchTo } from "../actions/games.js";
import { putOnTable } from "../actions/keeping.js";
import { announce } from "../actions/say.js";
import { changeSettings } from "../actions/sheets.js";
import { teesOf } from "../courses/courses.js";
import { visitAt } from "../courses/visits.js";
import { matchStanding } from "../courses/words.js";
import { dealOf } from "../game/deals.js";
import { isFinished, isStarted, newGame } from "../game/game.js";
import { together, words } from "../language/catalogue.js";
import { playsOfDeal } from "../record/record.js";
import { gamesOf } from "../state/games.js";
import { showsEnding } from "../state/needs.js";
import { rivalTitle } from "../words/rivals.js";

/**
 * @import {Course} from "../courses/courses.js"
 * @import {Facts} from "../game/game.js"
 * @import {State} from "../state/state.js"
 */

/**
 * Resumes the hole, if it was begun in any tab or on any device. The visit's other holes leave the shelf.
 * @param {State} state
 * @param {Course} course
 * @param {number} visit
 * @param {number} hole
 */
export function openHole(state, course, visit, hole) {
  const { id, rival, lead } = course;
  const { deal } = teesOf(course, visit)[hole - 1];
  const isOfVisit = (/** @type {Facts} */ one) =>
    one.course?.id === id && one.course.visit === visit;
  const play = playsOfDeal(state.record, deal).find(isOfVisit);
  const game =
    (play && gameFor(state, play)) ??
    gamesOf(state).find((one) => isOfVisit(one) && one.course?.hole === hole) ??
    newGame(dealOf(deal), state.moment.id, { course: { id, visit, hole }, against: rival });
  // Odds that were left on in another game would cost the match's star before the first move.
  const holes = [game, ...(visitAt(state, { id, visit })?.holes ?? [])];
  const hidesOdds = state.settings.odds && !isFinished(game) && !holes.some((one) => one.assisted);
  const fair = hidesOdds ? changeSettings(state, { odds: false }) : state;
  const seated = putOnTable({ ...fair, sheet: null }, game);
  const opened = introduce({ ...seated, shelf: seated.shelf.filter((one) => !isOfVisit(one)) });
  const isFirst = hole === 1 && !isStarted(game);
  const match = lead ? "tour.match.lead" : "tour.match.even";
  const text = together(
    isFirst && words(match, { rival: rivalTitle(rival), count: lead }),
    hidesOdds && words("tour.odds_off"),
  );
  return text ? remark(opened, { text }) : opened;
}

/**
 * Back to the game that was last on the table outside the Tour.
 * @param {State} state
 */
export function leaveTour(state) {
  const game = gamesOf(state).find(({ course }) => !course);
  return game ? switchTo(state, game) : newDeal(state);
}

/**
 * A screen reader hears how the match stands, as the hole's ending shows it.
 * @param {State} before
 * @param {State} state
 */
export function withMatchAloud(before, state) {
  const { course } = state.game;
  if (!course || state.stamps === before.stamps || !showsEnding(state)) return state;
  const [was, now] = [before, state].map((one) => visitAt(one, course));
  if (!was || !now?.holes.length) return state;
  const text = matchStanding(now);
  if (was.holes.length === now.holes.length && matchStanding(was) === text) return state;
  const isFresh = state.announcement !== before.announcement;
  return announce(state, isFresh ? `${state.announcement?.text} ${text}` : text);
}
