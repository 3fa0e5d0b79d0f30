/** How to play: the rules of the game, the method in pictures, and how often each player wins. */

import { RULE_SETS } from "../game/codes.js";
import { together, words } from "../language/catalogue.js";
import { leftToRight, percent } from "../language/formats.js";
import { shown } from "../state/state.js";
import { h } from "../views/dom.js";
import { rulesLine, rulesTitle } from "../words/phrases.js";
import { methodInPictures } from "./method.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {SheetView} from "./parts.js"
 */

/** How often each player wins under wrap, in percent. docs/simulate.md has the measurements. */
const WINS = { leftmost: 6, longest: 16, chain: 24, method: 38, pro: 57, caddie: 70, solver: 93 };

/** By what they do. Those with Ctrl and Shift are in the catalogue, since keyboards name them variously. */
const keysFor = () => ({
  play: "1 – 7",
  draw: "D, 0",
  undo: words("help.keys.undo"),
  redo: words("help.keys.redo"),
  others: "H, N, ?",
});

/** @param {string} key */
const paragraph = (key) => h("p", {}, words(key));
/** @type {(key: string, ...content: HTMLElement[]) => HTMLElement} */
const fold = (key, ...content) => h("details.fold", {}, h("summary", {}, words(key)), ...content);

/** @param {[head: string, cell: string][]} rows */
const table = (rows) =>
  h(
    "table",
    {},
    ...rows.map(([head, cell]) => h("tr", {}, h("th", { scope: "row" }, head), h("td", {}, cell))),
  );

/**
 * All that sets a rule set apart, after its name in bold.
 * @param {string} key The message that names it.
 * @param {RuleSet} rules
 */
function aboutRules(key, rules) {
  const sentences = together(
    rulesLine(rules),
    rules.startsEmpty && words("help.empty"),
    rules.jokers && words("help.wild"),
  );
  const name = words(key, { title: rulesTitle(rules), target: rules.par });
  return h("p", {}, h("b", {}, name), " ", sentences);
}

/** @type {SheetView} */
export const help = (state, _, act) => [
  words("help.title"),
  h(
    "div.prose",
    {},
    paragraph("help.aim"),
    aboutRules("help.on_table", shown(state).deal.rules),
    paragraph("help.moves"),
    h("h3", {}, words("help.method.title")),
    ...methodInPictures(state, "h4", act),
    fold("help.scoring.title", paragraph("help.end"), paragraph("help.scoring")),
    fold("help.rivals.title", paragraph("help.rivals")),
    fold(
      "help.controls.title",
      paragraph("help.controls"),
      table(
        Object.entries(keysFor()).map(([name, keys]) => [
          leftToRight(keys),
          words(`help.key.${name}`),
        ]),
      ),
    ),
    fold("help.rule_sets.title", ...RULE_SETS.map((rules) => aboutRules("help.rule_set", rules))),
    fold(
      "help.wins.title",
      paragraph("help.wins"),
      table(
        Object.entries(WINS).map(([name, rate]) => [
          words(name === "solver" ? "help.solver" : `rival.${name}.title`),
          percent(rate / 100),
        ]),
      ),
      paragraph("help.luck"),
      paragraph("help.harder"),
    ),
    fold("help.others.title", paragraph("help.others")),
  ),
];
