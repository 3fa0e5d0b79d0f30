/** The columns, foundation and stock. Each card sits in its pile at once, then seems to travel. */

import { label, spoken } from "../game/cards.js";
import { LARGEST_STOCK } from "../game/constants.js";
import { COLUMNS, DRAW, heapOf, outcome, playable } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { series } from "../language/formats.js";
import { cardElement } from "./card.js";
import { byId, changes, fill, h, setAttribute, setText, timing } from "./dom.js";
import { dealIn, fly, flyHome } from "./flight.js";

/** @import {Position} from "../game/position.js" */

/** In quick play so many cards may be on their way to the foundation, with another to land on. */
const IN_THE_AIR = 2;
/** The style sheet draws the stock in so many thicknesses. */
const DEEPEST = 3;

const [foundation, stock, back] = ["foundation", "stock", "stock-back"].map(byId);
const columns = COLUMNS.map((move) => {
  const [cards, tag] = [h("span.cards", { "aria-hidden": true }), h("span.tag")];
  const button = h("button.column", { "data-move": move }, cards, h("span.pin"), tag);
  return { move, button, cards, tag, isNew: changes(), heard: "" };
});
const stacks = columns.map(({ cards }) => cards);
fill(byId("columns"), ...columns.map(({ button }) => button));

/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {Map<string, HTMLElement | undefined>} By the attribute that marks it. */
const pointed = new Map();
/** @type {string[]} The foundation's cards as they are drawn, the top one last. */
let heap = [];
const [isNewDeal, areNewTags] = [changes(), changes()];

/** The button that makes a move. @param {string} move */
export const pile = (move) => columns[COLUMNS.indexOf(move)]?.button ?? stock;

/** What stands for a move: the exposed card, or else the pile. @param {string} move */
const target = (move) =>
  /** @type {HTMLElement} */ (columns[COLUMNS.indexOf(move)]?.cards.lastChild ?? pile(move));

/**
 * @param {string} card
 * @param {string} place
 * @param {string} look The class, if any, for how it lies there.
 */
function placed(card, place, look) {
  const element = elements.get(card) ?? cardElement(card);
  elements.set(card, element);
  setAttribute(element, "data-place", place);
  setAttribute(element, "class", `card suit-${card[1]} ${look}`);
  return element;
}

/**
 * Touches only the piles that have changed. Call it before anything else changes the page, so that
 * its measuring forces no layout.
 * @param {string} code
 * @param {Position} position
 * @param {boolean} marking Whether what can be played is marked.
 * @param {string} language
 * @returns {Animation | undefined} The flight of a card to the foundation.
 */
export function drawTable(code, position, marking, language) {
  const [travel, sameDeal] = [timing("--travel"), !isNewDeal(code)];
  if (!sameDeal) {
    for (const home of [foundation, ...stacks]) fill(home);
    if (position.rules.startsEmpty)
      fill(
        foundation,
        h(
          "span.vacancy",
          { "aria-hidden": true, "data-words": "foundation.any" },
          words("foundation.any"),
        ),
      );
    elements.clear();
    heap = [];
  }
  const wanted = heapOf(position);
  let kept = 0;
  while (kept < heap.length && heap[kept] === wanted[kept]) kept += 1;
  const [left, arrived] = [heap.slice(kept), wanted.slice(kept)];
  heap = wanted;

  const goal = sameDeal && travel ? foundation.getBoundingClientRect() : null;
  const from = goal && (elements.get(position.foundation ?? "") ?? back).getBoundingClientRect();
  for (const card of left) {
    elements.get(card)?.remove();
    if (position.stock.includes(card)) elements.delete(card);
  }
  drawFoundation(kept);
  const plays = playable(position);
  drawColumns(`${code} ${language}`, position, plays, marking);
  drawStock(position.stock.length, marking && !plays.length && !outcome(position));

  if (!sameDeal && travel) dealIn(stacks, travel);
  if (!goal || !from) return undefined;
  for (const card of left.filter((one) => !arrived.includes(one))) sendBack(card, goal);
  const top = /** @type {HTMLElement} */ (foundation.lastChild);
  return arrived.length ? fly(top, from, goal, travel) : undefined;
}

