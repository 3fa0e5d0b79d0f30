/** How to play: the rules of the game, the method in pictures, and how often each player wins. */

import { RULE_SETS } from "../game/codes.js";
import { h } from "../views/dom.js";
import { words } from "../words/catalogue.js";
import { methodInPictures } from "./method.js";

/** @import {SheetView} from "./parts.js" */

/** How often each player wins, in percent, under each rule set. docs/method.md has the measurements. */
const WINS = {
  leftmost: [6, 1, 0],
  longest: [17, 3, 1],
  chain: [24, 4, 1],
  method: [27, 6, 2],
  caddie: [73, 25, 13],
  solver: [93, 45, 26],
};

const KEYS = {
  play: "1 – 7",
  draw: "D, 0",
  undo: "U, Ctrl/⌘ Z",
  redo: "R, Ctrl/⌘ Shift Z, Ctrl Y",
  others: "H, N, ?",
};

/** @param {string} key */
const paragraph = (key) => h("p", {}, words(key));
/** @param {string} key */
const heading = (key) => h("h3", {}, words(key));

/** @type {(head: string, cells: string[]) => HTMLElement} */
const tableRow = (head, cells) =>
  h("tr", {}, h("th", { scope: "row" }, head), ...cells.map((cell) => h("td", {}, cell)));

function winRates() {
  const heads = [words("help.player"), ...RULE_SETS.map(({ title }) => title)];
  /** @param {number[]} rates */
  const cells = (rates) => rates.map((rate) => (rate ? `${rate}%` : "<1%"));
  return h(
    "table",
    {},
    h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head))),
    ...Object.entries(WINS).map(([name, rates]) =>
      tableRow(words(name === "solver" ? "help.solver" : `rival.${name}.title`), cells(rates)),
    ),
  );
}

/** @type {SheetView} */
export const help = (state, _, act) => [
  words("help.title"),
  h(
    "div.prose",
    {},
    h("p", {}, h("b", {}, words("help.aim"))),
    paragraph("help.moves"),
    paragraph("help.end"),
    heading("help.scoring.title"),
    paragraph("help.scoring"),
    heading("help.rivals.title"),
    paragraph("help.rivals"),
    heading("help.method.title"),
    ...methodInPictures(state, "h4", act),
    heading("help.controls.title"),
    paragraph("help.controls"),
    h(
      "table",
      {},
      ...Object.entries(KEYS).map(([name, keys]) => tableRow(keys, [words(`help.key.${name}`)])),
    ),
    heading("help.rule_sets.title"),
    ...RULE_SETS.map(({ title, par, line }) =>
      h("p", {}, h("b", {}, words("help.rule_set", { title, par })), " ", line),
    ),
    heading("help.wins.title"),
    paragraph("help.wins"),
    winRates(),
    paragraph("help.luck"),
    heading("help.others.title"),
    paragraph("help.others"),
  ),
];
