/** The deals that codes name. They never change, and tests/cases.json holds them to Python's. */

import { words } from "../language/catalogue.js";
import { holesIn, rulesOf } from "./codes.js";
import { DEALT, LAST_DEAL } from "./constants.js";
import { GolfError } from "./errors.js";
import { COLUMNS } from "./position.js";
import { sha256 } from "./sha256.js";
import { shuffled } from "./shuffle.js";

/**
 * @import {RuleSet} from "./codes.js"
 * @import {Deal} from "./position.js"
 */

const [FIRST_YEAR, LAST_YEAR] = [2000, 2999];

/**
 * @param {string} code
 * @returns {Deal}
 */
export function dealOf(code) {
  const rules = rulesOf(code);
  const deck = shuffled(Number(code.slice(1)), rules);
  const dealt = deck.slice(0, DEALT);
  return {
    deal: code,
    rules,
    columns: COLUMNS.map((_, column) => dealt.filter((_, i) => i % COLUMNS.length === column)),
    foundation: rules.startsEmpty ? null : deck[DEALT],
    stock: deck.slice(-rules.stockSize),
  };
}

/**
 * @param {RuleSet} rules
 * @param {number} chance From 0 to 1.
 */
export const dealByChance = (rules, chance) =>
  dealOf(rules.letter + (1 + Math.floor(chance * LAST_DEAL)));

/**
 * For a first visit. Each opens with a chain in which an Ace meets a King, and is won by playing
 * whatever fits.
 */
export const KIND_DEALS = ["W459774", "W880218", "W1078053", "W1954940", "W2135060", "W2146563"];

/** @param {number} chance From 0 to 1. */
export const kindDeal = (chance) => dealOf(KIND_DEALS[Math.floor(chance * KIND_DEALS.length)]);

/**
 * An endless supply of deals that follow from a label alone.
 * @param {RuleSet} rules
 * @param {string} label
 * @returns {Generator<Deal, never>}
 */
export function* labelledDeals(rules, label) {
  const seen = new Set();
  for (let i = 1; ; i++) {
    const number = (sha256(`${label} ${i}`) % BigInt(LAST_DEAL)) + 1n;
    if (!seen.has(number)) yield dealOf(rules.letter + number);
    seen.add(number);
  }
}

/** @param {string} code A round's. */
export function roundDeals(code) {
  const deals = labelledDeals(rulesOf(code), `round ${code.slice(1)}`);
  return Array.from({ length: holesIn({ code }) }, () => deals.next().value);
}

/**
 * The first of these that can be won is the day's deal.
 * @param {string} day A daily deal's code.
 */
export function dailyCandidates(day) {
  const year = Number(day.slice(1, 5));
  if (year < FIRST_YEAR || year > LAST_YEAR) {
    throw new GolfError(words("error.year", { first: `${FIRST_YEAR}`, last: `${LAST_YEAR}` }));
  }
  return labelledDeals(rulesOf(day), `daily ${day}`);
}