/**
 * One that returns to the stock goes face down, and is gone once it lands.
 * @param {string} card
 * @param {DOMRect} from
 */
function sendBack(card, from) {
  const element = elements.get(card);
  if (element) return flyHome(element, from);
  const turned = stock.appendChild(h("span.back.returning"));
  flyHome(turned, from, () => turned.remove());
}

/** @param {number} kept How many of its cards are already there. */
function drawFoundation(kept) {
  for (let depth = Math.max(0, kept - IN_THE_AIR - 1); depth < heap.length; depth++) {
    const under = heap.length - 1 - depth;
    const element = placed(
      heap[depth],
      under ? "played" : "foundation",
      under > IN_THE_AIR ? "buried" : "",
    );
    if (depth >= kept) foundation.append(element);
  }
  const top = heap.at(-1);
  const name = top
    ? spoken(words("foundation.card", { card: label(top) }))
    : words("foundation.open");
  foundation.setAttribute("aria-label", name);
}

/**
 * @param {string} key Changes with the deal and the language.
 * @param {Position} position
 * @param {string[]} plays
 * @param {boolean} marking
 */
function drawColumns(key, position, plays, marking) {
  for (const [i, column] of columns.entries()) {
    const { move, button, cards: home, isNew } = column;
    const [cards, canPlay] = [position.columns[i], plays.includes(move)];
    if (!isNew([key, cards.length, canPlay, marking].join())) continue;
    for (const [depth, card] of cards.entries()) {
      const look = depth < cards.length - 1 ? "covered" : canPlay && marking ? "playable" : "";
      const element = placed(card, move, look);
      if (element.parentElement !== home) home.append(element);
    }
    const [card, ...covered] = cards.map(label).reverse();
    const look = canPlay ? "playable" : card ? "card" : "empty";
    const under = covered.length && words("column.under", { cards: series(covered) });
    column.heard = spoken(together(words(`column.${look}`, { column: move, card }), under));
    name(column);
    button.classList.toggle("emptied", !cards.length);
  }
}

/** For a screen reader. @param {typeof columns[number]} column */
const name = ({ button, heard, tag }) =>
  setAttribute(button, "aria-label", together(heard, tag.textContent));

/**
 * @param {number} left
 * @param {boolean} marked
 */
function drawStock(left, marked) {
  stock.classList.toggle("playable", marked);
  setText(byId("stock-name"), words("stock.name", { count: left }));
  setText(byId("stock-count"), left);
  setAttribute(stock, "data-depth", Math.ceil((DEEPEST * left) / LARGEST_STOCK));
}

/** Shakes a refused move's card, or the covered `card` that was tapped. @param {string} move */
export function shake(move, card = "") {
  const translate = ["0", "-5px", "5px", "-3px", "0"];
  (elements.get(card) ?? target(move)).animate({ translate }, timing("--travel") * 2);
}

/**
 * Puts an attribute on what stands for one move, and takes it off any other.
 * @param {string} attribute
 * @param {string | null | undefined} move
 */
export function pointAt(attribute, move) {
  const [marked, wanted] = [pointed.get(attribute), move ? target(move) : undefined];
  if (marked === wanted) return;
  marked?.removeAttribute(attribute);
  wanted?.setAttribute(attribute, "");
  pointed.set(attribute, wanted);
}

/** @param {import("../state/state.js").Marks} marks */
export function drawMarks({ move: hinted, tags, best }) {
  pointAt("data-hint", hinted);
  if (!areNewTags(JSON.stringify([tags, best]))) return;
  for (const { move, tag } of [...columns, { move: DRAW, tag: byId("stock-tag") }]) {
    setText(tag, tags[move] ?? "");
    tag.classList.toggle("best", move === best);
    pile(move).classList.toggle("tagged", move in tags);
  }
  columns.forEach(name);
}
