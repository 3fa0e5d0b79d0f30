/** The method: its rules in order of priority, each with a small picture from its course. */

import { snagsIn } from "../courses/counts.js";
import { courseById, positionIn } from "../courses/courses.js";
import { countAfter, howItApplies } from "../courses/reasons.js";
import { ruleText } from "../courses/words.js";
import { isWild, label, rankLabel, spoken } from "../game/cards.js";
import { RULES } from "../game/constants.js";
import { ranksIn } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { leftToRight, percent, series } from "../language/formats.js";
import { index, withCards } from "../views/card.js";
import { button, h } from "../views/dom.js";
import { chainInCards, ruleTitle, stockAloud } from "../words/coach.js";
import { setting } from "./settings.js";

/**
 * @import {Course, Drill} from "../courses/courses.js"
 * @import {Rule} from "../game/coaching.js"
 * @import {State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/** The rules that hold under every rule set. The one for jokers has no number. */
const NUMBERED = RULES.filter((rule) => rule !== "jokers");

/** @param {readonly Rule[]} rules */
export const isWholeMethod = (rules) => String(rules) === String(NUMBERED);

/**
 * A list's tag and classes. Only the whole method is numbered, so that no rule's number changes.
 * @param {string} look
 * @param {readonly Rule[]} rules
 */
export const inOrder = (look, rules) => `ol.${look}${isWholeMethod(rules) ? "" : ".partial"}`;

/**
 * In words alone.
 * @param {Course} course
 */
export const ruleList = (course) => [
  h("p.intro", {}, words(course.uses.length > 1 ? "tour.order.rules" : "tour.order.one_rule")),
  h(
    inOrder("rules", course.uses),
    {},
    ...course.uses.map((rule) =>
      h("li", {}, h("b", {}, ruleTitle(rule)), " ", ruleText(rule, course)),
    ),
  ),
  h("p.intro", {}, words("tour.tie")),
];

/**
 * Where a course's new rule stands among those taught before it.
 * @param {Course} course
 */
export const ranking = ({ uses, teaches }) =>
  teaches &&
  uses.length > 1 &&
  h(
    "div.ranking",
    {},
    h("p", {}, words("tour.ranking")),
    h(
      inOrder("titles", uses),
      {},
      ...uses.map((rule) => h("li", {}, h(rule === teaches ? "b" : "span", {}, ruleTitle(rule)))),
    ),
  );

/**
 * From a course, only the rules that it expects, and at a glance.
 * @type {SheetView}
 */
export function method(state, sheet, act) {
  const course = courseById(state, sheet.course);
  if (!course)
    return [words("tour.method"), h("div.prose", {}, ...methodInPictures(state, "h3", act))];
  return [
    words("tour.method"),
    ...ruleList(course),
    h(
      "div.onward",
      {},
      button(words("tour.pictures"), () => act.changeSheet({ course: undefined })),
      button(words("tour.carry_on"), act.closeSheet, "primary"),
    ),
  ];
}

/**
 * @param {State} state
 * @param {"h3" | "h4"} heading For each rule.
 * @param {Act} act
 */
export const methodInPictures = (state, heading, act) => [
  h("p", {}, words("tour.order.rules")),
  ...[...new Set([...NUMBERED, ...RULES])].map((rule, i) => {
    const [course, values] = [courseById(state, rule), { number: i + 1, title: ruleTitle(rule) }];
    const isNumbered = i < NUMBERED.length;
    const practise = words(isNumbered ? "tour.practise" : "tour.practise.jokers", values);
    return h(
      "section.pictured",
      {},
      h(heading, {}, words(isNumbered ? "tour.rule" : "tour.rule.jokers", values)),
      h("p", {}, words(`rule.${rule}`), " ", h("span.why", {}, words(`rule.${rule}.why`))),
      course && diagram(course.picture),
      course && button(practise, () => act.openCourse(rule)),
    );
  }),
  h("p.pictured", {}, words("tour.tie")),
  h("div.group.pictured", {}, setting(state, "markSnags", act)),
];

/**
 * The table in small, and its two chains.
 * @param {Drill} drill
 */
function diagram(drill) {
  const position = positionIn(drill);
  const [{ columns, stock }, foundation] = [position, position.foundation ?? ""];
  const snags = drill.rule === "dig" ? snagsIn(position).flat() : [];
  /** @param {string} card */
  const small = (card) =>
    h(
      `span.slip${drill.cards.includes(card) ? ".key" : ""}${snags.includes(card) ? ".snag" : ""}`,
      {},
      // A column is too narrow for a joker's name.
      isWild(card) ? h("span.named", {}, index(card[0])) : withCards(label(card)),
    );
  const ranks = ranksIn(position.rules).flatMap((rank) =>
    stock.filter(([one]) => one === rank).map(rankLabel),
  );
  /** @type {(name: string, chain: string, odds: number) => HTMLElement} */
  const line = (name, chain, odds) =>
    h(
      `p.option.${name}`,
      {},
      h("b", {}, words(`chain.${name}`)),
      " ",
      withCards(chainInCards(position, chain)),
      " ",
      h("strong", {}, percent(odds), " ", h("small", {}, words("chain.chance"))),
      " ",
      h(
        "small.upshot",
        {},
        withCards(countAfter(drill, chain, name === "better" ? drill.tempting : drill.answer)),
      ),
    );
  const heard = columns.map((cards, i) =>
    cards.length
      ? words("tour.column_aloud", { column: i + 1, cards: series(cards.map(label).reverse()) })
      : "",
  );
  return h(
    "figure.diagram",
    {},
    h(
      "div.baize",
      {
        role: "img",
        "aria-label": spoken(
          [
            words("tour.top_aloud", { card: label(foundation) }),
            ...heard,
            stockAloud(position),
          ].join(" "),
        ),
      },
      h("div.stacks", { dir: "ltr" }, ...columns.map((cards) => h("div", {}, ...cards.map(small)))),
      h(
        "div.below",
        {},
        h("span", {}, words("tour.diagram.top"), " ", small(foundation)),
        h("span", {}, words("tour.diagram.stock"), " ", h("b", {}, leftToRight(ranks.join(" ")))),
      ),
    ),
    h(
      "figcaption",
      {},
      line("tempting", drill.tempting, drill.temptingOdds),
      line("better", drill.answer, drill.odds),
      h("p", {}, withCards(howItApplies(drill))),
    ),
  );
}
