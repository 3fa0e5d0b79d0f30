/** Games, positions and moves in the words that the page uses for them. */

import { isWild, label } from "../game/cards.js";
import { holesIn } from "../game/codes.js";
import { WILD } from "../game/constants.js";
import { modeOf } from "../game/game.js";
import { cardsLeft, DRAW, exposed, outcome, playable, scoreOf, takes } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { formatDate, series } from "../language/formats.js";
import { STEPS } from "../record/stamps.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game} from "../game/game.js"
 * @import {Position} from "../game/position.js"
 */

/** @param {RuleSet} rules */
export const rulesTitle = ({ name }) => words(`rule_set.${name}.title`);

/** What sets a rule set apart. @param {RuleSet} rules */
export const rulesLine = ({ name }) => words(`rule_set.${name}.line`);

/** @param {Game} game */
export function titleOf({ deal, daily, round, course }) {
  if (course) return words("title.hole", { number: course.hole, games: STEPS });
  if (round) return words("title.hole", { number: round.hole, games: holesIn(round) });
  return daily ? words("title.daily", { date: formatDate(daily.date) }) : rulesTitle(deal.rules);
}

/** The button that leads back to a game. @param {Game} game */
export const backTo = (game) =>
  words(`back_to.${modeOf(game)}`, {
    code: game.round?.code ?? game.deal.deal,
    date: game.daily ? formatDate(game.daily.date) : "",
  });

/** What a player who can't see the table needs next. @param {Position} position */
export function situation(position) {
  const ending = outcome(position);
  if (ending) return words(`overview.${ending}`, { score: scoreOf(position) });
  const plays = playable(position).map((column) =>
    words("overview.play", { card: label(exposed(position, column)), column }),
  );
  if (!plays.length) return words("overview.stuck");
  const key = isWild(position.foundation) ? "overview.any" : "overview.plays";
  return words(key, { plays: series(plays) });
}

/** @param {Position} position */
export function overview(position) {
  const values = { card: topLabel(position), count: cardsLeft(position) };
  const key = position.foundation ? "overview.card" : "overview.empty";
  return together(words(key, values), situation(position));
}

/** The foundation's card, or "" if it has none. @param {Position} position */
export const topLabel = ({ foundation }) => (foundation ? label(foundation) : "");

/** The move that led to `position`. @param {Position} position @param {string} move */
export function moveMade(position, move) {
  const card = topLabel(position);
  if (move === DRAW) return words("move.drew", { card, count: position.stock.length });
  const [next, count] = [exposed(position, move), cardsLeft(position)];
  return next
    ? words("move.uncovered", { card, otherCard: label(next), count })
    : words("move.emptied", { card, column: move, count });
}

/** @param {Position} position One in which no card can be played. */
export function whyDraw(position) {
  const key = takes(position.rules, position.foundation) ? "how.draw" : "how.dead_end";
  return words(key, { card: topLabel(position) });
}

/** Whether one is exposed in a column. @param {Position} position */
export const showsJoker = ({ columns }) => columns.some((cards) => cards.at(-1)?.[0] === WILD);

/** Asks for a card only if there is one to play. @param {Position} position */
export function howToPlay(position) {
  const { foundation } = position;
  if (isWild(foundation)) return words(foundation ? "how.on_joker" : "how.on_empty");
  if (showsJoker(position)) return words("how.with_joker", { card: topLabel(position) });
  return playable(position).length
    ? words("how.play", { card: topLabel(position) })
    : whyDraw(position);
}

/** @param {number} score A friend's. */
export const dareInWords = (score) => words("challenge.dare", { score });
