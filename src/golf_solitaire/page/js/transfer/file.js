/** Export and import of everything a player keeps, as one JSON text. */

import { dealOf } from "../game/deals.js";
import { causeOf, GolfError } from "../game/errors.js";
import { MODES } from "../game/game.js";
import { positionAfter } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { gameOf } from "../record/play.js";
import { oldestFirst } from "../record/record.js";
import {
  readAside,
  readGame,
  readPlay,
  readSettings,
  readStamps,
  readTries,
  storedGame,
  VERSION,
} from "../storage/formats.js";
import { list, shape, whole } from "../storage/readers.js";
import { readTexts, upgraded, withFacts } from "./earlier.js";
import { unpack } from "./link.js";
import * as version1 from "./version1.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {Try} from "../record/puzzles.js"
 * @import {Contents} from "../state/state.js"
 */

const KIND = "golf-solitaire";
/** Some 180,000 plays, each with its review. */
const LARGEST_MB = 100;
/** The page gets a turn after each batch of replays. */
const BATCH = 500;

const readVersion = shape({ version: whole(1, Infinity) });
const common = { settings: readSettings, tries: readTries, stamps: readStamps, aside: readAside };
const readCurrent = shape({ ...common, games: list(readGame, 100), results: list(readPlay) });
const readOld = shape({
  ...common,
  mode: version1.readMode,
  games: list(version1.readGame, MODES.length),
  shelf: list(version1.readGame, 100),
  results: list(version1.readResult),
});

/**
 * @param {string} json
 * @returns {Contents}
 */
function parse(json) {
  if (!json.includes(KIND)) throw new GolfError(words("import.foreign"));
  let value;
  try {
    value = JSON.parse(json);
  } catch {
    throw new GolfError(words("import.cut"));
  }
  const { version } = readVersion(value);
  if (version > VERSION) {
    throw new GolfError(words("import.newer"));
  }
  const file = version === 1 ? readOld(value) : readCurrent(value);
  const { games, plays } =
    "shelf" in file ? version1.migrate(file) : { ...file, plays: file.results };
  const { settings, tries, stamps, aside } = file;
  return {
    settings,
    tries,
    stamps,
    aside,
    games,
    plays: version < VERSION ? upgraded(plays, games) : plays,
  };
}

/**
 * Replays each play or try, and gives what is wrong with those that fail.
 * @param {(Play | Try)[]} facts
 */
async function faultsIn(facts) {
  /** @type {Map<Play | Try, string>} */
  const faults = new Map();
  for (const [i, fact] of facts.entries()) {
    if (i % BATCH === BATCH - 1) await new Promise((resume) => setTimeout(resume));
    try {
      if ("id" in fact) gameOf(fact);
      else positionAfter(dealOf(fact.deal), fact.moves);
    } catch (error) {
      faults.set(fact, causeOf(error));
    }
  }
  return faults;
}

/**
 * A stored play or try that an import would refuse is written among what was set aside.
 * @param {Contents} contents
 */
export async function writeExport({ settings, games, plays, tries, stamps, aside }) {
  const faults = await faultsIn([...plays, ...tries]);
  const unsound = [...faults.keys()].map((fact) => ({
    key: "id" in fact ? `play:${fact.id}` : `try:${fact.deal}`,
    text: JSON.stringify(fact),
  }));
  return JSON.stringify({
    version: VERSION,
    kind: KIND,
    settings,
    games: games.map(storedGame),
    results: plays.filter((play) => !faults.has(play)).sort(oldestFirst),
    tries: tries.filter((one) => !faults.has(one)),
    stamps,
    aside: [...aside, ...unsound],
  });
}

/**
 * Checks an export whole, and rescues what is readable in the texts that it had set aside.
 * @param {Blob | string} source A file, or the packed end of a link.
 * @returns {Promise<Contents>}
 */
export async function readExport(source) {
  const file = typeof source === "string" ? await unpack(source, LARGEST_MB * 1e6) : source;
  if (file.size > LARGEST_MB * 1e6)
    throw new GolfError(words("import.large", { size: LARGEST_MB }));
  const json = await file.text().catch(() => {
    throw new GolfError(words("import.unreadable"));
  });
  const { settings, games, plays, tries, stamps, aside } = parse(json);
  for (const [play, fault] of await faultsIn(plays)) {
    throw new GolfError(together(words("import.result", { code: play.deal }), fault));
  }
  for (const [{ deal }, fault] of await faultsIn(tries)) {
    throw new GolfError(together(words("import.puzzle", { code: deal }), fault));
  }
  const rescued = readTexts(aside);
  const unsound = await faultsIn(rescued.plays);
  const sound = rescued.plays.filter((play) => !unsound.has(play));
  const all = [...games, ...rescued.games.filter(({ id }) => !games.some((one) => one.id === id))];
  return {
    settings,
    games: all,
    plays: [...plays, ...withFacts(sound, all)],
    tries,
    stamps,
    aside: unsound.size ? aside : rescued.aside,
  };
}
