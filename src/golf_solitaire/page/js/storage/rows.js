/**
 * What is stored, as rows: the games, then the notes, then the plays from the newest back, and last
 * the Tour's stamps and the tries at puzzles. So the first rows are all that the table needs.
 */

import { causeOf } from "../game/errors.js";
import { mergePlays } from "../record/play.js";
import { nameOf } from "../record/puzzles.js";
import { NO_PLAYS, withPlays } from "../record/record.js";
import { stampName } from "../record/stamps.js";
import {
  readAside,
  readGame,
  readOlder,
  readPlay,
  readSettings,
  readStamp,
  readStamps,
  readTold,
  readTries,
  readTry,
} from "./formats.js";
import { anyText, count, LAST_TIME, list, shape } from "./readers.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {Try} from "../record/puzzles.js"
 * @import {Stamp} from "../record/stamps.js"
 * @import {Row, Writes} from "./database.js"
 * @import {Reader} from "./readers.js"
 *
 * @typedef {object} Changes What one tab has to save.
 * @property {number} resets How often the record had been erased, as far as that tab knew.
 * @property {Row[]} rows Games and notes, each with the revision after the last that the tab saw.
 * @property {string[]} removed The keys of games that have left the shelf.
 * @property {Play[]} plays
 * @property {Try[]} tries
 * @property {Stamp[]} stamps
 */

export const [GAME, NOTE, PLAY, STAMP, TRY] = ["game ", "note ", "play ", "stamp ", "try "];
export const RESETS = `${NOTE}resets`;

/** @type {Record<string, Reader<unknown>>} Each is the field of the state that has its name. */
export const NOTES = {
  settings: readSettings,
  told: readTold,
  aside: readAside,
  migrated: list(anyText),
  older: readOlder,
  resets: count,
};

const READERS = { [GAME]: readGame, [PLAY]: readPlay, [STAMP]: readStamp, [TRY]: readTry };

/** @param {number} time */
const newestFirst = (time) => String(LAST_TIME - time).padStart(15, "0");

/** @param {Play} play */
const keyOf = ({ startedAt, id, deal }) => `${PLAY}${newestFirst(startedAt)} ${id} ${deal}`;

/**
 * Nothing, if the row is damaged.
 * @param {Row} row
 * @returns {any}
 */
export function contentOf({ key, value }) {
  const kind = key.slice(0, key.indexOf(" ") + 1);
  try {
    return (READERS[kind] ?? NOTES[key.slice(NOTE.length)])?.(value);
  } catch (error) {
    causeOf(error);
    return undefined;
  }
}

const readChanges = shape({
  resets: count,
  rows: list(shape({ key: anyText, value: (value) => value, revision: count })),
  removed: list(anyText),
  plays: list(readPlay),
  tries: readTries,
  stamps: readStamps,
});

/**
 * The changes that a page left as it closed. Damaged ones are as none.
 * @param {string} text
 * @returns {Changes}
 */
export function changesIn(text) {
  try {
    return readChanges(JSON.parse(text));
  } catch {
    return { resets: 0, rows: [], removed: [], plays: [], tries: [], stamps: [] };
  }
}

/**
 * The keys to look up before `writesFor`.
 * @param {Changes} changes
 */
export const keysOf = ({ rows, plays }) => [
  RESETS,
  ...rows.map(({ key }) => key),
  ...plays.map(keyOf),
];

/**
 * A play is merged into its row. A game or a note that another tab has changed meanwhile is left
 * as it is, and so is everything after a reset there: the changes are then overruled.
 * @param {Changes} changes
 * @param {Map<string, Row | undefined>} found
 * @returns {Writes & {overruled: boolean}}
 */
export function writesFor({ resets, rows, removed, plays, tries, stamps }, found) {
  const resetsFound = Number(found.get(RESETS)?.value ?? 0);
  if (resetsFound > resets) return { rows: [], removed: [], overruled: true };
  const erasing = resetsFound < resets;
  const stale = rows
    .filter(({ key, revision = 0 }) => Number(found.get(key)?.revision) >= revision)
    .map(({ key }) => key);
  const merged = withPlays(NO_PLAYS, plays)
    .flat()
    .filter(({ id, score }) => score !== null || !stale.includes(GAME + id))
    .flatMap((play) => {
      const row = erasing ? undefined : found.get(keyOf(play));
      const stored = row && contentOf(row);
      const value = stored ? mergePlays(stored, play) : play;
      return value === stored ? [] : { key: keyOf(play), value };
    });
  return {
    rows: [
      ...rows.filter(({ key }) => !stale.includes(key) && key !== RESETS),
      ...(erasing ? [{ key: RESETS, value: resets, revision: resets }] : []),
      ...merged,
      ...stamps.map((value) => ({ key: STAMP + stampName(value), value })),
      ...tries.map((value) => ({
        key: `${TRY}${newestFirst(value.order)} ${nameOf(value)}`,
        value,
      })),
    ],
    removed,
    removedFrom: erasing ? PLAY : undefined,
    overruled: stale.length > 0,
  };
}
