/** The two panels that step through a line of play: the solver's line, and the review. */

import { isFinished } from "../game/game.js";
import { requestIn } from "../state/state.js";
import { aboutSolution, commentsOn, verdictOn } from "../words/commentary.js";
import { withCards } from "./card.js";
import { button, byId, changes, h, iconButton, patch } from "./dom.js";
import { graphOf } from "./graph.js";

/**
 * @import {State, Viewing} from "../state/state.js"
 * @import {Child} from "./dom.js"
 * @import {Review} from "../engine/messages.js"
 */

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
  const { purpose, review, solution, cursor, moves } = viewing;
  const awaited = requestIn(state, "viewer");
  const previous = iconButton("back", "Previous move", () => act.step(-1));
  const next = iconButton("next", "Next move", () => act.step(1));
  /** @type {(title: string, controls: Child[], ...content: Child[]) => HTMLElement} */
  const frame = (title, controls, ...content) =>
    h(
      `section.panel.${purpose}`,
      { "aria-label": title, tabindex: -1 },
      h("div.actions", {}, ...controls, button("Done", act.leaveViewer, "primary")),
      ...content,
    );

  if (solution) {
    const [symbol, label] = awaited ? ["pause", "Pause"] : ["play", "Play"];
    return frame(
      "The solver’s line",
      [previous, iconButton(symbol, label, act.playOrPause), next],
      h("p", {}, h("b", {}, `Move ${cursor} of ${moves.length}. `), aboutSolution(solution.score)),
    );
  }
  if (review) {
    const controls = [previous, next, tryButton(viewing, act)];
    return frame("Review", controls, ...reviewContent(viewing, review, act));
  }
  const bar = h("progress", {
    max: 1,
    value: awaited?.progress ?? 0,
    "aria-label": "Review progress",
  });
  return frame(
    "Review",
    [],
    h("div.waiting", {}, h("p", {}, "The caddie is walking the course…"), bar),
  );
}

/**
 * @param {Viewing} viewing
 * @param {Act} act
 */
function tryButton(viewing, act) {
  const element = button("Try from here", act.tryFromHere);
  element.setAttribute("aria-disabled", String(isFinished(viewing)));
  return element;
}

/**
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {Act} act
 */
function reviewContent({ deal, cursor }, review, act) {
  const [comments, worst] = [commentsOn(deal, review), review.costliest];
  /** @param {number} i */
  const link = (i) =>
    h("li", {}, h("button.link", { click: () => act.goToMove(i) }, withCards(comments[i])));
  const notes = h(
    "div.notes",
    { tabindex: 0, role: "group", "aria-label": "Commentary" },
    h("p.comment", {}, comments[cursor] && withCards(comments[cursor])),
    h("p", {}, verdictOn(review)),
    worst.length > 0 && h("h2", {}, "What cost most"),
    worst.length > 0 && h("ul", {}, ...worst.map(link)),
    h(
      "details",
      {},
      h("summary", {}, "Every move"),
      h("ul", {}, ...[...comments.keys()].map(link)),
    ),
  );
  return [graphOf(review, cursor, act.goToMove), notes];
}
