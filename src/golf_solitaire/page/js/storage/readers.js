/**
 * Readers of stored JSON. Each takes a value of any shape and returns a clean copy, or throws a
 * GolfError that says what is wrong with it.
 */

import { rulesOf } from "../game/codes.js";
import { DEALT, LARGEST_STOCK, LONGEST_GAME, SHORT_ROUND } from "../game/constants.js";
import { isDate } from "../game/dates.js";
import { causeOf, GolfError } from "../game/errors.js";
import { together, words } from "../language/catalogue.js";

/**
 * @template T
 * @typedef {(value: any, name?: string) => T} Reader
 */

/** @param {string} [name] */
const wrong = (name) => (name ? words("error.entry", { name }) : words("error.content"));

/**
 * @param {(value: any) => boolean} holds
 * @returns {Reader<any>}
 */
export const where = (holds) => (value, name) => {
  if (!holds(value)) throw new GolfError(wrong(name));
  return value;
};

/**
 * @param {RegExp} pattern
 * @returns {Reader<string>}
 */
export const text = (pattern) => where((value) => typeof value === "string" && pattern.test(value));

/**
 * @param {number} low
 * @param {number} high
 * @returns {Reader<number>}
 */
export const whole = (low, high) => where((n) => Number.isInteger(n) && n >= low && n <= high);

/**
 * @template T
 * @param {Reader<T>} read
 * @returns {Reader<T | undefined>}
 */
export const optional = (read) => (value, name) =>
  value === undefined ? value : read(value, name);

/**
 * @template T
 * @param {Reader<T>} read
 * @returns {Reader<T | null>}
 */
export const orNull = (read) => (value, name) => (value === null ? null : read(value, name));

/**
 * @template T
 * @param {readonly T[]} values
 * @returns {Reader<T>}
 */
export const oneOf = (values) => where((value) => values.includes(value));

/**
 * @template T
 * @param {Reader<T>} read
 * @returns {Reader<T[]>}
 */
export function list(read, most = Infinity) {
  /** @type {Reader<unknown[]>} */
  const array = where((items) => Array.isArray(items) && items.length <= most);
  return (value, name = "") => array(value, name).map((item, i) => read(item, `${name}[${i}]`));
}

const object = where(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

/**
 * @template {Record<string, Reader<unknown>>} F
 * @param {F} fields
 * @returns {Reader<{[K in keyof F]: ReturnType<F[K]>}>}
 */
export function shape(fields) {
  const entries = Object.entries(fields);
  return (value, name) => {
    object(value, name);
    /** @type {any} */
    const copy = {};
    for (const [key, read] of entries) {
      const field = read(value[key], name ? `${name}.${key}` : key);
      if (field !== undefined) copy[key] = field;
    }
    return copy;
  };
}

/**
 * @template T
 * @param {Reader<T>} read
 * @param {(value: T) => boolean} fits
 * @returns {Reader<T>}
 */
export const consistent = (read, fits) => (value, name) => {
  const content = read(value, name);
  try {
    if (fits(content)) return content;
  } catch (error) {
    throw new GolfError(together(wrong(name), causeOf(error)));
  }
  throw new GolfError(wrong(name));
};

export const anyText = text(/^/);
/** @type {Reader<boolean>} */
export const flag = where((value) => typeof value === "boolean");
export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const id = text(/^[\w-]{1,60}$/);

/** @type {(ending: string) => Reader<string>} */
function codeEnding(ending) {
  const read = text(RegExp(`^[A-Z][1-9]\\d{0,8}${ending}$`));
  return (value, name) => rulesOf(read(value, name)) && value;
}

export const code = codeEnding("");
export const roundCode = codeEnding(`(-${SHORT_ROUND})?`);
export const moves = text(RegExp(`^[1-7d]{0,${LONGEST_GAME}}$`));
export const cursor = whole(0, LONGEST_GAME);
export const score = whole(-LARGEST_STOCK, DEALT);
export const scoreIfAny = orNull(score);
const integer = where(Number.isInteger);
export const LAST_TIME = Date.UTC(9999, 11);
export const time = whole(0, LAST_TIME);

/**
 * A number that play adds to. One that no clock or player could have reached starts again from 0,
 * so that adding to it never gives a number that can't be read back.
 * @type {Reader<number>}
 */
export const counter = (value, name) => (Math.abs(integer(value, name)) > LAST_TIME ? 0 : value);
export const daily = shape({ date: /** @type {Reader<string>} */ (where(isDate)), late: flag });
