/** The viewer's panel: a game being watched, a review or a puzzle. */

import { bestScore, outcomeOf, reviewsFinish } from "../state/needs.js";
import { positionShown, requestIn } from "../state/state.js";
import { aboutSolution, holdingBack } from "../words/commentary.js";
import { withCards } from "./card.js";
import { button, byId, changes, h, iconButton, patch } from "./dom.js";
import { puzzlePanel } from "./puzzle.js";
import { reviewPanel } from "./review.js";

/** @import {State, Viewing} from "../state/state.js" */

const [isNewPanel, isNewMove] = [changes(), changes()];

/**
 * @param {State} state
 * @param {Act} act
 */
export function drawViewer(state, act) {
  const { viewing } = state;
  const viewer = byId("viewer");
  patch(viewer, viewing && panel(state, viewing, act));
  const opened = isNewPanel(viewing && (viewing.review ?? viewing.purpose));
  if (opened) viewer.querySelector("section")?.focus();
  if (isNewMove(viewing?.cursor)) viewer.querySelector(".notes")?.scrollTo(0, 0);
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
  const doomed = outcomeOf(state, bestScore(viewing.deal.deal)).answer?.winnable === false;
  if (!solution) return reviewPanel(viewing, awaited, doomed && reviewsFinish(state), act);
  const [symbol, label] = awaited ? ["pause", "Pause"] : ["play", "Play"];
  const held = holdingBack(positionShown(state), moves[cursor]);
  return h(
    "section.panel.solution",
    { "aria-label": "Replay", tabindex: -1 },
    h(
      "div.actions",
      {},
      iconButton("back", "Previous move", () => act.step(-1)),
      iconButton(symbol, label, act.playOrPause),
      iconButton("next", "Next move", () => act.step(1)),
      button("Done", act.leaveViewer, "primary"),
    ),
    h(
      "p",
      {},
      h("b", {}, `Move ${cursor} of ${moves.length}. `),
      withCards(held || aboutSolution(solution)),
    ),
  );
}
