/** What the sheets are built from. */

import { RULE_SETS } from "../game/codes.js";
import { words } from "../language/catalogue.js";
import { h, icon } from "../views/dom.js";
import { rulesLine, rulesTitle } from "../words/phrases.js";

/**
 * @import {Sheet, State} from "../state/state.js"
 * @import {Child} from "../views/dom.js"
 * @typedef {(state: State, sheet: Sheet, act: Act) => [title: string, ...content: Child[]]} SheetView
 */

/**
 * A title over a quieter line.
 * @param {string} title
 */
export const caption = (title, line = "") =>
  h("span.caption", {}, h("strong", {}, title), " ", line && h("small", {}, line));

/**
 * @param {string} symbol
 * @param {string} title
 * @param {string} line
 * @param {() => void} click
 */
export const row = (symbol, title, line, click, current = false) =>
  h(
    "button.row",
    { "data-key": title, "aria-current": current, click: () => click() },
    icon(symbol),
    caption(title, line),
  );

/**
 * A row whose title has this key, and whose line has it with ".line" added.
 * @param {string} symbol
 * @param {string} key
 * @param {() => void} click
 */
export const describedRow = (symbol, key, click) =>
  row(symbol, words(key), words(`${key}.line`), click);

/**
 * One choice among a few.
 * @param {string} name The key of what is being chosen.
 * @param {{title: string, line?: string, checked: boolean, change: () => void}[]} choices
 */
export function tabs(name, choices) {
  const labels = choices.map(({ title, line, checked, change }) =>
    h("label", { title: line }, h("input", { type: "radio", name, checked, change }), title),
  );
  return h("div.tabs", { role: "radiogroup", "aria-label": words(name) }, ...labels);
}

/**
 * Tabs for the rule sets, over a line on the one that is chosen.
 * @param {Sheet} sheet
 * @param {Act} act
 */
export function rulesTabs(sheet, act) {
  const choices = RULE_SETS.map((rules) => ({
    title: rulesTitle(rules),
    line: rulesLine(rules),
    checked: rules === sheet.rules,
    change: () => act.changeSheet({ rules }),
  }));
  return h(
    "div.rule-sets",
    {},
    tabs("sheet.rules", choices),
    h("p.fine", {}, rulesLine(sheet.rules)),
  );
}

/**
 * @param {"deal" | "round"} kind
 * @param {Sheet} sheet
 * @param {Act} act
 */
export function codeForm(kind, { rules }, act) {
  const field = h("input", {
    type: "text",
    id: "code",
    dir: "auto",
    placeholder: words("sheet.code.example", {
      code: rules.letter + (kind === "deal" ? 2 : 12345),
    }),
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @param {Event & {target: {code: HTMLInputElement}}} event */
  function submit(event) {
    event.preventDefault();
    act.enterCode(kind, event.target.code.value);
  }
  const label = h("label", { for: "code" }, words(`sheet.code.${kind}`));
  return h("form.code", { submit }, label, field, h("button.plain", {}, words("sheet.code.play")));
}
