/**
 * Keeps storage and the state in step: reads what other tabs have written, and writes what has
 * changed. What won't fit stays in the state, and is tried again at every save.
 */

import { remembered } from "../game/remembered.js";
import { groupOf } from "../record/record.js";
import { gamesOf } from "../state/games.js";
import { DEFAULT_SETTINGS, NOTHING_TOLD } from "../state/state.js";
import { encode, readGame, readRow, readSettings, readTold, rowOf, storedGame } from "./formats.js";
import { count, list, shape } from "./readers.js";
import * as version1 from "./version1.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @import {News, State} from "../state/state.js"
 * @import {Reader} from "./readers.js"
 * @import {Store} from "./store.js"
 */

const [GAMES, PLAYS, SETTINGS, TOLD] = ["games:", "plays:", "settings", "told"];
/** Rewritten after every save, so that one read tells whether another tab has written. */
const STAMP = "stamp";

const readGroup = shape({ plays: list(readRow) });
const readStamp = shape({ resets: count });
const readOldShelf = shape({ games: list(version1.readGame) });
const readOldLast = shape({ mode: version1.readMode });

const groupText = remembered((/** @type {Play[]} */ group) =>
  group.length ? encode({ plays: group.map(rowOf) }) : null,
);
const gameText = remembered((/** @type {Game} */ game) => encode(storedGame(game)));

export class Saves {
  #store;
  /** @type {Map<string, string>} Each key's text, as this tab last read or wrote it. */
  #texts = new Map();
  /** @type {Map<string, string | null>} Each key's text, as the state was when last saved. */
  #saved = new Map();
  /** @type {Map<string, string[]>} Release 1's keys, by the key that takes their place. */
  #outdated = new Map();
  #resets = 0;
  #expectsNews = true;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The next `news` will look at every key, whatever the stamp says. */
  expectNews() {
    this.#expectsNews = true;
  }

  /** Any trouble since the last call, in words for the player. */
  takeTrouble() {
    const { trouble } = this.#store;
    this.#store.trouble = "";
    return trouble;
  }

  /**
   * The first call gives all that is stored.
   * @returns {News | null}
   */
  news() {
    const store = this.#store;
    const [stamp, lastStamp] = [store.text(STAMP), this.#texts.get(STAMP) ?? null];
    if (!store.isOpen || (stamp === lastStamp && !this.#expectsNews)) return null;
    this.#expectsNews = false;
    const resets = (stamp && store.read(STAMP, stamp, readStamp)?.resets) || 0;
    const erased = resets !== this.#resets || (stamp === null && lastStamp !== null);

    const before = this.#texts;
    this.#texts = new Map(store.keys().map((key) => [key, store.text(key) ?? ""]));
    const changed = [...this.#texts].filter(([key, text]) => erased || text !== before.get(key));
    /**
     * What is under the changed keys that start so.
     * @type {<T>(start: string, read: Reader<T>) => [string, T][]}
     */
    const readAll = (start, read) =>
      changed.flatMap(([key, text]) => {
        if (!key.startsWith(start)) return [];
        this.#saved.delete(key);
        const value = store.read(key, text, read);
        if (value === undefined) this.#texts.delete(key);
        return value === undefined ? [] : [[key, value]];
      });

    const old = this.#readVersion1(readAll);
    const news = {
      games: [...old.games, ...readAll(GAMES, readGame).map(([, game]) => game)],
      gone: [...before.keys()]
        .filter((key) => key.startsWith(GAMES) && !this.#texts.has(key))
        .map((key) => key.slice(GAMES.length)),
      plays: [...old.plays, ...readAll(PLAYS, readGroup).flatMap(([, { plays }]) => plays)],
      settings: readAll(SETTINGS, readSettings)[0]?.[1],
      told: readAll(TOLD, readTold)[0]?.[1],
      resets,
      erased: erased && store.hasLoaded,
    };
    for (const { id } of news.games) this.#saved.set(GAMES + id, "");
    this.#resets = resets;
    store.hasLoaded = true;
    return store.isOpen ? news : null;
  }

  /** @param {<T>(start: string, read: Reader<T>) => [string, T][]} readAll */
  #readVersion1(readAll) {
    const results = readAll("result:", version1.readResult);
    const games = readAll("game:", version1.readGame);
    const [shelf, last] = [readAll("shelf", readOldShelf), readAll("last", readOldLast)];
    const migrated = version1.migrate({
      mode: last[0]?.[1].mode,
      games: games.map(([, game]) => game),
      shelf: shelf[0]?.[1].games ?? [],
      results: results.map(([, result]) => result),
    });
    /** @type {(old: string, key: string) => void} */
    const outdate = (old, key) => {
      this.#outdated.set(key, [...(this.#outdated.get(key) ?? []), old]);
    };
    for (const [i, [old]] of results.entries()) outdate(old, PLAYS + groupOf(migrated.plays[i].id));
    for (const [old] of [...games, ...shelf, ...last]) outdate(old, STAMP);
    // These were only a cache of deals.
    for (const key of this.#texts.keys())
      if (key.startsWith("reserve:")) this.#store.put(key, null);
    return { ...migrated, games: migrated.games.filter(({ id }) => !this.#texts.has(GAMES + id)) };
  }

  /**
   * Whether all of it is now stored.
   * @param {State} state
   */
  save(state) {
    /** @type {Map<string, string | null>} What frees room comes first. */
    const texts = new Map();
    for (const key of this.#saved.keys()) if (key.startsWith(GAMES)) texts.set(key, null);
    for (const game of gamesOf(state)) {
      if (game.turn !== undefined) texts.set(GAMES + game.id, gameText(game));
    }
    if (state.settings !== DEFAULT_SETTINGS) texts.set(SETTINGS, encode(state.settings));
    if (state.told !== NOTHING_TOLD) texts.set(TOLD, encode(state.told));
    const groups = state.record.map(
      (group, i) => /** @type {const} */ ([PLAYS + i, groupText(group)]),
    );

    let [wrote, whole] = [false, true];
    for (const [key, text] of [...groups, ...texts]) {
      // A key that another tab has removed is written again only once it changes here.
      const isCurrent = text === this.#saved.get(key) || text === (this.#texts.get(key) ?? null);
      if (isCurrent && !this.#outdated.has(key)) this.#note(key, text);
      else if (this.#write(key, text)) wrote = true;
      else whole = false;
    }
    if (wrote || state.resets !== this.#resets) {
      // Release 1's games go with this, and so only once their successors are safe.
      const stamp = encode({ by: state.moment.id, resets: state.resets });
      if (this.#write(STAMP, stamp, whole)) this.#resets = state.resets;
    }
    return whole;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #write(key, text, replacing = true) {
    const outdated = (replacing && this.#outdated.get(key)) || [];
    if (!this.#store.replace(outdated, key, text)) return false;
    if (replacing) this.#outdated.delete(key);
    if (text === null) this.#texts.delete(key);
    else this.#texts.set(key, text);
    this.#note(key, text);
    return true;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #note(key, text) {
    if (text === null) this.#saved.delete(key);
    else this.#saved.set(key, text);
  }
}
