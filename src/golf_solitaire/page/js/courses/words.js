/** The Tour's sentences that both the screen and a screen reader get. */

import { rulesOf } from "../game/codes.js";
import { words } from "../language/catalogue.js";
import { figure, percent, series } from "../language/formats.js";
import { chainInCards, ruleTitle, wordOn } from "../words/coach.js";
import { standing } from "../words/ending.js";
import { snagsIn } from "./counts.js";
import { positionIn } from "./courses.js";
import { howItApplies } from "./reasons.js";
import { isOver, totalsOf } from "./visits.js";

/**
 * @import {Attempt, Rule} from "../game/coaching.js"
 * @import {Position} from "../game/position.js"
 * @import {Course, Drill} from "./courses.js"
 * @import {Visit} from "./visits.js"
 */

/** @param {Course} course */
export const courseTitle = ({ id, teaches }) =>
  teaches ? ruleTitle(teaches) : words(`course.${id}.title`);

/**
 * A rule in words. The one on stranding lists what a card can go on, which jokers add to.
 * @param {Rule} rule
 * @param {Course} course
 */
export const ruleText = (rule, { rules }) =>
  words(rule === "strand" && rulesOf(rules).jokers ? "rule.strand.wild" : `rule.${rule}`);

/**
 * What a course's example shows: its rule, or how to choose a first card.
 * @param {Course} course
 */
export const ideaOf = (course, drill = course.picture) =>
  positionIn(drill).foundation
    ? { title: ruleTitle(drill.rule), text: ruleText(drill.rule, course) }
    : { title: courseTitle(course), text: words("tour.idea.first") };

/** @param {Drill} drill */
export const taskOf = (drill) =>
  words(positionIn(drill).foundation ? "tour.task" : "tour.task.first");

/**
 * Both chains with their chances, and the reason.
 * @param {Drill} drill
 */
export function drillAloud(drill) {
  const position = positionIn(drill);
  const chains = words("aloud.tempting_chance", {
    better: chainInCards(position, drill.answer),
    played: chainInCards(position, drill.tempting),
    higher: percent(drill.odds),
    lower: percent(drill.temptingOdds),
  });
  return `${chains} ${howItApplies(drill)}`;
}

/** @param {Position} position */
export const snagsAloud = (position) =>
  words("tour.snags_aloud", {
    snags: series(snagsIn(position).map(({ length }) => figure(length))),
  });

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
