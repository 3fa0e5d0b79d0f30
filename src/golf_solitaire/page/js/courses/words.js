/** The Tour's sentences that both the screen and a screen reader get. */

import { label } from "../game/cards.js";
import { words } from "../words/catalogue.js";
import { chainInCards, wordOn } from "../words/coach.js";
import { standing } from "../words/ending.js";
import { listed, percent } from "../words/phrases.js";
import { positionIn } from "./courses.js";
import { isOver, totalsOf } from "./visits.js";

/**
 * @import {Attempt, Rule} from "../game/coaching.js"
 * @import {Course, Drill} from "./courses.js"
 * @import {Visit} from "./visits.js"
 */

/** @param {Course} course */
export const courseTitle = ({ id, teaches }) =>
  words(teaches ? `rule.${teaches}.title` : `course.${id}.title`);

/** @param {Rule} rule */
export const ruleTitle = (rule) => words(`rule.${rule}.title`);

/**
 * How a drill's rule decides it.
 * @param {Drill} drill
 */
export const howItApplies = ({ rule, cards }) =>
  words(`tour.applies.${rule}`, { cards: listed(cards.map(label)) });

/**
 * Both chains with their chances, and the reason.
 * @param {Drill} drill
 */
export function drillAloud(drill) {
  const position = positionIn(drill);
  const chains = words("tour.chains_aloud", {
    answer: chainInCards(position, drill.answer),
    tempting: chainInCards(position, drill.tempting),
    higher: percent(drill.odds),
    lower: percent(drill.temptingOdds),
  });
  return `${chains} ${howItApplies(drill)}`;
}

/**
 * After a wrong try: where to look, without the answer.
 * @param {Drill} drill
 */
export const nudgeFor = ({ rule, cards }) =>
  words("tour.nudge", { rule: ruleTitle(rule), cards: listed(cards.map(label)) });

/** @param {Attempt} attempt */
export const verdictOn = (attempt) =>
  attempt.tried?.grade === "best" ? words("tour.right") : wordOn(attempt);

/**
 * Who leads the match, or won it.
 * @param {Visit} visit
 */
export function matchStanding(visit) {
  const { margin } = totalsOf(visit);
  if (margin === undefined) return words("tour.match.waiting");
  const stage = isOver(visit) ? "over" : "open";
  return words(`tour.match.${stage}.${standing(margin)}`, { gap: Math.abs(margin) });
}
