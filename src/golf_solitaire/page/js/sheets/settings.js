/** The player's switches. */

import { h, icon } from "../views/dom.js";
import { caption } from "./parts.js";

/**
 * @import {Settings, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/** @type {Record<keyof Settings, [title: string, line: string]>} */
const WORDS = {
  winnableOnly: [
    "Winnable deals only",
    "New deals are checked by the solver; the holes of a round are not. It knows the stock’s order, so you may still need luck.",
  ],
  odds: ["Odds", "Your chance after each move. Counts as help."],
  markPlayable: ["Mark playable cards", "Underlines the cards that can go on the foundation"],
  fourColours: ["Four-colour deck", "Green clubs and blue diamonds"],
  leftHanded: ["Left-handed layout", "Puts the stock on the left"],
  shortcuts: ["Single-key shortcuts", "1 to 7, D, U, R, H and N"],
};
const NAMES = /** @type {(keyof Settings)[]} */ (Object.keys(WORDS));

/**
 * @param {State} state
 * @param {keyof Settings} name
 * @param {Act} act
 */
export function setting(state, name, act, symbol = "") {
  const checked = state.settings[name];
  const change = () => act.changeSettings({ [name]: !checked });
  const input = h("input.switch", { type: "checkbox", checked, change });
  return h("label.row", {}, symbol && icon(symbol), caption(...WORDS[name]), input);
}

/**
 * What taking other settings would change, such as "Four-colour deck: on".
 * @param {Settings} mine
 * @param {Settings} theirs
 */
export const differences = (mine, theirs) =>
  NAMES.filter((name) => mine[name] !== theirs[name]).map(
    (name) => `${WORDS[name][0]}: ${theirs[name] ? "on" : "off"}`,
  );

/** @type {SheetView} */
export const settings = (state, _, act) => [
  "Settings",
  h("div.group", {}, ...NAMES.map((name) => setting(state, name, act))),
];
