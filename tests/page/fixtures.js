/** Lines of play, and a stand-in for the browser's storage. */

import { readFileSync } from "node:fs";
import { dealOf } from "#page/game/deals.js";
import { legalMoves, positionAfter } from "#page/game/position.js";

/** Random tests run longer under `make test-long`. */
export const runs = (quick, long) => (process.env.GOLF_LONG ? long : quick);

export const CASES = JSON.parse(readFileSync(new URL("../cases.json", import.meta.url)));

export const W2 = dealOf("W2");
/** Wins W2 with seven cards left in the stock. */
export const WIN = "5d2d57657121d42747d363434d14216d713236d5d6d5";

/** Goes on to the end of a game, always by the first legal move. */
export function leftmostLine(code, start = "") {
  const deal = dealOf(code);
  let moves = start;
  for (;;) {
    const [move] = legalMoves(positionAfter(deal, moves));
    if (!move) return moves;
    moves += move;
  }
}

export const losingLine = (code) => leftmostLine(code, "d".repeat(16));
export const LOSS = losingLine("W2");

export const sample = (name) =>
  JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url)));

/** Like localStorage, its items are its own properties. */
export class MemoryStorage {
  #size = 0;
  #room = Infinity;
  #reads = 0;

  constructor(items = {}) {
    for (const [key, value] of Object.entries(items)) this.setItem(key, JSON.stringify(value));
  }

  get size() {
    return this.#size;
  }

  get reads() {
    return this.#reads;
  }

  leaveRoomFor(characters) {
    this.#room = this.#size + characters;
  }

  getItem(key) {
    this.#reads += 1;
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const growth = text.length - (Object.hasOwn(this, key) ? this[key].length : -key.length);
    if (this.#size + growth > this.#room) throw new DOMException("Full", "QuotaExceededError");
    this.#size += growth;
    this[key] = text;
  }

  removeItem(key) {
    if (Object.hasOwn(this, key)) this.#size -= key.length + this[key].length;
    delete this[key];
  }
}
