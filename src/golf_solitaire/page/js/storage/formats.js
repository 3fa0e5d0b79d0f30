/** The stored format, version 2. */

import { dealOf } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { HOLES, MOST_BOOKMARKS } from "../game/game.js";
import { positionAfter } from "../game/position.js";
import { DEFAULT_SETTINGS } from "../state/state.js";
import * as read from "./readers.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @import {Settings} from "../state/state.js"
 * @import {Reader} from "./readers.js"
 */

const VERSION = 2;

export class NewerFormatError extends GolfError {}

const { consistent, count, cursor, flag, id, list, moves, optional, shape, time, whole } = read;

const facts = {
  id,
  deal: read.code,
  moves,
  assisted: flag,
  undos: count,
  startedAt: time,
  order: count,
  updatedAt: count,
  daily: optional(read.daily),
  round: optional(
    shape({
      id,
      code: (value, name) => (value === "" ? "" : read.code(value, name)),
      hole: whole(1, HOLES),
      carried: optional(list(shape({ score: read.score, mulligans: count }), HOLES - 1)),
    }),
  ),
};

/** @type {Reader<Play>} */
export const readPlay = shape({ ...facts, score: read.scoreIfAny });

const readGameFields = shape({
  ...facts,
  cursor,
  bookmarks: list(shape({ moves, cursor }), MOST_BOOKMARKS),
  turn: whole(-1e12, 1e12),
  before: optional(id),
  takenBack: optional(flag),
});

/**
 * Replays every line in a game, which throws at an illegal move.
 * @param {Game} game
 */
const replays = (game) =>
  [game, ...game.bookmarks].every(
    (line) => positionAfter(game.deal, line.moves) && line.cursor <= line.moves.length,
  ) &&
  !(game.daily && game.round) &&
  game.round?.code !== "";

/** @type {Reader<Game>} */
export const readGame = consistent((value, name) => {
  const fields = readGameFields(value, name);
  return { ...fields, deal: dealOf(fields.deal) };
}, replays);

/**
 * A game as it is stored: its cards follow from its code. Equal games give equal text.
 * @param {Game} game
 */
export const storedGame = (game) => readGameFields({ ...game, deal: game.deal.deal });

/**
 * A play as a row, which takes half the room of an object. Few plays need the last column.
 * @param {Play} play
 */
export function rowOf(play) {
  const { id, deal, moves, score, assisted, undos, startedAt, order, updatedAt, daily, round } =
    play;
  const times = [startedAt, order - startedAt, updatedAt - startedAt];
  const row = [id, deal, moves, score, Number(assisted), undos, ...times];
  return daily || round ? [...row, { daily, round }] : row;
}

const readArray = read.where(Array.isArray);

/** @type {Reader<Play>} */
export function readRow(row, name) {
  const [id, deal, moves, score, helped, undos, startedAt, order, updatedAt, more] = readArray(
    row,
    name,
  );
  const play = {
    id,
    deal,
    moves,
    score,
    assisted: [false, true][helped],
    undos,
    startedAt,
    order: startedAt + order,
    updatedAt: startedAt + updatedAt,
    daily: more?.daily,
    round: more?.round,
  };
  return readPlay(play, name);
}

const readSwitches = shape(
  Object.fromEntries(Object.keys(DEFAULT_SETTINGS).map((name) => [name, optional(flag)])),
);

/** @type {Reader<Settings>} */
export const readSettings = (value, name) => ({
  ...DEFAULT_SETTINGS,
  ...readSwitches(value, name),
});

const readVersion = shape({ version: whole(1, Infinity) });

/**
 * Reads stored text: JSON with a format version.
 * @template T
 * @param {string} json
 * @param {Reader<T>} readContent
 */
export function decode(json, readContent) {
  let value;
  try {
    value = JSON.parse(json);
  } catch {
    throw new GolfError("it is not complete JSON");
  }
  if (readVersion(value).version > VERSION) {
    throw new NewerFormatError("it comes from a newer release");
  }
  return readContent(value);
}

/** @param {object} value */
export const encode = (value) => JSON.stringify({ version: VERSION, ...value });
