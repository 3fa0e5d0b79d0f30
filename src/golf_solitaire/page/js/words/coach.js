/** What the coach has found, as messages from the catalogue. `golf review` fills in the same ones. */

import { label, rankName } from "../game/cards.js";
import { cardsOf, DRAW, exposed, playable, ranksIn } from "../game/position.js";
import { together, withStop, words } from "../language/catalogue.js";
import { decimal, leftToRight, listed, percent } from "../language/formats.js";
import { aboutRival, rivalTitle } from "./rivals.js";

/**
 * @import {Attempt, Judgement, Review, Rival, Rule} from "../game/coaching.js"
 * @import {Position} from "../game/position.js"
 */

/** @param {Review} review */
export const headlineOf = ({ story, keyTurns, peakOdds }) =>
  words(`story.${story}`, { turn: keyTurns[0] + 1, peak: percent(peakOdds) });

/** @param {Judgement & {praised?: boolean}} fault If it is praised, the better chain is the player's. */
export const reasonFor = ({ reason, facts, praised }) =>
  words(praised ? `praise.${reason}` : `reason.${reason}`, {
    card: facts.card ? label(facts.card) : "",
    otherCard: facts.otherCard ? label(facts.otherCard) : "",
    rank: facts.rank ? words(`rank.${facts.rank}`) : "",
    count: facts.count,
    fewer: facts.fewer,
  });

/** @param {Rule} rule */
export const ruleTitle = (rule) => words(`rule.${rule}.title`);

/**
 * Of the label for a fault's rule.
 * @param {{whose: "yours" | "tempting", praised?: boolean}} fault
 */
export const ruleKey = ({ whose, praised }) =>
  praised ? "review.kept" : whose === "yours" ? "review.broken" : "review.rule";

/**
 * Whether the player's own fault is what the method would have played.
 * @param {Judgement & {whose: "yours" | "tempting"}} lesson
 */
export const isException = ({ fault, keptMethod, whose }) =>
  fault && keptMethod && whose === "yours";

/**
 * Such as "8♠ 7♦ draw".
 * @param {Position} position
 * @param {string} chain
 */
export function chainInCards(position, chain) {
  const cards = cardsOf(position, chain).map(label).join(" ");
  if (!chain.endsWith(DRAW)) return cards && leftToRight(cards);
  return leftToRight(words(cards ? "chain.cards" : "chain.draw", { cards: leftToRight(cards) }));
}

/**
 * A fault as a screen reader hears it.
 * @param {Position} position
 * @param {Judgement & {whose: "yours" | "tempting", praised?: boolean}} fault
 */
export function faultAloud(position, fault) {
  const { chains, odds, grade, strokes, rule, whose, praised } = fault;
  const voice = praised ? "praised" : whose;
  const compared = words(`aloud.${voice}_${grade === "strokes" ? "score" : "chance"}`, {
    played: chainInCards(position, chains.played),
    better: chainInCards(position, chains.better),
    lower: percent(odds.played),
    higher: percent(odds.better),
    points: decimal(strokes),
  });
  const named = rule && together(words(ruleKey(fault)), withStop(ruleTitle(rule)));
  const excuse = isException(fault) && words("review.exception");
  return together(compared, reasonFor(fault), named, excuse);
}

/**
 * What a turn with no fault deserves, and what its draw did.
 * @param {Review} review
 * @param {number} i
 * @param {string} drawn The card, if the turn ended with a draw.
 */
export function remarksOn({ turns, finalOdds }, i, drawn) {
  const { fault, grade, odds } = turns[i];
  const [before, after] = [odds.played, turns[i + 1]?.odds.better ?? finalOdds].map(percent);
  const moved = drawn && before !== after;
  return together(
    !fault && words(`turn.${grade}`),
    moved && words("turn.draw", { card: label(drawn), before, after }),
  );
}

/**
 * The stock's ranks, never in their order.
 * @param {Position} position
 */
export function stockAloud({ rules, stock }) {
  const ranks = ranksIn(rules).flatMap((rank) =>
    stock.filter((card) => card[0] === rank).map(rankName),
  );
  return words(stock.length ? "aloud.stock" : "aloud.no_stock", { ranks: listed(ranks) });
}

/** @param {{byScore?: boolean}} [puzzle] */
export const taskIn = (puzzle) => words(puzzle?.byScore ? "puzzle.task_score" : "puzzle.task");

/**
 * What a try at a puzzle deserves.
 * @param {Attempt} attempt
 */
export function wordOn({ tried }) {
  if (!tried) return words("puzzle.answer");
  const [lower, higher] = [tried.odds.played, tried.odds.better].map(percent);
  if (!tried.fault) return words(tried.grade === "good" ? "puzzle.close" : "puzzle.right");
  return words(tried.grade === "strokes" ? "puzzle.wrong_score" : "puzzle.wrong", {
    lower,
    higher,
  });
}

/** @param {{by: "solver" | "friend" | Rival, score: number}} solution */
export const aboutSolution = ({ by, score }) =>
  by === "solver" || by === "friend"
    ? words(`watch.${by}`, { score })
    : words("watch.rival", { rival: rivalTitle(by), score, about: aboutRival(by) });

/**
 * What is worth noticing in a game being watched: a draw, where a card could be played.
 * @param {Position} position
 * @param {string} move The next.
 */
export function holdingBack(position, move) {
  const cards = playable(position).map((column) => label(exposed(position, column)));
  return move === DRAW && cards[0] ? words("watch.holding", { cards: listed(cards) }) : "";
}
