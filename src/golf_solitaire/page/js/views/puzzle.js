/** The panel of a puzzle, or of a mistake tried again: the task, the word on a try, the lesson. */

import { rulesOf } from "../game/codes.js";
import { positionAfter } from "../game/position.js";
import { chainInCards, KIND_NAMES } from "../words/lessons.js";
import { capital } from "../words/phrases.js";
import { TASK, wordOn } from "../words/puzzles.js";
import { withCards } from "./card.js";
import { button, h, iconButton } from "./dom.js";
import { lessonParts, nextCards } from "./lesson.js";

/** @import {Puzzle, Viewing} from "../state/state.js" */

/**
 * @param {Viewing} viewing
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
export function puzzlePanel(viewing, puzzle, act) {
  const { level, supply, from, attempt } = puzzle;
  const title = !level
    ? `Move ${from + 1}, once more`
    : level === "own"
      ? "From one of your games"
      : `${capital(level)} puzzle`;
  const ended = Boolean(viewing.lesson || (attempt && !attempt.lesson));
  return h(
    `section.panel.coach.${ended ? "ended" : "trying"}`,
    { "aria-label": "Puzzle", tabindex: -1, "data-key": "puzzle" },
    h(
      "div.verdict",
      {},
      h("p", {}, title, " ", h("small", {}, rulesOf(viewing.deal.deal).line)),
      supply && iconButton("share", "Share this puzzle", act.share),
      iconButton("close", "Done", act.leaveViewer),
    ),
    h(
      "div.notes",
      { tabindex: 0, role: "group", "aria-label": "Commentary" },
      ...(ended ? ending(viewing, puzzle, act) : trying(viewing, puzzle)),
    ),
    h("div.actions", {}, ...(ended ? [onward(puzzle, act)] : controls(viewing, puzzle, act))),
  );
}

/**
 * @param {Viewing} viewing
 * @param {Puzzle} puzzle
 */
function trying({ deal, moves }, { from, chain, attempt }) {
  const cards = chainInCards(positionAfter(deal, moves.slice(0, from)), chain || moves.slice(from));
  const waiting = chain === undefined ? TASK : "The caddie is checking…";
  return [
    attempt ? h("h2.wrong", {}, wordOn(attempt, false)) : h("p.task", {}, waiting),
    cards && h("p.tried", {}, h("b", {}, "Your chain "), withCards(cards)),
  ];
}

/**
 * @param {Viewing} viewing
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
function ending(viewing, { attempt, chain, supply, level }, act) {
  const { lesson } = viewing;
  const right = Boolean(attempt?.right);
  if (!lesson) return [attempt && h("h2", {}, wordOn(attempt, true))];
  const tried = Boolean(chain) && !right;
  const played = tried ? "Yours" : supply && level !== "own" ? "Tempting" : "Played";
  const titles = { played, better: "Best" };
  const title = h(
    "h2",
    {},
    right && h("span.grade.great", {}, "Right!"),
    right
      ? " You avoided the trap"
      : `${tried ? "The mistake" : "The trap"}: ${KIND_NAMES[lesson.kind]}`,
  );
  return [
    h("div.comment", {}, title, ...lessonParts(viewing, lesson, titles, act)),
    nextCards(lesson, titles),
  ];
}

/**
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
const onward = ({ supply }, act) =>
  supply
    ? button("Next puzzle", act.nextPuzzle, "primary")
    : button("Back to the review", act.leaveViewer, "primary");

/**
 * @param {Viewing} viewing
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
function controls({ cursor }, { from, attempt }, act) {
  const reveal = button("Show the answer", act.showAnswer);
  if (attempt) return [reveal, button("Try again", act.retry, "primary")];
  const undo = button("Undo", act.undo);
  undo.setAttribute("aria-disabled", String(cursor === from));
  return [reveal, undo];
}
