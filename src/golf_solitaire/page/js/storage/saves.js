/**
 * What a player keeps: a game for each mode, a shelf of games put away, results and settings.
 * Nothing is cached, and each result has its own key, so one tab never writes over another's.
 */

import { RULE_SETS } from "../game/codes.js";
import { isStarted, MODES } from "../game/game.js";
import { dailyId, mergeResults, resultOf } from "../game/record.js";
import { isInProgress } from "../game/round.js";
import * as formats from "./formats.js";

/**
 * @import {Game, Mode} from "../game/game.js"
 * @import {Store} from "./store.js"
 */

const SHELF_SIZE = 12;

const readShelf = formats.shape({ games: formats.list(formats.readGame) });
const readLast = formats.shape({ mode: formats.readMode });

/**
 * Cuts a shelf to size. The newest game stays, and rounds go last: a single game in progress can
 * be resumed from its result.
 * @param {Game[]} games Newest first.
 */
export function trimShelf(games) {
  const worth = (/** @type {Game} */ game) => Number(isInProgress(game)) * (game.round ? 2 : 1);
  const kept = games.slice(1).sort((a, b) => worth(b) - worth(a));
  return games.filter((game, i) => i === 0 || kept.indexOf(game) < SHELF_SIZE - 1);
}

export class Saves {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {Mode} mode */
  game(mode) {
    return this.store.read(`game:${mode}`, formats.readGame);
  }

  /** Each mode's game. */
  games() {
    return MODES.flatMap((mode) => this.game(mode) ?? []);
  }

  lastMode() {
    return this.store.read("last", readLast)?.mode ?? "free";
  }

  /** Newest first. */
  shelf() {
    return this.store.read("shelf", readShelf)?.games ?? [];
  }

  /** @param {(game: Game) => boolean} wanted */
  find(wanted) {
    return [...this.games(), ...this.shelf()].find(wanted) ?? null;
  }

  /** Saves a game as its mode’s, and as the last played. @param {Game} game */
  save(game) {
    this.store.write(`game:${game.mode}`, game);
    this.setLastMode(game.mode);
  }

  /** @param {Mode} mode */
  setLastMode(mode) {
    if (this.lastMode() !== mode) this.store.write("last", { mode });
  }

  /** @param {Game} game */
  record(game) {
    if (!isStarted(game)) return;
    const [before, now] = [this.result(game.id), resultOf(game)];
    this.store.write(`result:${game.id}`, before ? mergeResults(before, now) : now);
  }

  /** @param {import("../game/record.js").Result} result */
  markHelped(result) {
    this.store.write(`result:${result.id}`, { ...result, helps: result.helps + 1 });
  }

  /** Takes one game off the shelf and puts another on. @param {Game} taken @param {Game | null} put */
  swapOnShelf(taken, put) {
    const others = this.shelf().filter(({ id }) => id !== taken.id && id !== put?.id);
    this.store.write("shelf", { games: trimShelf(put ? [put, ...others] : others) });
  }

  /** @param {string} id */
  result(id) {
    return this.store.read(`result:${id}`, formats.readResult);
  }

  /** @param {string} day A daily deal's code. */
  dailyResult(day) {
    return this.result(dailyId(day));
  }

  /** Oldest first. */
  results() {
    return this.store
      .keys("result:")
      .flatMap((key) => this.store.read(key, formats.readResult) ?? [])
      .sort((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id));
  }

  /** Frees the room taken by release 1's cache of deals from the server. */
  dropReserve() {
    for (const { name } of RULE_SETS) {
      for (const kind of ["any", "winnable", "round", "days"]) {
        this.store.remove(`reserve:${name}:${kind}`);
      }
    }
  }

  resetRecord() {
    for (const key of this.store.keys("result:")) this.store.remove(key);
    this.store.write("shelf", { games: this.shelf().filter(isInProgress) });
  }

  settings() {
    return this.store.read("settings", formats.readSettings) ?? formats.DEFAULT_SETTINGS;
  }

  /** @param {Partial<formats.Settings>} change */
  changeSettings(change) {
    this.store.write("settings", { ...this.settings(), ...change });
  }
}
