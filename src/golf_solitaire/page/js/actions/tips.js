/** Teaching by pointing. Each tip is shown once, when it is needed, and is not counted as help. */

import { isStarted } from "../game/game.js";
import { hasOffers } from "../state/display.js";
import { TIPS } from "../words/tips.js";
import { announce } from "./say.js";
import { openSheet } from "./sheets.js";

/** @import {Action, State, Tip} from "../state/state.js" */

/** Whoever has played more games than this needs no lesson in the rules. */
const FIRST_GAMES = 5;

/** @type {Action} */
const dismiss = (state) => ({ ...state, tip: null });

/**
 * Safari offers no way to install, and its installed app starts with storage of its own.
 * @param {State} state
 * @param {number} games
 * @returns {Tip[]}
 */
function tipsForIphone({ device, game }, games) {
  if (isStarted(game)) return [];
  /** @type {Action} */
  const explain = (later) => openSheet(dismiss(later), "homeScreen");
  const offers = { "Tell me how": explain, "No thanks": dismiss };
  if (device.iphone === "browser" && games) {
    const text = "Add Golf to your Home Screen, and it opens like an app, even offline.";
    return [{ name: "homeScreen", text, offers }];
  }
  const text = "Played in Safari before? You can bring your record here.";
  return device.iphone === "app" && !games ? [{ name: "record", text, offers }] : [];
}

/**
 * Gives a position that has just come to the table its tip, if one is due.
 * @param {State} state
 * @returns {State}
 */
export function withTip(state) {
  const { game, told, record } = state;
  if (state.arriving || state.viewing || state.practice || hasOffers(state)) return state;
  const games = record.reduce((sum, group) => sum + group.length, 0);
  const isUntold = (/** @type {string} */ name) => !told.tips.includes(name);
  const basics = (games <= FIRST_GAMES ? Object.keys(TIPS).filter(isUntold) : []).flatMap(
    (name) => {
      const due = TIPS[name](game);
      return due ? { name, ...due } : [];
    },
  );
  const tip = tipsForIphone(state, games).find(({ name }) => isUntold(name)) ?? basics[0];
  if (!tip) return state;
  const shown = { ...state, tip, told: { ...told, tips: [...told.tips, tip.name] } };
  return announce(shown, `${state.announcement?.text ?? ""} ${tip.text}`);
}
