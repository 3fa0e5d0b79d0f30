/** The line that goes with the Odds switch, and the ranks still unseen. */

import { RANKS, rankLabel } from "../game/cards.js";
import { advice, outcomeOf, showsOdds } from "../state/needs.js";
import { positionShown } from "../state/state.js";
import { byId, h, patch, setText } from "./dom.js";

/** @param {import("../state/state.js").State} state */
export function drawOdds(state) {
  byId("odds").hidden = !showsOdds(state);
  if (!showsOdds(state)) return;
  const { stock } = positionShown(state);
  const unseen = [...RANKS].map((rank) => {
    const left = stock.filter((card) => card[0] === rank).length;
    return h(left ? "li" : "li.gone", {}, h("b", {}, rankLabel(rank)), h("span", {}, `×${left}`));
  });
  patch(byId("unseen"), ...unseen);
  const { answer, cause } = outcomeOf(state, advice(state));
  const status = answer
    ? `The odds are ${answer.exact ? "exact" : "estimates"}.`
    : "The caddie is thinking…";
  const heading = stock.length ? "Still in the stock:" : "The stock is empty.";
  setText(byId("odds-note"), cause ?? `${status} ${heading}`);
}
