/** The player's settings: the language, the look and the switches. */

import { words } from "../language/catalogue.js";
import { BACKS, DEFAULT_SETTINGS, TABLES, TEXT_SIZES } from "../state/state.js";
import { h, icon } from "../views/dom.js";
import { rivalTitle } from "../words/rivals.js";
import { caption, tabs } from "./parts.js";

/**
 * @import {Settings, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/** Odds is help with one game, so its switch is in the menu. */
const SWITCHES = /** @type {const} */ ([
  "stockRanks",
  "grading",
  "markPlayable",
  "markSnags",
  "fourColours",
  "leftHanded",
  "vibration",
  "shortcuts",
]);

/**
 * @param {State} state
 * @param {typeof SWITCHES[number] | "odds"} name
 * @param {Act} act
 */
export function setting(state, name, act, symbol = "") {
  const checked = state.settings[name];
  const change = () => act.changeSettings({ [name]: !checked });
  const input = h("input.switch", { type: "checkbox", checked, change });
  const text = caption(words(`settings.${name}`), words(`settings.${name}.line`));
  return h("label.row", {}, symbol && icon(symbol), text, input);
}

/**
 * @param {State} state
 * @param {keyof Settings} name Of a setting that is not a switch.
 * @param {Settings} settings
 */
function choiceIn({ device }, name, settings) {
  const { language, rival } = settings;
  if (name === "language") return device.languages[language] ?? words("settings.language.browser");
  if (name === "rival") return rival === "nearest" ? words("rivals.nearest") : rivalTitle(rival);
  return words(`settings.${name}.${settings[name]}`);
}

/**
 * What taking other settings would change, such as "Four-colour deck: on".
 * @param {State} state
 * @param {Settings} theirs
 */
export const differences = (state, theirs) =>
  /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULT_SETTINGS))
    .filter((name) => theirs[name] !== state.settings[name])
    .map((name) => {
      const setting = words(`settings.${name}`);
      return typeof theirs[name] === "boolean"
        ? words(theirs[name] ? "settings.change.on" : "settings.change.off", { setting })
        : words("settings.change", { setting, choice: choiceIn(state, name, theirs) });
    });

/**
 * @param {State} state
 * @param {"textSize" | "deals"} name
 * @param {readonly string[]} values
 * @param {Act} act
 */
export function settingTabs({ settings }, name, values, act) {
  const choices = values.map((value) => ({
    title: words(`settings.${name}.${value}`),
    checked: value === settings[name],
    change: () => act.changeSettings({ [name]: value }),
  }));
  return [h("h3", {}, words(`settings.${name}`)), tabs(`settings.${name}`, choices)];
}

/**
 * Each language stands under its own name, beside a globe for whoever can't read the one on show.
 * @param {State} state
 * @param {Act} act
 */
function languageChoice({ device, settings, wantedLanguage }, act) {
  const choices = [["", words("settings.language.browser")], ...Object.entries(device.languages)];
  const options = choices.map(([value, name]) =>
    h("option", { value, lang: value || false, selected: value === settings.language }, name),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const change = ({ target }) => act.changeSettings({ language: target.value });
  const isComing = settings.language in device.languages && settings.language !== wantedLanguage;
  return [
    h(
      "div.language",
      {},
      h("label", { for: "language" }, icon("language"), words("settings.language")),
      h("select", { id: "language", translate: "no", change }, ...options),
    ),
    h(
      "p.fine",
      {},
      isComing ? h("progress", { "aria-label": words("sheet.wait") }) : words("language.note"),
    ),
  ];
}

/**
 * A choice of table or card back, each shown as itself.
 * @param {State} state
 * @param {"table" | "back"} name
 * @param {Act} act
 */
function swatches({ settings }, name, act) {
  const choices = (name === "table" ? TABLES : BACKS).map((value) => {
    const change = () => act.changeSettings({ [name]: value });
    return h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === settings[name], change }),
      h("span.swatch", { [`data-${name}`]: value }),
      words(`settings.${name}.${value}`),
    );
  });
  const title = words(`settings.${name}`);
  return [
    h("h3", {}, title),
    h("div.swatches", { role: "radiogroup", "aria-label": title }, ...choices),
  ];
}

/** @type {SheetView} */
export const settings = (state, _, act) => [
  words("settings.title"),
  ...languageChoice(state, act),
  ...settingTabs(state, "textSize", TEXT_SIZES, act),
  ...swatches(state, "table", act),
  ...swatches(state, "back", act),
  h("div.group", {}, ...SWITCHES.map((name) => setting(state, name, act))),
];
