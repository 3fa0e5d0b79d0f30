/** The figures of a record, under one rule set. */

import { RULE_SETS } from "../game/codes.js";
import { HOLES } from "../game/constants.js";
import { isFinished, movesMade } from "../game/game.js";
import { isCleanWin, isDecided, isWin, longestChainIn, solvedIn } from "./play.js";
import { countedPlays, findPlay, gamesPlayed, withPlays } from "./record.js";
import { roundsOf, total } from "./rounds.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game} from "../game/game.js"
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 *
 * @typedef {typeof NOTHING} Tally The counts behind the figures.
 * @typedef {{until: number, tallies: Tally[]}} Older Of the plays begun up to a time, in the order
 *   of the rule sets. This is stored, so a new rule set must come last.
 */

/** With fewer finishes to beat, nearly every game would be a best. */
const FINISHES_BEFORE_A_BEST = 3;
/** Half of the plays that storage reads first. */
const NEWEST = 1000;

/**
 * The Tour's holes are left out.
 * @param {PlayRecord} record
 * @param {RuleSet} rules
 */
export const playsUnder = (record, { letter }) =>
  countedPlays(record).filter(({ deal, course }) => deal[0] === letter && !course);

/**
 * The run of wins that the plays end in, the longest run, and the longest that a play has kept.
 * @param {Play[]} plays Oldest first.
 */
export function streaksIn(plays) {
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

const NOTHING = {
  games: 0,
  decided: 0,
  wins: 0,
  cleanWins: 0,
  putRight: 0,
  bestStreak: 0,
  longestChain: 0,
  /** @type {number | null} */
  bestRound: null,
  /** @type {{score: number, times: number}[]} The lowest first. */
  scores: [],
};

/**
 * @param {PlayRecord} record
 * @param {RuleSet} rules
 * @param {(play: Play) => boolean} wanted
 * @param {Tally} start The tally of the other plays.
 * @returns {Tally}
 */
export function tallyOf(record, rules, wanted, start = NOTHING) {
  const tally = { ...start };
  const times = new Map(start.scores.map(({ score, times }) => [score, times]));
  for (const play of playsUnder(record, rules).filter(wanted)) {
    const { score, streak = 0 } = play;
    tally.games += 1;
    tally.decided += Number(isDecided(play));
    tally.wins += Number(isWin(play));
    tally.cleanWins += Number(isCleanWin(play));
    tally.putRight += solvedIn(play).length;
    tally.bestStreak = Math.max(tally.bestStreak, streak);
    tally.longestChain = Math.max(tally.longestChain, longestChainIn(play));
    if (score !== null) times.set(score, (times.get(score) ?? 0) + 1);
  }
  for (const round of roundsOf(record).values()) {
    if (round.rules !== rules || round.holes.length < HOLES) continue;
    tally.bestRound = Math.min(tally.bestRound ?? Infinity, total(round.holes));
  }
  const scores = [...times].map(([score, times]) => ({ score, times }));
  return { ...tally, scores: scores.sort((a, b) => a.score - b.score) };
}

/**
 * A long record takes seconds to read. So it stores the tally of all but its newest plays, and has
 * its figures as soon as those have come. Null for a short one.
 * @param {PlayRecord} record A whole one.
 * @returns {Older | null}
 */
export function olderIn(record) {
  if (gamesPlayed(record) <= NEWEST) return null;
  const starts = Float64Array.from(countedPlays(record), ({ startedAt }) => startedAt).sort();
  const until = starts[starts.length - 1 - NEWEST];
  const isOlder = (/** @type {Play} */ { startedAt }) => startedAt <= until;
  return { until, tallies: RULE_SETS.map((rules) => tallyOf(record, rules, isOlder)) };
}

/**
 * Whether a game has ended, with no help, in a lower score than any other under its rules.
 * @param {PlayRecord} record
 * @param {Game} game
 */
export function isPersonalBest(record, game) {
  const play = isFinished(game) && findPlay(record, game.id, game.deal.deal);
  if (!play || play.course || play.assisted || play.moves !== movesMade(game)) return false;
  let beaten = 0;
  for (const batch of record) {
    for (const other of batch) {
      if (other === play || other.deal[0] !== play.deal[0] || other.score === null) continue;
      if (other.course) continue;
      if (other.score <= Number(play.score)) return false;
      beaten += 1;
    }
  }
  return beaten >= FINISHES_BEFORE_A_BEST;
}
