/** The stored format, version 4. Versions 2 and 3 only lack some of its optional fields. */

import { checkedMoves } from "../game/challenge.js";
import { KINDS } from "../game/coaching.js";
import { dealOf } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { HOLES, MOST_BOOKMARKS } from "../game/game.js";
import { positionAfter } from "../game/position.js";
import { BACKS, DEAL_CHOICES, DEFAULT_SETTINGS, TABLES } from "../state/state.js";
import * as read from "./readers.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @import {Settings, Told} from "../state/state.js"
 * @import {Reader} from "./readers.js"
 */

const VERSION = 4;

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

const points = whole(0, 100);
const mistake = shape({ at: cursor, kind: read.oneOf(KINDS), cost: points, puzzle: flag });
const findings = {
  skill: optional(shape({ accuracy: read.orNull(points), mistakes: list(mistake, 51) })),
  solved: optional(list(cursor, 51)),
  caddie: optional(read.score),
};

/** @type {Reader<Play>} */
export const readPlay = consistent(
  shape({ ...facts, score: read.scoreIfAny, ...findings }),
  ({ score, moves, skill, solved, caddie }) =>
    score === null
      ? !skill && !solved && caddie === undefined
      : (skill?.mistakes ?? []).every(({ at }) => at < moves.length),
);

const readGameFields = shape({
  ...facts,
  cursor,
  bookmarks: list(shape({ moves, cursor }), MOST_BOOKMARKS),
  turn: whole(-1e12, 1e12),
  before: optional(id),
  takenBack: optional(flag),
  rival: optional(moves),
});

/**
 * Replays every line in a game, which throws at an illegal move.
 * @param {Game} game
 */
const replays = (game) =>
  [game, ...game.bookmarks].every(
    (line) => positionAfter(game.deal, line.moves) && line.cursor <= line.moves.length,
  ) &&
  (game.rival === undefined || Boolean(checkedMoves(game.deal, game.rival))) &&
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
 * A play as a row, which takes half the room of an object. The last column holds what
 * not every play has.
 * @param {Play} play
 */
export function rowOf(play) {
  const { id, deal, moves, score, assisted, undos, startedAt, order, updatedAt, daily, round } =
    play;
  const times = [startedAt, order - startedAt, updatedAt - startedAt];
  const row = [id, deal, moves, score, Number(assisted), undos, ...times];
  const { skill, solved, caddie } = play;
  const mistakes = skill?.mistakes.map((m) => [m.at, KINDS.indexOf(m.kind), m.cost, +m.puzzle]);
  const more = { daily, round, skill: mistakes && [skill?.accuracy, ...mistakes], solved, caddie };
  return Object.values(more).some((part) => part !== undefined) ? [...row, more] : row;
}

const readArray = read.where(Array.isArray);

/** @type {Reader<unknown>} */
function unpackSkill(row, name) {
  const [accuracy, ...rows] = readArray(row, name);
  const mistakes = list(readArray)(rows, name).map(([at, kind, cost, puzzle]) => {
    return { at, kind: KINDS[kind], cost, puzzle: [false, true][puzzle] };
  });
  return { accuracy, mistakes };
}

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
    skill: optional(unpackSkill)(more?.skill, name),
    solved: more?.solved,
    caddie: more?.caddie,
  };
  return readPlay(play, name);
}

const readChoices = shape({
  ...Object.fromEntries(Object.keys(DEFAULT_SETTINGS).map((name) => [name, optional(flag)])),
  deals: optional(read.oneOf(DEAL_CHOICES)),
  table: optional(read.oneOf(TABLES)),
  back: optional(read.oneOf(BACKS)),
  winnableOnly: optional(flag), // Before version 3, in the place of `deals`.
});

/** @type {Reader<Settings>} */
export function readSettings(value, name) {
  const {
    winnableOnly,
    deals = winnableOnly ? "winnable" : "any",
    table = DEFAULT_SETTINGS.table,
    back = DEFAULT_SETTINGS.back,
    ...switches
  } = readChoices(value, name);
  return { ...DEFAULT_SETTINGS, ...switches, deals, table, back };
}

/** @type {Reader<Told>} */
export const readTold = shape({ tips: list(id, 100), daily: read.text(/^[\d-]{0,10}$/) });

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
