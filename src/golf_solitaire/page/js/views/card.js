/** A card's face, on the table and inside a sentence. */

import { LABEL, spoken, suitOfSign } from "../game/cards.js";
import { WILD } from "../game/constants.js";
import { COURTS, PIP_PLACES, RANK_PATHS, SUIT_PATHS } from "./deck.js";
import { h } from "./dom.js";

/**
 * @param {string} kind
 * @param {string} box
 * @param {HTMLElement[]} paths
 */
const drawing = (kind, box, ...paths) =>
  h(`svg.${kind}`, { viewBox: `0 0 ${box}`, "aria-hidden": true }, ...paths);

/** @param {string} suit */
export const pip = (suit) => drawing("pip", "24 24", h("path", { d: SUIT_PATHS[suit] }));

/** @param {string} rank */
export function index(rank) {
  const [width, d] = RANK_PATHS[rank];
  const drawn = drawing(`rank.rank-${rank}`, `${width} 48`, h("path", { d }));
  drawn.style.setProperty("--width", String(width / 48));
  return drawn;
}

/**
 * A number card has one large pip, and its count of small ones: the style sheet shows what fits.
 * @param {string} card
 */
function artOf([rank, suit]) {
  if (rank in COURTS) {
    const shapes = COURTS[rank].map(([paint, d]) => h(`path.${paint}`, { d }));
    return drawing("art.court", "60 66", ...shapes);
  }
  const large = h("path.large", { d: SUIT_PATHS[suit], transform: "matrix(3.5 0 0 3.5 18 18)" });
  if (rank === "A") return drawing("art", "120 120", large);
  const pips = PIP_PLACES[rank].split(",").map((place) => `M${place}${SUIT_PATHS[suit]}`);
  return drawing("art.counted", "120 120", large, h("path.small", { d: pips.join("") }));
}

/** @param {string} card */
export const cardElement = (card) =>
  h(`span.card.suit-${card[1]}`, { "data-card": card }, index(card[0]), pip(card[1]), artOf(card));

/** @param {string} card */
export const miniature = (card) => h(`span.mini.suit-${card[1]}`, {}, index(card[0]), pip(card[1]));

/** @param {string} text A card's label. */
function named(text) {
  const [rank, sign] = [text.slice(0, -1), text.slice(-1)];
  const suit = suitOfSign(sign);
  if (!suit) return h("span.named", {}, index(WILD));
  const shown = h("span", { "aria-hidden": true }, rank, pip(suit), h("span.sr", {}, sign));
  return h(`span.named.suit-${suit}`, { role: "img", "aria-label": spoken(text) }, shown);
}

/** A sentence with its suit signs drawn, since fonts turn them into emoji. @param {string} text */
export function withCards(text) {
  const parts = text.split(LABEL);
  const nodes = [];
  for (let i = 1; i < parts.length; i += 2) {
    // A comma or a full stop stays on the line of the card before it.
    const [stop] = /^\u2069*[.,:،、。，]?/.exec(parts[i + 1]) ?? [""];
    parts[i + 1] = parts[i + 1].slice(stop.length);
    // A joker's star stays on the line of its word.
    const start = suitOfSign(parts[i].slice(-1)) ? undefined : parts[i - 1].search(/\p{L}{0,8}$/u);
    const word = start === undefined ? "" : parts[i - 1].slice(start);
    nodes.push(parts[i - 1].slice(0, start), h("span.unbroken", {}, word, named(parts[i]), stop));
  }
  return h("span", {}, ...nodes, parts.at(-1));
}
