/** What the engine works on when nobody is waiting, so that it is ready when it is wanted. */

import { isFinished, movesMade, positionOf } from "../game/game.js";
import { rivalsScoresIn } from "../record/play.js";
import { levelAfter } from "../record/puzzles.js";
import { findPlay } from "../record/record.js";
import { roundAround } from "../record/rounds.js";
import { lastUnreviewed } from "../record/skill.js";
import { roundById } from "./games.js";
import { need, needsOnShow } from "./needs.js";
import { rivalIn, rivalOf } from "./rivals.js";
import { playing } from "./state.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {Need} from "./needs.js"
 * @import {State, Supply} from "./state.js"
 */

/** A game that ended longer ago gets its accuracy only when the player reviews it. */
const RECENT_MS = 24 * 3600 * 1000;
const DEALS_IN_RESERVE = 3;
/** The rival's own game waits until the stock is this low, and the player's advice is quick. */
const STOCK_WHEN_RIVAL_PLAYS = 10;

/**
 * @param {State} state
 * @param {string} letter
 * @param {number} later How many deals come before it.
 */
export const nextPick = ({ settings, seeds }, letter, later = 0) =>
  need("pick", letter, settings.deals, seeds.deal + later);

/**
 * @param {State} state
 * @param {Supply} supply
 */
export const nextMined = ({ seeds, tries }, { letter }) =>
  need("mine", letter, seeds.puzzle, levelAfter(tries));

/**
 * The round on the scorecard, or else the one being played.
 * @param {State} state
 */
function roundOnShow(state) {
  if (state.sheet?.name === "scorecard") return roundById(state, state.sheet.round);
  return state.game.round && roundAround(state.record, state.game);
}

/**
 * The table's play, once it has a finish.
 * @param {State} state
 */
function finishOnTable({ record, game }) {
  const play = findPlay(record, game.id, game.deal.deal);
  return play && play.score !== null ? [play] : [];
}

/**
 * @param {State} state
 * @param {Play} play
 */
const isRecent = ({ moment }, { updatedAt }) => updatedAt > moment.now - RECENT_MS;

/**
 * The plays that are waiting for their accuracy.
 * @param {State} state
 */
export const playsToReview = (state) => [
  ...finishOnTable(state).filter(({ skill }) => !skill),
  ...lastUnreviewed(state.record).filter((play) => isRecent(state, play)),
];

/**
 * The plays on show that are waiting for their rival's score, each with its need.
 * @param {State} state
 */
export const playsToMatch = (state) =>
  [...finishOnTable(state), ...(roundOnShow(state)?.plays ?? [])].flatMap((play) => {
    const rival = rivalIn(state, play);
    const isWaiting = play.score !== null && rivalsScoresIn(play)[rival] === undefined;
    return isWaiting ? { play, rival, wanted: need("rival", rival, play.deal) } : [];
  });

/**
 * The rival's games on the holes of the round on show. A reset may have erased their plays.
 * @param {State} state
 */
function holesToMatch(state) {
  const round = roundOnShow(state);
  if (!round) return [];
  const rival = rivalIn(state, round.latest);
  const unmatched = round.holes.filter(({ rivals }) => rivals?.[rival] === undefined);
  return unmatched.map(({ deal }) => need("rival", rival, deal));
}

/**
 * The most urgent first.
 * @param {State} state
 * @returns {Need[]}
 */
function needsAhead(state) {
  if (state.arriving) return [];
  const [{ viewing, settings }, game] = [state, playing(state)];
  const [code, moves, ended] = [game.deal.deal, movesMade(game), isFinished(game)];
  const [review, supply] = [need("review", code, moves), viewing?.puzzle?.supply];
  const rivalsGame = need("rival", rivalOf(state), code);
  const picks = settings.deals === "any" ? 0 : DEALS_IN_RESERVE;
  /** @type {(...needs: Need[]) => Need[]} */
  const ifGrading = (...needs) => (settings.grading ? needs : []);
  const isLate = positionOf(game).stock.length <= STOCK_WHEN_RIVAL_PLAYS;
  return [
    ...(state.tour?.needs(state) ?? []),
    ...(supply ? [nextMined(state, supply)] : []),
    need("difficulty", code),
    ...(ended ? ifGrading(rivalsGame, review) : []),
    ...ifGrading(...holesToMatch(state)),
    ...Array.from({ length: picks }, (_, i) => nextPick(state, code[0], i)),
    ...ifGrading(
      ...playsToReview(state).map((play) => need("review", play.deal, play.moves)),
      ...(isLate ? [rivalsGame] : []),
    ),
  ];
}

/**
 * Tells by its key whether an answer is worth keeping.
 * @param {State} state
 * @returns {(key: string) => boolean}
 */
export function isWanted(state) {
  const needs = [...needsOnShow(state), ...needsAhead(state)];
  return (key) => needs.some((one) => one.key === key);
}

/**
 * All that should now be under way. What lies ahead is taken one need at a time.
 * @param {State} state
 * @returns {Need[]}
 */
export function needsOf(state) {
  const isOpen = (/** @type {Need} */ { key }) => !(key in state.answers);
  const next = needsAhead(state).find(isOpen);
  return [
    ...state.requests,
    ...needsOnShow(state).filter(isOpen),
    ...(next ? [{ ...next, unhurried: true }] : []),
  ];
}
