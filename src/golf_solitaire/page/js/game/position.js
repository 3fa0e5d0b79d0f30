/** Positions, found by replaying moves on a deal. The deal's rank table is all the rules. */

import { DRAW, PLAYS } from "./constants.js";
import { GolfError } from "./errors.js";

/**
 * @typedef {object} Deal
 * @property {string} deal The code.
 * @property {number} par
 * @property {string[][]} columns Each ends with its exposed card.
 * @property {string} foundation
 * @property {string[]} stock In drawing order.
 * @property {Record<string, string[]>} follows For each rank, the ranks that may go on it.
 *
 * @typedef {{move: string, length: number, unevenness: number}} Chain
 * @typedef {Pick<Deal, "columns" | "foundation" | "follows">} View What a player can see.
 * @typedef {View & {stock: string[], played: string[]}} Position `played` is under the foundation.
 */

export { DRAW };
export const COLUMNS = [...PLAYS];

/**
 * Throws at an illegal move. An import replays thousands of games, so this builds only the end.
 * @param {Deal} deal
 * @param {string} moves
 * @returns {Position}
 */
export function positionAfter(deal, moves) {
  const columns = deal.columns.map((cards) => [...cards]);
  const { foundation, follows } = deal;
  /** @type {Position} */
  const position = { columns, foundation, follows, stock: [...deal.stock], played: [] };
  for (const move of moves) {
    const card = move === DRAW ? position.stock.shift() : columns[COLUMNS.indexOf(move)]?.pop();
    const fits = move === DRAW ? cardsLeft(position) : canGo(position, card ?? "");
    if (!card || !fits) throw new GolfError(`move ${position.played.length + 1} is illegal`);
    position.played.push(position.foundation);
    position.foundation = card;
  }
  return position;
}

/**
 * @param {View} view
 * @param {string} card
 */
const canGo = ({ follows, foundation }, card) => follows[foundation[0]].includes(card[0]);

/** @param {View} view @param {string} move */
function afterPlay(view, move) {
  const columns = view.columns.map((cards, i) =>
    COLUMNS[i] === move ? cards.slice(0, -1) : cards,
  );
  return { columns, foundation: exposed(view, move), follows: view.follows };
}

/** A column's exposed card, or "" when it has none. @param {View} view @param {string} move */
export const exposed = (view, move) => view.columns[COLUMNS.indexOf(move)].at(-1) ?? "";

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
  const key = view.foundation[0] + heights.join("");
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
