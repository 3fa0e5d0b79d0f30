/** The deck that a deal's number stands for. docs/notation.md gives the fixed recipe. */

import { JOKER_CARDS, RANKS } from "./constants.js";

const LAST_SMALL_DEAL = 32_000;
const TWISTER_WORDS = 624;
/** Once round the twister's state, ending on word 1. */
const PASS = Array.from({ length: TWISTER_WORDS }, (_, i) => (i % (TWISTER_WORDS - 1)) + 1);

/**
 * In dealing order.
 * @param {number} number
 * @param {{jokers: boolean}} rules
 */
export function shuffled(number, { jokers }) {
  const small = number <= LAST_SMALL_DEAL;
  const deck =
    small && !jokers
      ? [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))
      : [..."CSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  if (jokers) deck.push(...JOKER_CARDS);
  const pickBelow = small ? congruential(number) : twister(number);
  for (let i = deck.length - 1; i > 0; i--) {
    const j = pickBelow(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck.reverse();
}

/**
 * @param {number} seed
 * @returns {(limit: number) => number}
 */
function congruential(seed) {
  let x = seed;
  return (limit) => {
    x = (214_013 * x + 2_531_011) % 2 ** 31;
    return (x >> 16) % limit;
  };
}

/**
 * Picks as Python's `random.Random(seed)` does. A shuffle takes two outputs for each card,
 * which all come straight from the seeded state.
 * @param {number} seed
 * @returns {(limit: number) => number}
 */
function twister(seed) {
  const state = seededState(seed);
  let k = 0;
  function output() {
    let y = (state[k] & 0x80000000) | (state[k + 1] & 0x7fffffff);
    y = state[k++ + 397] ^ (y >>> 1) ^ (y & 1 ? 0x9908b0df : 0);
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return y ^ (y >>> 18);
  }
  return (limit) => Math.floor((((output() >>> 5) * 2 ** 26 + (output() >>> 6)) / 2 ** 53) * limit);
}

/** @param {number} seed */
function seededState(seed) {
  const state = new Uint32Array(TWISTER_WORDS);
  /** @type {(word: number, factor: number) => number} */
  const scrambled = (word, factor) => Math.imul(word ^ (word >>> 30), factor);
  let x = 19_650_218;
  for (let i = 1; i < TWISTER_WORDS; i++) state[i] = x = scrambled(x, 1_812_433_253) + i;

  // The seed is stirred in by two passes.
  x = 19_650_218;
  for (const i of PASS) state[i] = x = (state[i] ^ scrambled(x, 1_664_525)) + seed;
  for (const i of PASS.slice(1)) state[i] = x = (state[i] ^ scrambled(x, 1_566_083_941)) - i;
  state[0] = 0x80000000;
  return state;
}
