/** The figures of a record, under one rule set. */

import { HOLES, isFinished, movesMade } from "../game/game.js";
import { chains } from "../game/position.js";
import { isWin } from "./play.js";
import { countedPlays, findPlay } from "./record.js";
import { roundsOf, total } from "./rounds.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game} from "../game/game.js"
 * @import {PlayRecord} from "./record.js"
 */

/** With fewer finishes to beat, nearly every game would be a best. */
const FINISHES_BEFORE_A_BEST = 3;

/** @param {number[]} values */
const least = (values) => (values.length ? values.reduce((a, b) => Math.min(a, b)) : null);

/**
 * @param {PlayRecord} record
 * @param {RuleSet} rules
 * @param {string[]} inHand The ids of games still being played, which break no streak.
 */
export function figuresOf(record, rules, inHand) {
  const plays = countedPlays(record).filter(({ deal }) => deal[0] === rules.letter);
  const scores = plays.flatMap((play) => play.score ?? []);
  const wins = plays.filter(isWin);
  const assistedWins = wins.filter((play) => play.assisted).length;
  const decided = plays.filter((play) => play.score !== null || !inHand.includes(play.id)).length;
  let [streak, bestStreak, longestChain] = [0, 0, 0];
  for (const play of plays) {
    if (play.score !== null || !inHand.includes(play.id)) streak = isWin(play) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    longestChain = Math.max(longestChain, ...chains(play.moves));
  }
  const rounds = [...roundsOf(record).values()].filter(
    (round) => round.rules === rules && round.holes.length === HOLES,
  );
  return {
    plays,
    cleanWins: wins.length - assistedWins,
    assistedWins,
    winShare: decided ? wins.length / decided : null,
    streak,
    bestStreak,
    longestChain,
    beatCaddie: plays.filter(({ score, caddie }) => Number(score) < (caddie ?? -Infinity)).length,
    putRight: plays.flatMap(({ solved }) => solved ?? []).length,
    scores,
    bestScore: least(scores),
    averageScore: scores.length ? scores.reduce((a, b) => a + b) / scores.length : null,
    bestRound: least(rounds.map(({ holes }) => total(holes))),
  };
}

/**
 * Whether a game has ended, with no help, in a lower score than any other under its rules.
 * @param {PlayRecord} record
 * @param {Game} game
 */
export function isPersonalBest(record, game) {
  const play = isFinished(game) && findPlay(record, game.id, game.deal.deal);
  if (!play || play.assisted || play.moves !== movesMade(game)) return false;
  const others = record
    .flat()
    .filter((other) => other !== play && other.deal[0] === play.deal[0] && other.score !== null);
  return (
    others.length >= FINISHES_BEFORE_A_BEST &&
    others.every(({ score }) => Number(score) > Number(play.score))
  );
}
