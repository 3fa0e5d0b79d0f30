/** A lesson: two chains that can be played on the table, the reason, and what to do next time. */

import { RANKS, rankLabel } from "../game/cards.js";
import { positionOf } from "../game/game.js";
import { positionAfter } from "../game/position.js";
import { chainInCards, explanation, tipFor } from "../words/lessons.js";
import { percent } from "../words/phrases.js";
import { withCards } from "./card.js";
import { h, icon } from "./dom.js";

/**
 * @import {Lesson} from "../game/coaching.js"
 * @import {Viewing} from "../state/state.js"
 */

/**
 * A review's lesson goes on from the mistake as the caddie would, so this marks where the player
 * didn't. A puzzle's may begin after some right moves, so this puts those first.
 * @param {Viewing} viewing
 * @param {string} chain
 * @param {boolean} isPlayers
 */
function cardsIn({ deal, moves, cursor, review, puzzle }, chain, isPlayers) {
  const from = puzzle?.from ?? cursor;
  const words = chainInCards(
    positionAfter(deal, moves.slice(0, from)),
    moves.slice(from, cursor) + chain,
  ).split(" ");
  const parting = [...chain].findIndex((move, i) => move !== moves[cursor + i]);
  if (review && isPlayers && parting > 0) words.splice(parting, 0, "then at best");
  const [shared, own] = [words.slice(0, cursor - from), words.slice(cursor - from)];
  return h(
    "span",
    {},
    shared.length > 0 && withCards(`${shared.join(" ")} then `),
    withCards(own.join(" ")),
  );
}

/**
 * @param {Viewing} viewing
 * @param {Lesson} lesson
 * @param {{played: string, better: string}} titles
 * @param {Act} act
 */
export function chainButtons(viewing, lesson, titles, act, withOdds = true) {
  const chains = /** @type {const} */ (["played", "better"]).map((name) => {
    const onTable = viewing.chain?.name === name;
    return h(
      `button.chain.${name}`,
      { "aria-pressed": String(onTable), click: () => act.showChain(name) },
      icon(onTable ? "undo" : "play"),
      h("b", {}, titles[name]),
      " ",
      cardsIn(viewing, lesson[name], name === "played"),
      " ",
      withOdds && h("strong", {}, percent(lesson.odds[name]), h("small", {}, " chance")),
    );
  });
  return h("div.chains", {}, ...chains);
}

/**
 * @param {Viewing} viewing
 * @param {Lesson} lesson
 * @param {{played: string, better: string}} titles
 * @param {Act} act
 */
export const lessonParts = (viewing, lesson, titles, act) => [
  chainButtons(viewing, lesson, titles, act),
  h("p.reason", {}, withCards(explanation(positionOf(viewing), lesson))),
  tip(tipFor(lesson)),
];

/** @param {string} advice */
export const tip = (advice) => h("p.tip", {}, h("b", {}, "Next time: "), advice);

/** @param {{target: HTMLDetailsElement}} event */
const bringIntoView = ({ target }) => target.open && target.scrollIntoView({ block: "nearest" });

/**
 * Each chain's chance after every card that could come next.
 * @param {Lesson} lesson
 * @param {{played: string, better: string}} titles
 */
export function nextCards({ draws, telling }, titles) {
  const rows = [...RANKS]
    .filter((rank) => rank in draws)
    .map((rank) =>
      h(
        telling.includes(rank) ? "tr.telling" : "tr",
        {},
        h("th", { scope: "row" }, rankLabel(rank)),
        ...draws[rank].map((odds) => h("td", {}, percent(odds))),
      ),
    );
  const heads = ["Next card", titles.played, titles.better].map((head) =>
    h("th", { scope: "col" }, head),
  );
  return (
    rows.length > 0 &&
    h(
      "details.draws",
      { toggle: bringIntoView },
      h("summary", {}, "The chance after each next card"),
      h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows)),
    )
  );
}
