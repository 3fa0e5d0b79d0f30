/** The review: where a game was won or lost, with each position shown on the table. */

import { isFinished } from "../game/game.js";
import { commentsOn, verdictOn } from "../words/commentary.js";
import { withCards } from "./card.js";
import { button, h } from "./dom.js";
import { graphOf } from "./graph.js";

/**
 * @import {Review} from "../engine/messages.js"
 * @import {Viewing} from "../state/state.js"
 */

/**
 * @param {Viewing} viewing
 * @param {Act} act
 */
export function tryButton(viewing, act) {
  const element = button("Try from here", act.tryFromHere);
  element.setAttribute("aria-disabled", String(isFinished(viewing)));
  return element;
}

/**
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {Act} act
 */
export function reviewContent({ deal, cursor }, review, act) {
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
