/** The review panel: where a game was won or lost, with each position shown on the table. */

import { commentOn, verdictOn } from "../commentary.js";
import { review } from "../engine/analysis.js";
import { causeOf } from "../game/errors.js";
import { outcome } from "../game/position.js";
import { seek } from "../play/moves.js";
import { overview } from "../words.js";
import { withCards } from "./card.js";
import { button, fill, h } from "./dom.js";
import { graphOf } from "./graph.js";
import { announce, notify } from "./notice.js";
import { point, tag } from "./table.js";
import { openViewer, stepButton } from "./viewer.js";

/**
 * @import {Deal} from "../game/position.js"
 * @import {Session} from "../play/session.js"
 * @import {Review} from "../engine/messages.js"
 */

/** @param {Session} session @param {Deal} deal @param {string} moves */
export async function openReview(session, deal, moves) {
  const line = h("p", {}, "The caddie is walking the course…");
  const bar = h("progress", { max: 1, value: 0, "aria-label": "Review progress" });
  const parts = {
    title: "Review",
    controls: [],
    content: [h("div.waiting", {}, line, bar)],
    draw() {},
  };
  const signal = openViewer(
    session,
    { deal, moves, cursor: moves.length, purpose: "review" },
    parts,
  );
  announce("Reviewing the game.");
  try {
    const answer = await review(deal, moves, { signal }, (share) =>
      bar.setAttribute("value", String(share)),
    );
    showReview(session, deal, moves, answer);
  } catch (error) {
    session.view(null);
    notify(causeOf(error));
  }
}

/** @param {Session} session @param {Deal} deal @param {string} moves @param {Review} answer */
function showReview(session, deal, moves, answer) {
  const verdict = verdictOn(answer);
  const worst = answer.costliest;
  const comments = answer.moves.map((_, i) => `Move ${i + 1}. ${commentOn(deal, answer, i)}`);
  const graph = graphOf(answer, (cursor) => seek(session, cursor));
  const comment = h("p.comment");
  const tryButton = button("Try from here", () => tryFromHere(session));

  /** @param {number} i */
  const link = (i) =>
    h("li", {}, h("button.link", { click: () => seek(session, i) }, withCards(comments[i])));
  const notes = h(
    "div.notes",
    { tabindex: 0, role: "group", "aria-label": "Commentary" },
    comment,
    h("p", {}, verdict),
    worst.length > 0 && h("h2", {}, "What cost most"),
    worst.length > 0 && h("ul", {}, ...worst.map(link)),
    h(
      "details",
      {},
      h("summary", {}, "Every move"),
      h("ul", {}, ...[...comments.keys()].map(link)),
    ),
  );

  function draw() {
    const { cursor } = session.shown;
    const move = answer.moves[cursor];
    graph.mark(cursor);
    fill(comment, move && withCards(comments[cursor]));
    notes.scrollTop = 0;
    tryButton.setAttribute("aria-disabled", String(Boolean(outcome(session.position))));
    point(move?.mistake ? move.best : null);
    tag(
      move ? { [move.move]: "Yours", ...(move.mistake && { [move.best]: "Better" }) } : {},
      move?.best,
    );
  }

  const cursor = worst[0] ?? 0;
  const controls = [stepButton(session, -1), stepButton(session, 1), tryButton];
  const parts = { title: "Review", controls, content: [graph.element, notes], draw };
  openViewer(session, { deal, moves, cursor, purpose: "review", comments }, parts);
  announce(`${verdict} ${comments[cursor] ?? ""}`);
}

/** @param {Session} session */
function tryFromHere(session) {
  if (outcome(session.position)) {
    notify("The game has ended here. Choose an earlier move.");
    return;
  }
  session.startPractice(session.shown);
  announce(`Practice. Your real game is kept. ${overview(session.position)}`);
}
