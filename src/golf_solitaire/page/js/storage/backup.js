/** Export and import of everything a player keeps, as one JSON file. */

import { causeOf, GolfError } from "../game/errors.js";
import { MODES } from "../game/game.js";
import { gameOf } from "../record/play.js";
import { decode, encode, readGame, readPlay, readSettings, storedGame } from "./formats.js";
import { anyText, list, shape } from "./readers.js";
import { ASIDE, fingerprint } from "./store.js";
import * as version1 from "./version1.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {Contents} from "../state/state.js"
 * @import {Store} from "./store.js"
 */

const KIND = "golf-solitaire";
/** Over twice the export of the fullest storage that a browser allows. */
const LARGEST_MB = 50;
/** The page gets a turn after each batch of replays. */
const BATCH = 500;

const common = { settings: readSettings, aside: list(shape({ key: anyText, text: anyText })) };
const readCurrent = shape({ ...common, games: list(readGame, 100), results: list(readPlay) });
const readOld = shape({
  ...common,
  mode: version1.readMode,
  games: list(version1.readGame, MODES.length),
  shelf: list(version1.readGame, 100),
  results: list(version1.readResult),
});

/** @param {{version: number}} value */
function readFile(value) {
  if (value.version === 1) {
    const old = readOld(value);
    return { ...old, ...version1.migrate(old) };
  }
  const file = readCurrent(value);
  return { ...file, plays: file.results };
}

/**
 * Replays each play, and gives what is wrong with those that fail.
 * @param {Play[]} plays
 */
async function faultsIn(plays) {
  /** @type {Map<Play, string>} */
  const faults = new Map();
  for (const [i, play] of plays.entries()) {
    if (i % BATCH === BATCH - 1) await new Promise((resume) => setTimeout(resume));
    try {
      gameOf(play);
    } catch (error) {
      faults.set(play, causeOf(error));
    }
  }
  return faults;
}

/**
 * A stored play that an import would refuse is written among what was set aside.
 * @param {Store} store
 * @param {Contents} contents
 */
export async function writeExport(store, { settings, games, plays }) {
  const faults = await faultsIn(plays);
  const unreadable = store
    .keys()
    .filter((key) => key.startsWith(ASIDE))
    .map((key) => ({ key: key.slice(ASIDE.length), text: store.text(key) }));
  const unsound = [...faults.keys()]
    .map(encode)
    .map((text) => ({ key: `play:${fingerprint(text)}`, text }));
  return encode({
    kind: KIND,
    settings,
    games: games.map(storedGame),
    results: plays
      .filter((play) => !faults.has(play))
      .sort((a, b) => a.order - b.order)
      .map((play) => readPlay(play)),
    aside: [...unreadable, ...unsound],
  });
}

/**
 * Checks a file whole. Only then does it keep what the file had set aside, and give the rest.
 * @param {Store} store
 * @param {Blob} file
 * @returns {Promise<Contents>}
 */
export async function readExport(store, file) {
  try {
    if (file.size > LARGEST_MB * 1e6) throw new GolfError(`it is over ${LARGEST_MB} MB`);
    const json = await file.text().catch(() => {
      throw new GolfError("it can’t be read");
    });
    if (!json.includes(KIND)) throw new GolfError("it is not a Golf Solitaire export");
    const { settings, games, plays, aside } = decode(json, readFile);
    for (const [play, fault] of await faultsIn(plays)) {
      throw new GolfError(`its result for ${play.deal} fails when replayed (${fault})`);
    }
    for (const { key, text } of aside) {
      if (store.text(ASIDE + key) === null) store.put(ASIDE + key, text);
    }
    return { settings, games, plays };
  } catch (error) {
    throw new GolfError(`That file wasn’t imported: ${causeOf(error)}. Nothing has changed.`);
  }
}
