/** Positions, found by replaying moves on a deal. */

import { words } from "../language/catalogue.js";
import { DRAW, EVERY_RANK, PLAYS, RANKS, WILD } from "./constants.js";
import { GolfError } from "./errors.js";
import { remembered } from "./remembered.js";

/**
 * @import {RuleSet} from "./codes.js"
 *
 * @typedef {object} Deal
 * @property {string} deal The code.
 * @property {RuleSet} rules
 * @property {string[][]} columns Each ends with its exposed card.
 * @property {string | null} foundation Null until the first move, where the rules start it empty.
 * @property {string[]} stock In drawing order.
 *
 * @typedef {{move: string, length: number, unevenness: number}} Chain
 * @typedef {Pick<Deal, "columns" | "foundation" | "rules">} View What a player can see.
 * @typedef {View & {stock: string[], played: string[]}} Position `played` is under the foundation.
 */

export { DRAW };
export const COLUMNS = [...PLAYS];

const tableOf = remembered((/** @type {RuleSet} */ rules) => rules.follows.split(" "));

/**
 * The ranks that may go on a card, on a bare rank, or on an empty foundation.
 * @param {RuleSet} rules
 * @param {string | null} card
 */
export const takes = (rules, card) => tableOf(rules)[rankOf(card)];

/**
 * From 0 for an Ace. A joker comes after the King, and an empty foundation counts as one.
 * @param {string | null} card
 */
export const rankOf = (card) => EVERY_RANK.indexOf(card?.[0] ?? WILD);

/** The ranks in the deck. @param {RuleSet} rules */
export const ranksIn = (rules) => [...(rules.jokers ? EVERY_RANK : RANKS)];

/**
 * Throws at an illegal move. An import replays thousands of games, so this builds only the end.
 * @param {Deal} deal
 * @param {string} moves
 * @returns {Position}
 */
export function positionAfter(deal, moves) {
  const columns = deal.columns.map((cards) => [...cards]);
  const { foundation, rules } = deal;
  /** @type {Position} */
  const position = { columns, foundation, rules, stock: [...deal.stock], played: [] };
  for (let i = 0; i < moves.length; i++) {
    const move = moves[i];
    const card = move === DRAW ? position.stock.shift() : columns[COLUMNS.indexOf(move)]?.pop();
    const fits = move === DRAW ? cardsLeft(position) : canGo(position, card ?? "");
    if (!card || !fits) throw new GolfError(words("error.moves.illegal", { move: i + 1 }));
    if (position.foundation) position.played.push(position.foundation);
    position.foundation = card;
  }
  return position;
}

/**
 * @param {View} view
 * @param {string} card
 */
const canGo = ({ rules, foundation }, card) =>
  card !== "" && takes(rules, foundation).includes(card[0]);

/** @param {View} view @param {string} move */
function afterPlay(view, move) {
  const columns = view.columns.map((cards, i) =>
    COLUMNS[i] === move ? cards.slice(0, -1) : cards,
  );
  return { columns, foundation: exposed(view, move), rules: view.rules };
}

/** A column's exposed card, or "" when it has none. @param {View} view @param {string} move */
export const exposed = (view, move) => view.columns[COLUMNS.indexOf(move)].at(-1) ?? "";

/** The foundation's cards, the top one last. @param {Position} position */
export const heapOf = ({ played, foundation }) => (foundation ? [...played, foundation] : []);

/** @param {View} view */
export const playable = (view) => COLUMNS.filter((move) => canGo(view, exposed(view, move)));

/** @param {View} view */
export const cardsLeft = (view) => view.columns.reduce((sum, cards) => sum + cards.length, 0);

/** @param {Position} position */
export const legalMoves = (position) =>
  cardsLeft(position) && position.stock.length ? [...playable(position), DRAW] : playable(position);

/** @param {Position} position @returns {"won" | "over" | null} */
export function outcome(position) {
  if (!cardsLeft(position)) return "won";
  return legalMoves(position).length ? null : "over";
}

/** @param {Position} position */
export const scoreOf = (position) => cardsLeft(position) || 0 - position.stock.length;

/**
 * The cards that a chain plays.
 * @param {View} view
 * @param {string} chain
 */
export function cardsOf(view, chain) {
  const columns = view.columns.map((cards) => [...cards]);
  return [...chain].flatMap((move) => columns[COLUMNS.indexOf(move)]?.pop() ?? []);
}

/**
 * The chain that some moves begin with: up to and including their first draw.
 * @param {string} moves
 */
export const firstChain = (moves) => moves.slice(0, moves.indexOf(DRAW) + 1 || undefined);

/**
 * A chain without its draw.
 * @param {string} chain
 */
export const playsOf = (chain) => chain.replace(DRAW, "");

/** The length of each run of plays between draws, the one in progress last. @param {string} moves */
export const chains = (moves) => moves.split(DRAW).map((run) => run.length);

/**
 * The play that starts the longest chain, or a draw when no card can be played. Of equal chains it
 * takes the one that leaves the columns most even, which wins half as often again.
 * @param {View} view @param {Map<string, Chain>} known
 * @returns {Chain}
 */
export function longestChain(view, known = new Map()) {
  const heights = view.columns.map((cards) => cards.length);
  const key = heights.join("") + rankOf(view.foundation);
  let best = known.get(key);
  if (best) return best;
  best = { move: DRAW, length: 0, unevenness: heights.reduce((sum, n) => sum + n * n, 0) };
  for (const move of playable(view)) {
    const rest = longestChain(afterPlay(view, move), known);
    const gain = rest.length + 1 - best.length || best.unevenness - rest.unevenness;
    if (gain > 0) best = { ...rest, move, length: rest.length + 1 };
  }
  known.set(key, best);
  return best;
}
