/** The columns, foundation and stock. Each card sits in its pile at once, then seems to travel. */

import { label, spoken } from "../game/cards.js";
import { COLUMNS, DRAW, exposed, legalMoves, playable } from "../game/position.js";
import { count } from "../words/phrases.js";
import { cardElement } from "./card.js";
import { byId, fill, h, setText, timing } from "./dom.js";

/** @import {Position} from "../game/position.js" */

const EASING = "cubic-bezier(.2, .7, .3, 1)";

const foundation = byId("foundation");
fill(
  byId("columns"),
  ...COLUMNS.map((move) =>
    h(
      "button.column",
      { "data-move": move },
      h("span.sr"),
      h("span.cards", { "aria-hidden": true }),
      h("span.tag"),
    ),
  ),
);

/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {WeakMap<HTMLElement, Animation>} */
const flights = new WeakMap();
let dealShown = "";

/** The button that makes a move. @param {string} move */
const pile = (move) => /** @type {HTMLElement} */ (document.querySelector(`[data-move="${move}"]`));

/** @param {string} move @param {string} selector */
const partOf = (move, selector) => /** @type {HTMLElement} */ (pile(move).querySelector(selector));

/** What stands for a move: the exposed card, or else the pile. @param {string} move */
const target = (move) => partOf(move, ".card:last-child") ?? pile(move);

/** @param {string} code @param {Position} position */
export function drawTable(code, position) {
  const travel = timing("--travel");
  const sameDeal = code === dealShown;
  dealShown = code;
  const plays = playable(position);
  const piles = position.columns.map((cards, i) => ({ cards, home: partOf(COLUMNS[i], ".cards") }));
  piles.push({ cards: [...position.played, position.foundation], home: foundation });

  // All measuring comes before any moving, so it forces no layout.
  const starts = new Map();
  const stock = partOf(DRAW, ".back");
  const faceUp = new Set(piles.flatMap(({ cards }) => cards));
  if (sameDeal && travel) {
    for (const { cards, home } of piles) {
      for (const card of cards.filter((card) => elements.get(card)?.parentElement !== home)) {
        starts.set(card, (elements.get(card) ?? stock).getBoundingClientRect());
      }
    }
    if (elements.size > faceUp.size) starts.set(DRAW, foundation.getBoundingClientRect());
  }
  for (const [card, element] of elements) {
    if (sameDeal && faceUp.has(card)) continue;
    element.remove();
    elements.delete(card);
  }
  for (const [i, { cards, home }] of piles.entries()) {
    for (const [depth, card] of cards.entries()) {
      const element = elements.get(card) ?? cardElement(card);
      const top = depth === cards.length - 1;
      elements.set(card, element);
      element.dataset.place = COLUMNS[i] ?? (top ? "foundation" : "played");
      element.classList.toggle("playable", top && plays.includes(COLUMNS[i]));
      if (home.children[depth] !== element)
        home.insertBefore(element, home.children[depth] ?? null);
    }
  }
  describe(position, plays);
  for (const [card, start] of starts) fly(elements.get(card) ?? stock, start);
  if (!sameDeal && travel) dealIn(travel);
}

/** @param {Position} position @param {string[]} plays */
function describe(position, plays) {
  for (const [i, move] of COLUMNS.entries()) {
    const covered = position.columns[i].slice(0, -1).reverse().map(label);
    const top = exposed(position, move);
    const words = [
      `Column ${move}: ${top ? label(top) : "empty"}${plays.includes(move) ? ", playable" : ""}.`,
      covered.length ? `Under it: ${covered.join(", ")}.` : "",
    ];
    setText(partOf(move, ".sr"), spoken(words.join(" ")));
  }
  const left = position.stock.length;
  foundation.setAttribute("aria-label", spoken(`Foundation: ${label(position.foundation)}`));
  setText(partOf(DRAW, ".sr"), `Stock, ${count(left, "card")}`);
  setText(partOf(DRAW, ".count"), left);
  pile(DRAW).dataset.depth = String(Math.ceil(left / 6));
  pile(DRAW).classList.toggle("playable", legalMoves(position)[0] === DRAW);
}

/** Animates an element from where it was seen to where it is. @param {HTMLElement} element @param {DOMRect} from */
export function fly(element, from) {
  element.style.removeProperty("translate");
  element.classList.remove("dragged");
  element.classList.add("flying");
  // Measuring just before the paint shares the frame's layout, and forces no other.
  requestAnimationFrame(() => {
    flights.get(element)?.cancel();
    const duration = timing("--travel");
    const to = element.getBoundingClientRect();
    const shift = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / (to.width || 1)})`;
    const flight = element.animate({ transform: [shift, "none"] }, { duration, easing: EASING });
    flights.set(element, flight);
    flight.onfinish = () => element.classList.remove("flying");
  });
}

/** @param {number} duration */
function dealIn(duration) {
  for (const [i, move] of COLUMNS.entries()) {
    partOf(move, ".cards").animate(
      { opacity: [0, 1], translate: ["0 -12px", "0 0"] },
      { duration, delay: (i * duration) / 8, easing: EASING, fill: "backwards" },
    );
  }
}

/** Shakes a refused move's card, or the covered `card` that was tapped. @param {string} move */
export function shake(move, card = "") {
  const translate = ["0", "-5px", "5px", "-3px", "0"];
  (elements.get(card) ?? target(move)).animate({ translate }, timing("--travel") * 2);
}

/** @param {import("../state/state.js").Marks} marks */
export function drawMarks({ move: pointed, tags, best }) {
  const [marked, wanted] = [document.querySelector("[data-hint]"), pointed && target(pointed)];
  if (marked !== wanted) marked?.removeAttribute("data-hint");
  if (wanted) wanted.setAttribute("data-hint", "");
  for (const move of [...COLUMNS, DRAW]) {
    setText(partOf(move, ".tag"), tags[move] ?? "");
    pile(move).classList.toggle("tagged", move in tags);
    partOf(move, ".tag").classList.toggle("best", move === best);
  }
}
