/** What reaches the page from outside: storage, other tabs, and the browser's news and offers. */

import { unknownLetterIn } from "../game/codes.js";
import { isStarted, mergeGames } from "../game/game.js";
import { words } from "../language/catalogue.js";
import { olderIn, withBestStreaks } from "../record/figures.js";
import { withTries } from "../record/puzzles.js";
import { withPlays } from "../record/record.js";
import { withStamps } from "../record/stamps.js";
import { gamesOf, withShelfTrimmed } from "../state/games.js";
import { need } from "../state/needs.js";
import { tableKey } from "../state/state.js";
import { wayBack } from "./moves.js";
import { withoutRecord } from "./record.js";
import { request } from "./requests.js";
import { followRound } from "./rounds.js";
import { notify } from "./say.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {Aside, Device, Earlier, News, State} from "../state/state.js"
 */

/**
 * Each tab keeps its own game on its table.
 * @param {State} state
 * @param {News} news
 * @returns {State}
 */
export function catchUp(state, news) {
  const { games = [], gone = [], plays = [], notes, damaged = [], erased, overruled } = news;
  const { whole = state.whole, fault = state.fault } = news;
  const base = erased ? withoutRecord(state) : state;
  const isTables = (/** @type {{id: string}} */ { id }) => id === base.game.id;
  const unchanged = base.shelf.filter(
    ({ id }) => !gone.includes(id) && !games.some((game) => game.id === id),
  );
  // Moves that another tab has overruled leave no trace.
  const isStale = (/** @type {Play} */ { id, score }) =>
    score === null && games.some((game) => game.id === id) && plays.some((play) => play.id === id);
  const kept = overruled
    ? base.record.map((batch) => batch.filter((play) => !isStale(play)))
    : base.record;
  const record = withPlays(kept, plays);
  const next = {
    ...{ ...base, ...notes, whole, fault },
    game: games.find(isTables) ?? base.game,
    shelf: [...unchanged, ...games.filter((one) => !isTables(one))],
    record,
    tries: withTries(base.tries, news.tries ?? []),
    stamps: withStamps(base.stamps, news.stamps ?? []),
  };
  const told = warnOfDamage(
    overruled ? sayIfMoved(state, next) : sayIfRestarted(state, next),
    damaged,
  );
  const tallied = news.whole ? withOlderTallied(told) : told;
  return state.arriving ? tallied : followRound(tallied, "game.round_in_tab");
}

/**
 * For when a record has all been read, or has taken in another.
 * @param {State} state
 * @returns {State}
 */
export function withOlderTallied(state) {
  if (!state.whole || state.fault) return state;
  const older = olderIn(state.record);
  return JSON.stringify(older) === JSON.stringify(state.older) ? state : { ...state, older };
}

/**
 * @param {State} before
 * @param {State} after
 */
const sayIfMoved = (before, after) =>
  tableKey(after) === tableKey(before) ? after : notify(after, words("game.moved_in_tab"));

/**
 * Another tab's moves speak for themselves, but its restart sweeps this table.
 * @param {State} before
 * @param {State} after
 */
function sayIfRestarted(before, after) {
  const [was, now] = [before.game, after.game];
  const i = now.bookmarks.findIndex(({ moves }) => moves === was.moves);
  if (i < 0 || now.undos === was.undos || now.cursor >= was.cursor || after.practice) return after;
  return notify(after, words("game.rewound_in_tab"), wayBack(i));
}

/**
 * Keeps texts that can't be read, each once, so that an export carries them.
 * @param {State} state
 * @param {Aside[]} texts
 * @returns {State}
 */
export function setAside(state, texts) {
  const fresh = texts.filter(({ text }) => !state.aside.some((kept) => kept.text === text));
  return fresh.length ? { ...state, aside: [...state.aside, ...fresh] } : state;
}

/**
 * @param {State} state
 * @param {Aside[]} texts
 * @returns {State}
 */
function warnOfDamage(state, texts) {
  const next = setAside(state, texts);
  const letters = texts.map(({ text }) => unknownLetterIn(text.split('"deal":"')[1]));
  /** @type {State["warning"]} */
  const warning = letters.every(Boolean)
    ? ["storage.unknown_rules", { letter: String(letters[0]) }]
    : ["storage.damaged"];
  return next === state ? state : { ...next, warning };
}

/**
 * Merges what an earlier release has stored. Its games were the last played, unless they are only
 * untouched deals beside games that are already here.
 * @param {State} state
 * @param {Earlier} earlier
 * @returns {State}
 */
export function takeEarlier(state, { plays, games, settings, told, damaged, aside, migrated }) {
  const mine = gamesOf(state).filter(({ turn }) => turn !== undefined);
  const front = Math.max(0, ...mine.map(({ turn = 0 }) => turn));
  const merged = new Map(mine.map((game) => [game.id, game]));
  for (const game of games.filter((one) => !mine.length || isStarted(one))) {
    const own = merged.get(game.id);
    const later = own ? mergeGames(own, game) : game;
    if (later !== own) merged.set(game.id, { ...later, turn: front + (game.turn ?? 0) });
  }
  const tips = [...new Set([...state.told.tips, ...(told?.tips ?? [])])];
  // No earlier release had these two.
  const { language, textSize } = state.settings;
  const notes = {
    migrated,
    settings: settings ? { ...settings, language, textSize } : state.settings,
    told: told ? { ...state.told, tips, daily: told.daily } : state.told,
  };
  const news = { plays, games: [...merged.values()], notes, damaged };
  const next = catchUp(setAside(state, aside), news);
  return withOlderTallied(withShelfTrimmed({ ...next, record: withBestStreaks(next.record) }));
}

/**
 * @param {State} state
 * @param {Partial<Device>} change
 * @returns {State}
 */
export const deviceChanged = (state, change) => ({
  ...state,
  device: { ...state.device, ...change },
});

/**
 * The browser's offer can be taken only once.
 * @param {State} state
 */
export const install = (state) =>
  request(deviceChanged(state, { installable: false }), {
    ...need("install"),
    scope: "errand",
    onAnswer: (later, safe) => deviceChanged(later, { safe }),
  });

/**
 * @param {State} state
 * @param {State["warning"]} warning Null to dismiss it.
 * @returns {State}
 */
export const warn = (state, warning) => ({ ...state, warning });
