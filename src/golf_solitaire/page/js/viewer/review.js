/** The review's panel: one sentence on the game, and then one turn at a time or a list of them all. */

import { turnsTold } from "../game/coaching.js";
import { positionAfter } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { percent } from "../language/formats.js";
import { cardDrawn, lessonShown } from "../state/lessons.js";
import { withCards } from "../views/card.js";
import { button, h, iconButton } from "../views/dom.js";
import { chainInCards, headlineOf, remarksOn } from "../words/coach.js";
import { lessonParts } from "./chains.js";
import { graphOf } from "./graph.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Request, Viewing} from "../state/state.js"
 */

/**
 * @param {Viewing} viewing
 * @param {Request | undefined} awaited
 * @param {boolean} grading Whether to show the accuracy.
 * @param {Act} act
 */
export function reviewPanel(viewing, awaited, grading, act) {
  const { review, listing } = viewing;
  const done = iconButton("close", words("coach.done"), act.leaveViewer);
  const frame = { "aria-label": words("review.name"), tabindex: -1 };
  const head = h("div.verdict", {}, h("p", {}, review && headlineOf(review)), done);
  if (!review) {
    const text = words("review.waiting");
    const bar = h("progress", { max: 1, value: awaited?.progress ?? 0, "aria-label": text });
    return h("section.panel.coach", frame, head, h("div.waiting", {}, h("p", {}, text), bar));
  }
  const notes = listing ? allTurns(viewing, review, grading, act) : oneTurn(viewing, review, act);
  return h(
    "section.panel.coach",
    frame,
    head,
    h("div.notes", { tabindex: 0, role: "group", "aria-label": words("coach.notes") }, ...notes),
    h("div.actions", {}, ...controls(viewing, review, act)),
  );
}

/**
 * Only a turn outside the story says what its draw did.
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {Act} act
 */
function oneTurn(viewing, review, act) {
  const [{ turn = 0 }, lesson] = [viewing, lessonShown(viewing)];
  const remarks = !turnsTold(review).includes(turn) && remarksOn(review, turn, cardDrawn(viewing));
  return [
    h("h2", {}, words(lesson?.praised ? "review.best" : "review.turn", { turn: turn + 1 })),
    ...(lesson ? lessonParts(viewing, lesson, act) : []),
    remarks && h("p", {}, withCards(remarks)),
  ];
}

/**
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {boolean} grading
 * @param {Act} act
 */
function allTurns({ deal, moves, turn }, review, grading, act) {
  const { turns, accuracy, praise } = review;
  const rows = turns.map(({ start, chains, odds, grade, fault, mistake }, i) => {
    const mark = mistake ? "mistake" : fault ? grade : i === praise?.turn && "best";
    const [before, after] = [odds.better, odds.played].map(percent);
    const cards = chainInCards(positionAfter(deal, moves.slice(0, start)), chains.played);
    return h(
      "li",
      {},
      h(
        "button.link",
        { "aria-current": i === turn, click: () => act.showTurn(i) },
        h("b", {}, String(i + 1)),
        " ",
        withCards(cards),
        " ",
        mark && h(`span.mark.${mark}`, {}, words(`mark.${mark}`)),
        " ",
        h("strong", {}, mistake ? words("review.fall", { before, after }) : after),
      ),
    );
  });
  const rating = grading && accuracy !== null && words("review.accuracy", { accuracy });
  return [
    h("h2", {}, words("review.all"), " ", rating && h("small.accuracy", {}, rating)),
    rows.length > 0 && graphOf(review, turn, (i) => act.showTurn(i, true)),
    rows.length > 0 && h("ol", {}, ...rows),
  ];
}

/**
 * The main button leads through the story, and then to the list.
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {Act} act
 */
function controls({ turn = 0, listing }, review, act) {
  const told = turnsTold(review);
  if (listing) {
    return [
      told.length > 0 && button(words("review.story"), () => act.showTurn(told[0])),
      button(words("control.my_game"), act.leaveViewer, "primary"),
    ];
  }
  const next = told.includes(turn) ? told[told.indexOf(turn) + 1] : undefined;
  const all = words("review.all");
  const onward = words(next === review.praise?.turn ? "review.to_best" : "review.next");
  return [
    next !== undefined && iconButton("chart", all, act.showAllTurns),
    review.turns[turn].fault
      ? button(words("control.try_again"), act.tryAgain)
      : button(words("review.practise"), act.tryFromHere),
    h(
      "button.primary",
      { click: () => (next === undefined ? act.showAllTurns() : act.showTurn(next)) },
      next === undefined ? all : onward,
    ),
  ];
}
