/** The chain in progress: its cards in miniature, in a tray beside the foundation. */

import { LONG_CHAIN } from "../game/cues.js";
import { chains, heapOf, outcome } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { miniature } from "./card.js";
import { byId, setAttribute, setText } from "./dom.js";

/** @import {Position} from "../game/position.js" */

const [IN_A_ROW, MOST_SHOWN] = [7, 14];

/** @type {Map<string, HTMLElement>} In their order on the table. */
const shown = new Map();

/**
 * Once a game has ended, its longest chain takes the place, but not the gold: it may have been a
 * mistake.
 * @param {Position} position
 * @param {string} moves Those that led to it.
 */
export function drawChain(position, moves) {
  const [lengths, ended] = [chains(moves), outcome(position)];
  const length = ended ? Math.max(...lengths) : lengths[lengths.length - 1];
  const turn = lengths.lastIndexOf(length);
  // Each turn before it put down its chain and a drawn card.
  const start = lengths.slice(0, turn).reduce((sum, cards) => sum + cards + 1, 0);
  const heap = heapOf(position).slice(-moves.length);
  const [row, cards] = [byId("chain-cards"), heap.slice(start, start + length).slice(-MOST_SHOWN)];
  for (const [card, element] of shown) {
    if (cards.includes(card)) continue;
    element.remove();
    shown.delete(card);
  }
  for (const [i, card] of cards.entries()) {
    const element = shown.get(card) ?? miniature(card);
    shown.set(card, element);
    if (row.children[i] !== element) row.insertBefore(element, row.children[i] ?? null);
  }
  const across = cards.length > IN_A_ROW ? Math.ceil(cards.length / 2) : IN_A_ROW;
  row.style.setProperty("--across", String(across));
  const label = byId("chain-count");
  const key = ended ? "table.chain.longest" : length ? "table.chain" : "table.chain.none";
  setText(label, words(key, { length }));
  setAttribute(label, "class", length >= LONG_CHAIN && !ended ? "long" : "");
}
