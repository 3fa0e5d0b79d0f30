/** The review's panel: the verdict, the note on one move, the graph, and the way to the others. */

import { faultsIn } from "../game/coaching.js";
import { isFinished } from "../game/game.js";
import { GRADE_NAMES, luckIn, notesOn, verdictOn } from "../words/commentary.js";
import { TIPS_BY_KIND } from "../words/lessons.js";
import { withCards } from "./card.js";
import { button, h, iconButton } from "./dom.js";
import { graphOf } from "./graph.js";
import { chainButtons, lessonParts, nextCards, tip } from "./lesson.js";

/**
 * @import {Review} from "../game/coaching.js"
 * @import {Request, Viewing} from "../state/state.js"
 */

/**
 * @param {Viewing} viewing
 * @param {Request | undefined} awaited
 * @param {boolean} doomed Whether the solver has found that the deal could never be won.
 * @param {Act} act
 */
export function reviewPanel(viewing, awaited, doomed, act) {
  const { review, cursor } = viewing;
  const done = iconButton("close", "Done", act.leaveViewer);
  const frame = { "aria-label": "Review", tabindex: -1 };
  if (!review) {
    const bar = h("progress", {
      max: 1,
      value: awaited?.progress ?? 0,
      "aria-label": "Review progress",
    });
    const waiting = h("div.waiting", {}, h("p", {}, "The caddie is walking the course…"), bar);
    return h("section.panel.coach", frame, h("div.verdict", {}, h("p"), done), waiting);
  }
  const accuracy =
    review.accuracy !== null &&
    h("p.accuracy", {}, h("small", {}, "Accuracy"), " ", h("b", {}, String(review.accuracy)));
  return h(
    "section.panel.coach",
    frame,
    h("div.verdict", {}, accuracy, h("p", {}, verdictOn(review, doomed)), done),
    h(
      "div.notes",
      { tabindex: 0, role: "group", "aria-label": "Commentary" },
      ...comment(viewing, review, Boolean(awaited), doomed, act),
      ...wholeGame(viewing, review, act),
    ),
    graphOf(review, cursor, act.goToMove),
    h("div.actions", {}, ...controls(viewing, review, act)),
  );
}

/**
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {Act} act
 */
function controls(viewing, review, act) {
  const mistake = review.moves[viewing.cursor]?.mistake;
  const attempt = mistake
    ? button("Try again", act.tryAgain)
    : button("Try from here", act.tryFromHere);
  attempt.setAttribute("aria-disabled", String(mistake ? !viewing.lesson : isFinished(viewing)));
  return [
    iconButton("back", "Previous move", () => act.step(-1)),
    iconButton("next", "Next move", () => act.step(1)),
    attempt,
    faultsIn(review).some((at) => at !== viewing.cursor) &&
      button("Next mistake", act.nextMistake, "primary"),
  ];
}

/** @param {string | undefined} grade */
const badge = (grade = "") =>
  GRADE_NAMES[grade] && h(`span.grade.${grade}`, {}, GRADE_NAMES[grade]);

/**
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {boolean} thinking
 * @param {boolean} doomed
 * @param {Act} act
 */
function comment(viewing, review, thinking, doomed, act) {
  const { deal, cursor, lesson } = viewing;
  const { heading, choice, sequel } = notesOn(deal, review, cursor, doomed);
  const { mistake, grade } = review.moves[cursor] ?? {};
  const [sofar, all] = [cursor + 1, undefined].map(
    (end) => review.moves.slice(0, end).filter((move) => move.mistake).length,
  );
  const place = mistake && all > 1 && h("small", {}, ` ${sofar}/${all}`);
  const title = h("h2", {}, h("span", {}, badge(grade), " ", withCards(heading)), place);
  const titles = { played: "Yours", better: "Better" };
  if (!lesson || !mistake) {
    const more = thinking && !lesson && mistake ? "The caddie is working out why…" : sequel;
    const chains = lesson && chainButtons(viewing, lesson, titles, act, false);
    const words = h("p", {}, withCards(`${choice} ${more}`));
    return [h("div.comment", {}, title, chains, words, lesson && tip(TIPS_BY_KIND[lesson.kind]))];
  }
  return [
    h("div.comment", {}, title, ...lessonParts(viewing, lesson, titles, act)),
    sequel && h("p", {}, withCards(sequel)),
    nextCards(lesson, titles),
    h("p.onward", {}, button("Try from here", act.tryFromHere), " Plays on, with the real stock."),
  ];
}

/**
 * @param {Viewing} viewing
 * @param {Review} review
 * @param {Act} act
 */
function wholeGame({ deal, cursor }, review, act) {
  const noted = review.moves.flatMap(({ grade }, i) =>
    grade in GRADE_NAMES || i === review.lost_at ? i : [],
  );
  /** @param {number} i */
  const link = (i) =>
    h(
      "li",
      {},
      h(
        "button.link",
        { "aria-current": i === cursor, click: () => act.goToMove(i) },
        withCards(notesOn(deal, review, i).heading),
        " ",
        badge(review.moves[i].grade) ?? h("span.grade", {}, "Lost here"),
      ),
    );
  return [
    h("h3", {}, "The whole game"),
    h("p.luck", {}, luckIn(review)),
    noted.length > 0 && h("ul", {}, ...noted.map(link)),
  ];
}
