/** The figures of a record, under one rule set. */

import { RULE_SETS } from "../game/codes.js";
import { HOLES, isFinished, movesMade } from "../game/game.js";
import { isCleanWin, isDecided, isWin, longestChainIn, solvedIn } from "./play.js";
import { countedPlays, findPlay, withPlays } from "./record.js";
import { roundsOf, total } from "./rounds.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game} from "../game/game.js"
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 */

/** With fewer finishes to beat, nearly every game would be a best. */
const FINISHES_BEFORE_A_BEST = 3;

/** @param {number[]} values */
const least = (values) => (values.length ? values.reduce((a, b) => Math.min(a, b)) : null);

/**
 * @param {PlayRecord} record
 * @param {RuleSet} rules
 */
const playsUnder = (record, { letter }) =>
  countedPlays(record).filter(({ deal }) => deal[0] === letter);

/**
 * The run of wins that the plays end in, the longest run, and the longest that a play has kept.
 * @param {Play[]} plays Oldest first.
 */
function streaksIn(plays) {
  let [streak, kept] = [0, 0];
  /** @type {Play | undefined} The win that ends the longest run, with the run's length. */
  let longest;
  for (const play of plays) {
    if (isDecided(play)) streak = isWin(play) ? streak + 1 : 0;
    if (streak > (longest?.streak ?? 0)) longest = { ...play, streak };
    kept = Math.max(kept, play.streak ?? 0);
  }
  return { streak, longest, kept };
}

/**
 * Writes each new best streak on the win that ends it. A loss that an import later puts among
 * those wins can't take it back.
 * @param {PlayRecord} record
 */
export function withBestStreaks(record) {
  const bests = RULE_SETS.flatMap((rules) => {
    const { longest, kept } = streaksIn(playsUnder(record, rules));
    return longest?.streak && longest.streak > kept ? longest : [];
  });
  return withPlays(record, bests);
}

/**
 * @param {PlayRecord} record
 * @param {RuleSet} rules
 */
export function figuresOf(record, rules) {
  const plays = playsUnder(record, rules);
  const scores = plays.flatMap((play) => play.score ?? []);
  const [wins, cleanWins, decided] = [isWin, isCleanWin, isDecided].map(
    (holds) => plays.filter(holds).length,
  );
  const { streak, kept } = streaksIn(plays);
  const rounds = [...roundsOf(record).values()].filter(
    (round) => round.rules === rules && round.holes.length === HOLES,
  );
  return {
    plays,
    cleanWins,
    assistedWins: wins - cleanWins,
    winShare: decided ? wins / decided : null,
    streak,
    bestStreak: kept,
    longestChain: plays.reduce((longest, play) => Math.max(longest, longestChainIn(play)), 0),
    beatCaddie: plays.filter(({ score, caddie }) => Number(score) < (caddie ?? -Infinity)).length,
    putRight: plays.reduce((sum, play) => sum + solvedIn(play).length, 0),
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
  let beaten = 0;
  for (const batch of record) {
    for (const other of batch) {
      if (other === play || other.deal[0] !== play.deal[0] || other.score === null) continue;
      if (other.score <= Number(play.score)) return false;
      beaten += 1;
    }
  }
  return beaten >= FINISHES_BEFORE_A_BEST;
}
