/** The player's choices: the switches, the rules, and a deal by its code. */

import { RULE_SETS } from "../game/codes.js";
import { h, icon } from "../views/dom.js";
import { caption, codeForm } from "./parts.js";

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

/** @type {SheetView} */
export function deals(state, sheet, act) {
  const choices = RULE_SETS.map((rules) =>
    h(
      "button.row",
      { "aria-current": rules === sheet.rules, click: () => act.newDeal(rules) },
      h("span.letter", { "aria-hidden": true }, rules.letter),
      caption(rules.title, rules.line),
      rules === sheet.rules && icon("check"),
    ),
  );
  return [
    "Rules and deal codes",
    h("h3", {}, "Deal a new game under these rules"),
    h("div.group", {}, ...choices),
    h("div.group", {}, setting(state, "winnableOnly", act)),
    codeForm("deal", sheet, act),
  ];
}
