/** Which ranks are left in the stock, with a dot for each card. It never shows their order. */

import { isWild, rankLabel, rankName } from "../game/cards.js";
import { outcome, ranksIn } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { showsOdds } from "../state/needs.js";
import { positionShown } from "../state/state.js";
import { index } from "./card.js";
import { byId, changes, h, patch } from "./dom.js";

const areNewCounts = changes();

/**
 * The odds, a review, a puzzle and the Tour rest on the ranks, so they show them whatever the setting.
 * @param {import("../state/state.js").State} state
 */
export function drawRanks(state) {
  const [{ viewing, settings }, position] = [state, positionShown(state)];
  const coaching = viewing && !viewing.solution;
  const inPlay = (settings.stockRanks || state.game.course) && !outcome(position);
  const wanted = coaching || showsOdds(state) || inPlay;
  byId("ranks").hidden = !wanted;
  const ranks = ranksIn(position.rules);
  const counts = ranks.map((rank) => position.stock.filter(([one]) => one === rank).length);
  if (!areNewCounts(state.language + counts)) return;
  byId("ranks").style.setProperty("--ranks", String(ranks.length));
  patch(
    byId("ranks"),
    h("p", {}, words(position.stock.length ? "stock.heading" : "stock.empty")),
    h("ul", {}, ...counts.map((count, i) => tile(ranks[i], count))),
  );
}

/**
 * A screen reader passes over a rank that has run out.
 * @param {string} rank
 * @param {number} count
 */
const tile = (rank, count) =>
  h(
    "li",
    { "data-left": count, "aria-hidden": !count },
    h("b", { "aria-hidden": true, translate: "no" }, isWild(rank) ? index(rank) : rankLabel(rank)),
    h("span.sr", {}, words("stock.rank", { rank: rankName(rank), count })),
    ...Array.from({ length: count }, () => h("i")),
  );
