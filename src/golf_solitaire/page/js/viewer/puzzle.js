/** The panel of a puzzle, or of a turn tried again: the task, the word on a try, the lesson. */

import { DRAW, positionAfter } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { lessonShown } from "../state/lessons.js";
import { withCards } from "../views/card.js";
import { button, h, iconButton } from "../views/dom.js";
import { chainInCards, taskIn, wordOn } from "../words/coach.js";
import { rulesLine } from "../words/phrases.js";
import { lessonParts } from "./chains.js";

/** @import {Puzzle, Viewing} from "../state/state.js" */

/**
 * @param {Viewing} viewing
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
export function puzzlePanel(viewing, puzzle, act) {
  const { level = "again", supply, from, attempt } = puzzle;
  const title = words(`puzzle.title_${level}`, {
    turn: viewing.moves.slice(0, from).split(DRAW).length,
  });
  const lesson = lessonShown(viewing);
  const notes =
    lesson && attempt
      ? [
          h(lesson.fault && !lesson.praised ? "h2" : "h2.right", {}, wordOn(attempt)),
          ...lessonParts(viewing, lesson, act),
        ]
      : trying(viewing, puzzle);
  return h(
    `section.panel.coach.${lesson ? "ended" : "trying"}`,
    { "aria-label": words("puzzle.name"), tabindex: -1, "data-key": "puzzle" },
    h(
      "div.verdict",
      {},
      h("p", {}, title, " ", h("small", {}, rulesLine(viewing.deal.rules))),
      supply && iconButton("share", words("puzzle.share"), act.share),
      iconButton("close", words("coach.done"), act.leaveViewer),
    ),
    h("div.notes", { tabindex: 0, role: "group", "aria-label": words("coach.notes") }, ...notes),
    h("div.actions", {}, ...(lesson ? [onward(puzzle, act)] : tryControls(viewing, puzzle, act))),
  );
}

/**
 * @param {Viewing} viewing
 * @param {Puzzle} puzzle
 */
function trying({ deal, moves }, { from, chain, attempt, byScore }) {
  const cards = chainInCards(positionAfter(deal, moves.slice(0, from)), chain || moves.slice(from));
  const waiting = chain === undefined ? taskIn({ byScore }) : words("puzzle.checking");
  return [
    attempt ? h("h2.wrong", {}, wordOn(attempt)) : h("p.task", {}, waiting),
    cards && h("p.tried", {}, h("b", {}, words("chain.yours")), " ", withCards(cards)),
  ];
}

/**
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
const onward = ({ supply }, act) =>
  supply
    ? button(words("puzzle.next"), act.nextPuzzle, "primary")
    : button(words("puzzle.back"), act.leaveViewer, "primary");

/**
 * @param {Viewing} viewing
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
export function tryControls({ cursor }, { from, attempt }, act) {
  const reveal = button(words("puzzle.reveal"), act.showAnswer);
  if (attempt) return [reveal, button(words("control.try_again"), act.retry, "primary")];
  const undo = button(words("control.undo"), act.undo);
  undo.setAttribute("aria-disabled", String(cursor === from));
  return [reveal, undo];
}
