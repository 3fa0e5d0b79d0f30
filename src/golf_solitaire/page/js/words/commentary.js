/** A review, and the solver's line, in words. */

import { label } from "../game/cards.js";
import { DRAW, exposed, positionAfter } from "../game/position.js";
import { capital, count, doing, figure, percent } from "./phrases.js";

/**
 * @import {Deal} from "../game/position.js"
 * @import {Review} from "../engine/messages.js"
 */

const HEADLINES = {
  unfinished: "No mistakes so far.",
  clean_win: "Well played: a win with no mistakes.",
  no_chance: "There was never a real chance to clear.",
  bad_luck: "You played well, and lost to the cards.",
  small_losses: "No one move cost much, but small losses added up.",
};

/** @param {Review} review */
const movesOf = (review) => review.moves.map(({ move }) => move).join("");

/** One move: what the choice did, then what the card turned up did. @param {Deal} deal @param {Review} review @param {number} i */
export function commentOn(deal, review, i) {
  const { move, best, odds, cost, luck, mistake, exact, fortune } = review.moves[i];
  const before = positionAfter(deal, movesOf(review).slice(0, i));
  const [had, kept, got] = [odds, odds - cost, odds - cost + luck].map(percent);
  const made = capital(doing(before, move));
  const about = exact ? "" : "about ";
  let choice = `${made} kept your chance at ${about}${had}.`;
  if (mistake) {
    const both = move !== DRAW && best !== DRAW;
    const other = both ? `the ${label(exposed(before, best))}` : doing(before, best);
    choice = `${made} instead of ${other} cut your chance from ${had} to ${kept}.`;
  } else if (had !== kept) {
    choice = `${made} was close to the best: ${about}${kept}.`;
  }
  if (!fortune) return choice;
  const swing = fortune > 0 ? "lucky: up" : "unlucky: down";
  return `${choice} The ${label(before.stock[0])} was ${swing} to ${got}.`;
}

/**
 * Every move, numbered.
 * @param {Deal} deal
 * @param {Review} review
 */
export const commentsOn = (deal, review) =>
  review.moves.map((_, i) => `Move ${i + 1}. ${commentOn(deal, review, i)}`);

/** @param {number} score */
export const aboutSolution = (score) =>
  `The solver scores ${figure(score)}. It knows the stock’s order, so its line may need luck.`;

/** @param {Review} review */
function headline({ verdict, moves }) {
  if (verdict !== "mistakes") return HEADLINES[verdict];
  return `${count(moves.filter(({ mistake }) => mistake).length, "mistake")}.`;
}

/**
 * The whole game.
 * @param {Review} review
 */
export function verdictOn(review) {
  const opening = review.moves[0]?.odds ?? review.final_odds;
  const cost = Math.round(100 * review.moves.reduce((sum, move) => sum + move.cost, 0));
  // Luck is the rest, so that the rounded figures add up.
  const luck = Math.round(100 * review.final_odds) - Math.round(100 * opening) + cost;
  const signed = (/** @type {number} */ n) => `${n > 0 ? "+" : ""}${figure(n)}%`;
  return (
    `${headline(review)} Chance at the start: ${percent(opening)}. ` +
    `Your choices: ${signed(-cost)}. Luck: ${signed(luck)}.`
  );
}
