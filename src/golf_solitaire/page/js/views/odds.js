/** The ranks still in the stock: with the Odds switch, and in a review or a puzzle. */

import { RANKS, rankLabel } from "../game/cards.js";
import { advice, outcomeOf, showsOdds } from "../state/needs.js";
import { positionShown } from "../state/state.js";
import { ranksQuoted } from "../words/lessons.js";
import { byId, h, patch, setText } from "./dom.js";

/** @param {import("../state/state.js").State} state */
export function drawOdds(state) {
  const coaching = state.viewing && !state.viewing.solution;
  byId("odds").toggleAttribute("hidden", !showsOdds(state));
  byId("still-to-come").toggleAttribute("hidden", !coaching);
  if (!showsOdds(state) && !coaching) return;
  const { stock } = positionShown(state);
  const { lesson, review, cursor = 0 } = state.viewing ?? {};
  const marked = lesson && review?.moves[cursor].mistake !== false ? ranksQuoted(lesson) : [];
  const unseen = [...RANKS].map((rank) => {
    const left = stock.filter((card) => card[0] === rank).length;
    const item = !left ? "li.gone" : marked.includes(rank) ? "li.telling" : "li";
    return h(item, {}, h("b", {}, rankLabel(rank)), h("span", {}, `×${left}`));
  });
  patch(byId(coaching ? "to-come" : "unseen"), ...unseen);
  const { answer, cause } = outcomeOf(state, advice(state));
  const status = answer
    ? `The odds are ${answer.exact ? "exact" : "estimates"}.`
    : "The caddie is thinking…";
  const heading = stock.length ? "Still in the stock:" : "The stock is empty.";
  if (coaching) setText(byId("to-come-note"), heading);
  else setText(byId("odds-note"), cause ?? `${status} ${heading}`);
}
