/** What reaches the page from outside: other tabs' saves, and the browser's news and offers. */

import { NO_PLAYS, withPlays } from "../record/record.js";
import { need } from "../state/needs.js";
import { returnToBookmark } from "./moves.js";
import { withoutRecord } from "./record.js";
import { request } from "./requests.js";
import { followRound } from "./rounds.js";
import { notify } from "./say.js";

/**
 * @import {Device, News, State} from "../state/state.js"
 */

/**
 * Each tab keeps its own game on its table.
 * @param {State} state
 * @param {News} news
 * @returns {State}
 */
export function catchUp(state, { games, gone, plays, settings, told, resets, erased }) {
  const isTables = (/** @type {{id: string}} */ { id }) => id === state.game.id;
  const unchanged = state.shelf.filter(
    ({ id }) => !gone.includes(id) && !games.some((game) => game.id === id),
  );
  const game = games.find(isTables) ?? state.game;
  const table = erased && gone.includes(game.id) ? withoutRecord(state) : { ...state, game };
  const next = {
    ...table,
    shelf: [...unchanged, ...games.filter((one) => !isTables(one))],
    record: withPlays(erased ? NO_PLAYS : state.record, plays),
    settings: settings ?? state.settings,
    told: told ?? state.told,
    resets,
  };
  return followRound(sayIfRestarted(state, next), "in another tab");
}

/**
 * Another tab's moves speak for themselves, but its restart sweeps this table.
 * @param {State} before
 * @param {State} after
 */
function sayIfRestarted(before, after) {
  const [was, now] = [before.game, after.game];
  const i = now.bookmarks.findIndex(({ moves }) => moves === was.moves);
  if (i < 0 || now.undos === was.undos || now.cursor >= was.cursor || after.practice) return after;
  return notify(after, "This game went back in another tab.", {
    "Back to where I was": (later) => returnToBookmark(later, i),
  });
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
    onAnswer: (later) => later,
  });

/**
 * @param {State} state
 * @returns {State}
 */
export const warnOfNoMenu = (state) => ({
  ...state,
  warning: "The menu couldn’t be loaded. Reload the page to try again.",
});

/**
 * @param {State} state
 * @returns {State}
 */
export const dismissWarning = (state) => ({ ...state, warning: "" });
