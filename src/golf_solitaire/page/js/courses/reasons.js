/** How a rule applies to a drill, in words: what it counts after a chain, and with which cards. */

import { label, RANKS, rankLabel } from "../game/cards.js";
import { words } from "../words/catalogue.js";
import { listed } from "../words/phrases.js";
import {
  gapsIn,
  inColumns,
  readyIn,
  ruleBetween,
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
const anyOf = (ranks) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    ranks.map((rank) => words(`rank.${rank}`)),
  );

/** @type {Record<Rule, (after: Position) => string>} */
const COUNTED = {
  strand(after) {
    const cards = strandedIn(after).flatMap((rank) => rank.cards);
    return words("tour.count.strand", { count: cards.length, cards: named(cards) });
  },
  dig(after) {
    const [count = 0, ...rest] = worstFirst(after).filter(Boolean);
    return words(rest.length ? "tour.count.columns" : "tour.count.dig", {
      count,
      rest: rest.join(", "),
    });
  },
  gaps(after) {
    const gaps = gapsIn(after).map((gap) =>
      [...new Set([gap[0], gap.slice(-1)])].map(rankLabel).join("–"),
    );
    return words("tour.count.gaps", { count: gaps.length, ranks: gaps.join(", ") });
  },
  ready(after) {
    const ranks = readyIn(after).map(rankLabel);
    return words("tour.count.ready", { count: ranks.length, ranks: ranks.join(", ") });
  },
};

/**
 * What a rule counts on the table that a chain leaves, such as "leaves 2 gaps (3, 7–8)".
 * @param {Drill} drill
 * @param {string} chain
 */
export const countAfter = (drill, chain, rule = drill.rule) =>
  COUNTED[rule](positionIn(drill, chain));

/** @type {Record<Rule, (better: Position, worse: Position, start: Position) => string>} */
const REASONS = {
  strand(_, worse) {
    const [{ cards, under, left }] = strandedIn(worse);
    return words("tour.applies.strand", { cards: named(cards), ranks: anyOf(under), count: left });
  },

  dig(better, worse, start) {
    const level = worstFirst(worse).find((count, i) => count !== worstFirst(better)[i]) ?? 0;
    const [fewer, more, before] = [better, worse, start].map(snagsIn);
    const i = more.findIndex(({ length }, i) => length >= level && fewer[i].length < level);
    return words("tour.applies.dig", {
      card: label(start.columns[i].at(-1) ?? ""),
      count: before[i].length,
      fewer: fewer[i].length || words("reason.none"),
      more: more[i].length,
    });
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
      .filter(([one]) => ranks.some((rank) => better.follows[rank].includes(one)));
    return words("tour.applies.ready", { cards: named(cards), ranks: anyOf(ranks) });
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
 * The first of a course's rules by which a wrong try is worse than the answer.
 * @param {Course} course
 * @param {Drill} drill
 * @param {string} chain
 */
export const ruleBroken = ({ uses }, drill, chain) =>
  ruleBetween(uses, positionIn(drill, chain), positionIn(drill, drill.answer));

/**
 * Sets a wrong try's count beside the answer's, without giving the answer.
 * @param {Course} course
 * @param {Drill} drill
 * @param {string} chain
 */
export function whatWentWrong(course, drill, chain) {
  const rule = ruleBroken(course, drill, chain);
  if (!rule) return words("tour.tie");
  const [own, best] = [chain, drill.answer].map((one) => countAfter(drill, one, rule));
  return words("tour.wrong", { rule: words(`rule.${rule}.title`), own, best });
}
