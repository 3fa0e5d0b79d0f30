/** The Odds switch: the chance to clear beside each move, and the ranks still unseen. */

import { advise } from "../engine/analysis.js";
import { RANKS, rankLabel } from "../game/cards.js";
import { causeOf } from "../game/errors.js";
import { outcome } from "../game/position.js";
import { byId, fill, h } from "../views/dom.js";
import { tag } from "../views/table.js";
import { percent } from "../words.js";
import { countHelp } from "./moves.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function watchOdds(session) {
  /** @type {AbortSignal | null} */
  let shownFor = null;
  session.watch(() => {
    const wanted = session.settings.odds && !session.viewing && !outcome(session.position);
    const here = wanted ? session.here : null;
    if (here === shownFor) return;
    shownFor = here;
    byId("odds").hidden = !here;
    if (here) showOdds(session, () => shownFor === here);
    else if (!session.viewing) tag({});
  });
}

/** @param {Session} session @param {() => boolean} stillWanted */
async function showOdds(session, stillWanted) {
  const { position, playing, here } = session;
  const say = (/** @type {string} */ text) => stillWanted() && fill(byId("odds-note"), text);
  const unseen = [...RANKS].map((rank) => {
    const left = position.stock.filter((card) => card[0] === rank).length;
    return h(left ? "li" : "li.gone", {}, h("b", {}, rankLabel(rank)), h("span", {}, `×${left}`));
  });
  fill(byId("unseen"), ...unseen);
  say("Still in the stock:");
  // Counted after the change that is being drawn, and once: two tabs would count for ever.
  await null;
  if (!here.aborted && !playing.helps) countHelp(session);
  try {
    const onWait = (/** @type {string} */ message) => say(`${message} Still in the stock:`);
    const asking = { signal: here, onWait };
    const { odds, exact, ranking } = await advise(position, asking);
    if (!stillWanted()) return;
    const texts = Object.entries(odds).map(([move, chance]) => [move, percent(chance)]);
    tag(Object.fromEntries(texts), ranking[0]);
    say(`The odds are ${exact ? "exact" : "estimates"}. Still in the stock:`);
  } catch (error) {
    say(causeOf(error));
  }
}
