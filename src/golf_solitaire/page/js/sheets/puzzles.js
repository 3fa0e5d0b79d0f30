/** The way into puzzles, and the record's count of those solved. */

import { words } from "../language/catalogue.js";
import { figure } from "../language/formats.js";
import { levelAfter, RIGHT_TO_RISE, WRONG_TO_FALL } from "../record/puzzles.js";
import { unsolvedIn } from "../record/skill.js";
import { button, h } from "../views/dom.js";
import { row, rulesTabs } from "./parts.js";
import { solvedByLevel } from "./summaries.js";

/**
 * @import {Try} from "../record/puzzles.js"
 * @import {SheetView} from "./parts.js"
 */

/** @type {SheetView} */
export function puzzles({ record, tries }, sheet, act) {
  const [{ letter }, level, count] = [sheet.rules, levelAfter(tries), unsolvedIn(record).length];
  const howItMoves = words(`puzzles.moves.${level}`, { rise: RIGHT_TO_RISE, fall: WRONG_TO_FALL });
  const own = () => act.startPuzzles({ letter, passed: [] });
  return [
    words("puzzles.title"),
    h("p.intro", {}, words("puzzles.intro")),
    h(
      "div.level",
      {},
      h("div.lead", {}, h("p", {}, h("b", {}, words(`puzzles.level.${level}`)), " ", howItMoves)),
      rulesTabs(sheet, act),
      button(words("puzzles.start"), () => act.startPuzzles({ letter }), "primary"),
    ),
    count
      ? h(
          "div.group",
          {},
          row("restart", words("puzzles.own"), words("puzzles.own_waiting", { count }), own),
        )
      : h("p.fine.intro", {}, words("puzzles.own_none")),
  ];
}

/**
 * Empty until a puzzle has been solved under these rules.
 * @param {Try[]} tries
 * @param {string} letter A rule set's.
 * @param {number} putRight How many of the player's own mistakes have been solved.
 */
export function solvedSection(tries, letter, putRight) {
  const counts = [
    ...solvedByLevel(tries, letter).map(({ level, count }) => ({ key: `level.${level}`, count })),
    { key: "puzzles.put_right", count: putRight },
  ];
  if (counts.every(({ count }) => !count)) return [];
  const tiles = counts.map(({ key, count }) =>
    h("div", {}, h("dt", {}, words(key)), h("dd", {}, figure(count))),
  );
  return [h("h3", {}, words("puzzles.solved")), h("dl.solved", {}, ...tiles)];
}
