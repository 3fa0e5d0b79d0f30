/** How a rule applies to a drill, in words: what it counts after a chain, and with which cards. */

import { label, RANKS, rankLabel } from "../game/cards.js";
import { WILD } from "../game/constants.js";
import { takes } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { anyOf, listed, series } from "../language/formats.js";
import { ruleTitle } from "../words/coach.js";
import {
  COUNTS,
  inColumns,
  readyIn,
  ruleBetween,
  runsIn,
  savedIn,
  snagsIn,
  strandedIn,
  worstFirst,
} from "./counts.js";
import { positionIn } from "./courses.js";

/**
 * @import {Rule} from "../game/coaching.js"
 * @import {Position} from "../game/position.js"
 * @import {Course, Drill} from "./courses.js"
 */

/** @param {string[]} cards */
const named = (cards) => listed(cards.map(label));

/**
 * Such as "a 4 or a 6".
 * @param {string[]} ranks
 */
const anyRank = (ranks) => anyOf(ranks.map((rank) => words(`rank.${rank}`)));

/** @type {Record<Rule, (after: Position, other: Position) => string>} */
const COUNTED = {
  strand(after) {
    const cards = strandedIn(after).flatMap((rank) => rank.cards);
    const many = ["none", "card"][cards.length] ?? "cards";
    return words(`tour.count.strand.${many}`, { cards: named(cards) });
  },
  jokers: (after) => words("tour.count.jokers", { count: savedIn(after).length }),
  dig(after, other) {
    const [own, others] = [after, other].map(worstFirst);
    const i = own.findIndex((count, i) => count !== others[i]);
    return words(i > 0 ? "tour.count.lesser" : "tour.count.dig", { count: own[Math.max(i, 0)] });
  },
  gaps(after) {
    const runs = runsIn(after).map((run) => {
      const [from, to] = [run[0], run.slice(-1)].map(rankLabel);
      return from === to ? from : words("tour.run", { from, to });
    });
    if (runsIn(after)[0] === RANKS) return words("tour.count.every_rank");
    return words("tour.count.gaps", { count: runs.length, runs: series(runs) });
  },
  ready(after) {
    const ranks = readyIn(after).map((rank) => (rank === WILD ? label(rank) : rankLabel(rank)));
    return words("tour.count.ready", { count: ranks.length, ranks: series(ranks) });
  },
};

/**
 * What a rule counts on the table that a chain leaves, such as "The 5♣ is stuck."
 * @param {Drill} drill
 * @param {string} chain
 * @param {string} other The chain that it is set beside. Only the count that decides is named.
 */
export const countAfter = (drill, chain, other, rule = drill.rule) =>
  COUNTED[rule](positionIn(drill, chain), positionIn(drill, other));

/** @type {Record<Rule, (better: Position, worse: Position, start: Position) => string>} */
const REASONS = {
  strand(_, worse) {
    const [{ cards, under, left }] = strandedIn(worse);
    return words("tour.applies.strand", {
      cards: named(cards),
      ranks: anyRank(under),
      count: left,
    });
  },

  jokers: (better) =>
    words("tour.applies.jokers", { card: label(savedIn(better)[0]), count: better.stock.length }),

  dig(better, worse, start) {
    const [count] = worstFirst(start);
    const worst = start.columns[snagsIn(start).findIndex(({ length }) => length === count)];
    const values = { card: label(worst.at(-1) ?? ""), count };
    if (!start.foundation) return words("tour.applies.first", values);
    const spends = inColumns(better, WILD).length < inColumns(worse, WILD).length;
    return words(spends ? "tour.applies.spend" : "tour.applies.dig", values);
  },

  gaps(better, worse) {
    const missing = [...RANKS].filter((rank) => !inColumns(worse, rank).length);
    const kept = missing.flatMap((rank) => inColumns(better, rank));
    return words("tour.applies.gaps", { cards: named(kept) });
  },

  ready(better, worse) {
    const ranks = readyIn(better).filter((rank) => !readyIn(worse).includes(rank));
    const cards = better.columns
      .flatMap((column) => column.slice(-1))
      .filter(([one]) => ranks.some((rank) => takes(better.rules, rank).includes(one)));
    return words("tour.applies.ready", { cards: named(cards), ranks: anyRank(ranks) });
  },
};

/**
 * How a drill's rule decides it.
 * @param {Drill} drill
 */
export const howItApplies = (drill) =>
  REASONS[drill.rule](
    positionIn(drill, drill.answer),
    positionIn(drill, drill.tempting),
    positionIn(drill),
  );

/**
 * The rule by which a wrong try is worse than the answer: the drill's own, or else the first.
 * @param {Course} course
 * @param {Drill} drill
 * @param {string} chain
 */
export function ruleBroken({ uses }, drill, chain) {
  const [tried, best] = [chain, drill.answer].map((one) => positionIn(drill, one));
  const [own, least] = [tried, best].map(COUNTS[drill.rule]);
  const excess = own.map((count, i) => count - least[i]).find(Boolean) ?? 0;
  return excess > 0 ? drill.rule : ruleBetween(uses, tried, best);
}

/**
 * Sets a wrong try's count beside the answer's, without giving the answer.
 * @param {Course} course
 * @param {Drill} drill
 * @param {string} chain
 */
export function whatWentWrong(course, drill, chain) {
  const rule = ruleBroken(course, drill, chain);
  if (!rule) return words("tour.tie");
  const own = countAfter(drill, chain, drill.answer, rule);
  const best = countAfter(drill, drill.answer, chain, rule);
  const key = rule === drill.rule || !course.teaches ? "tour.wrong" : "tour.wrong.other";
  return together(
    words(key, { rule: ruleTitle(rule), kept: ruleTitle(drill.rule) }),
    words("tour.wrong.yours", { upshot: own }),
    words("tour.wrong.best", { upshot: best }),
  );
}
