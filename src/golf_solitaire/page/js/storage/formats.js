/**
 * The stored formats. Each reader takes parsed JSON of any shape and returns a clean copy, or
 * throws a GolfError that says what is wrong with it.
 */

import { RANKS } from "../game/cards.js";
import { isDate } from "../game/dates.js";
import { GolfError } from "../game/errors.js";
import { MODES } from "../game/game.js";
import { outcome, positionAfter, scoreOf } from "../game/position.js";
import { HOLES } from "../game/round.js";

/**
 * @import {Game, Mode} from "../game/game.js"
 * @import {Deal} from "../game/position.js"
 * @import {Result} from "../game/record.js"
 * @typedef {typeof DEFAULT_SETTINGS} Settings
 */
/** @template T @typedef {(value: any, name?: string) => T} Reader */

export const VERSION = 1;

export const DEFAULT_SETTINGS = {
  leftHanded: false,
  fourColours: false,
  markPlayable: false,
  shortcuts: true,
  winnableOnly: false,
  odds: false,
};

export class NewerFormatError extends GolfError {}

/** @param {(value: any) => boolean} holds @returns {Reader<any>} */
const where =
  (holds) =>
  (value, name = "the content") => {
    if (!holds(value)) throw new GolfError(`${name} is missing or wrong`);
    return value;
  };

/** @param {RegExp} pattern @returns {Reader<string>} */
const text = (pattern) => where((value) => typeof value === "string" && pattern.test(value));

/** @param {number} low @param {number} high */
const whole = (low, high) => where((n) => Number.isInteger(n) && n >= low && n <= high);

/** @template T @param {Reader<T>} read @returns {Reader<T | undefined>} */
const optional = (read) => (value, name) => (value === undefined ? value : read(value, name));

/** @template T @param {Reader<T>} read @returns {Reader<T[]>} */
export const list =
  (read, fewest = 0, most = Infinity) =>
  (value, name = "") =>
    where((items) => Array.isArray(items) && items.length >= fewest && items.length <= most)(
      value,
      name,
    ).map((/** @type {unknown} */ item, /** @type {number} */ i) => read(item, `${name}[${i}]`));

/**
 * @template {Record<string, Reader<unknown>>} F @param {F} fields
 * @returns {Reader<{[K in keyof F]: ReturnType<F[K]>}>}
 */
export const shape = (fields) => (value, name) => {
  where((given) => typeof given === "object" && given !== null && !Array.isArray(given))(
    value,
    name,
  );
  /** @type {any} */
  const copy = {};
  for (const [key, read] of Object.entries(fields)) {
    const field = read(value[key], name ? `${name}.${key}` : key);
    if (field !== undefined) copy[key] = field;
  }
  return copy;
};

/** @template T @param {Reader<T>} read @param {(value: T) => boolean} fits @returns {Reader<T>} */
const consistent = (read, fits) => (value, name) => where(fits)(read(value, name), name);

export const anyText = text(/^/);
/** @type {Reader<Mode>} */
export const readMode = where((mode) => MODES.includes(mode));
const readDate = where(isDate);
const readCode = text(/^[WCS][1-9]\d{0,8}$/);

const flag = where((value) => typeof value === "boolean");
const card = text(/^[2-9ATJQK][CDHS]$/);
const id = text(/^[\w-]{1,40}$/);
const moves = text(/^[1-7d]{0,51}$/);
const cursor = whole(0, 51);
const score = whole(-16, 35);
const count = whole(0, Number.MAX_SAFE_INTEGER);
const time = whole(0, Date.UTC(9999, 0));
const ranks = list(text(/^[2-9ATJQK]$/), 0, 2);
const particulars = {
  id,
  moves,
  startedAt: time,
  updatedAt: time,
  undos: count,
  helps: count,
  daily: optional(shape({ date: readDate, late: flag })),
};

/** @type {Reader<Deal>} */
const readDeal = consistent(
  shape({
    deal: readCode,
    par: score,
    columns: list(list(card, 5, 5), 7, 7),
    foundation: card,
    stock: list(card, 16, 16),
    follows: shape(Object.fromEntries([...RANKS].map((rank) => [rank, ranks]))),
  }),
  (deal) => new Set([...deal.columns.flat(), deal.foundation, ...deal.stock]).size === 52,
);

const readRoundDeals = list(readDeal, HOLES, HOLES);

/** Replays every line in a game, which throws at an illegal move. @param {Game} game */
function replays(game) {
  const { deal, finish, bookmark, round } = game;
  const lines = bookmark ? [game, bookmark] : [game];
  const end = finish && positionAfter(deal, finish.moves);
  return (
    lines.every((line) => positionAfter(deal, line.moves) && line.cursor <= line.moves.length) &&
    (!end || (outcome(end) !== null && scoreOf(end) === finish.score)) &&
    (game.mode === "daily") === Boolean(game.daily) &&
    (game.mode === "round") === Boolean(round) &&
    (!round || round.deals[round.holes.length].deal === deal.deal)
  );
}

/** @type {Reader<Game>} */
export const readGame = consistent(
  shape({
    ...particulars,
    mode: readMode,
    deal: readDeal,
    cursor,
    finish: optional(shape({ moves, score })),
    bookmark: optional(shape({ moves, cursor })),
    replaced: optional(shape({ mode: readMode, id: optional(id) })),
    round: optional(
      shape({
        id: text(/^\w{1,30}$/),
        code: readCode,
        deals: readRoundDeals,
        holes: list(shape({ score, mulligans: count }), 0, HOLES - 1),
      }),
    ),
  }),
  replays,
);

/** @type {Reader<Result>} */
export const readResult = shape({
  ...particulars,
  deal: readCode,
  score: (value, name) => (value === null ? null : score(value, name)),
  round: optional(id),
});

const switches = Object.keys(DEFAULT_SETTINGS).map((name) => [name, optional(flag)]);

/** @type {Reader<Settings>} */
export const readSettings = (value, name) => ({
  ...DEFAULT_SETTINGS,
  ...shape(Object.fromEntries(switches))(value, name),
});

/** Reads stored text: JSON with a format version. @template T @param {string} json @param {Reader<T>} read */
export function decode(json, read) {
  let value;
  try {
    value = JSON.parse(json);
  } catch {
    throw new GolfError("it is not complete JSON");
  }
  if (shape({ version: whole(1, Infinity) })(value).version > VERSION) {
    throw new NewerFormatError("it comes from a newer release");
  }
  return read(value);
}

/** @param {object} value */
export const encode = (value) => JSON.stringify({ version: VERSION, ...value });
