/** The viewer's panel: a game being watched, a review or a puzzle. */

import { words } from "../language/catalogue.js";
import { positionShown, requestIn } from "../state/state.js";
import { withCards } from "../views/card.js";
import { button, byId, changes, h, iconButton, patch } from "../views/dom.js";
import { aboutSolution, holdingBack } from "../words/coach.js";
import { puzzlePanel } from "./puzzle.js";
import { reviewPanel } from "./review.js";

/** @import {State, Viewing} from "../state/state.js" */

const [isNewPanel, isNewPage] = [changes(), changes()];

/**
 * @param {State} state
 * @param {Act} act
 * @param {HTMLElement} [coursePanel]
 */
export function drawViewer(state, act, coursePanel) {
  const { viewing } = state;
  const viewer = byId("viewer");
  patch(viewer, viewing && (coursePanel ?? panel(state, viewing, act)));
  const opened = isNewPanel(viewing && (viewing.review ?? viewing.purpose));
  if (opened) viewer.querySelector("section")?.focus();
  if (isNewPage(viewing?.listing || viewing?.cursor))
    viewer.querySelector(".notes")?.scrollTo(0, 0);
}

/**
 * @param {State} state
 * @param {Viewing} viewing
 * @param {Act} act
 */
function panel(state, viewing, act) {
  const { solution, puzzle, cursor, moves } = viewing;
  if (puzzle) return puzzlePanel(viewing, puzzle, act);
  const awaited = requestIn(state, "viewer");
  if (!solution) return reviewPanel(viewing, awaited, state.settings.grading, act);
  const symbol = awaited ? "pause" : "play";
  const held = holdingBack(positionShown(state), moves[cursor]);
  return h(
    "section.panel.solution",
    { "aria-label": words("watch.name"), tabindex: -1 },
    h(
      "div.actions",
      {},
      h(
        "div.transport",
        { dir: "ltr" },
        iconButton("back", words("watch.previous"), () => act.step(-1)),
        iconButton(symbol, words(`watch.${symbol}`), act.playOrPause),
        iconButton("next", words("watch.next"), () => act.step(1)),
      ),
      button(words("coach.done"), act.leaveViewer, "primary"),
    ),
    h(
      "p",
      {},
      h("b", {}, words("watch.place", { move: cursor, moves: moves.length })),
      " ",
      withCards(held || aboutSolution(solution)),
    ),
  );
}
