/** "Can I still win?", answered by the solver. */

import { lastChance, solve } from "../engine/analysis.js";
import { causeOf } from "../game/errors.js";
import { movesMade, rewind } from "../game/game.js";
import { notify } from "../views/notice.js";
import { showSolution } from "../views/solution.js";
import { count, figure } from "../words.js";
import { countHelp, isCurrent, returnToBookmark } from "./moves.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
export async function askProspects(session) {
  session.view(null);
  const { playing, here } = session;
  const moves = movesMade(playing);
  const asking = { signal: here, onWait: notify };
  try {
    const now = await solve(playing.deal, moves, asking);
    const won = await lastChance(playing.deal, moves, asking);
    countHelp(session);
    const no = "No, says the solver, which knows the stock’s order.";
    if (now.winnable) {
      notify("Yes, says the solver. It knows the stock’s order, so you may still need luck.", {
        "Show me": () => showSolution(session, playing.deal, moves),
      });
    } else if (won === null) {
      notify(`${no} This deal never could be won; you can still score ${figure(now.best_score)}.`);
    } else {
      const back = count(moves.length - won, "move");
      notify(no, { [`Go back ${back}`]: () => goBack(session, won) });
    }
  } catch (error) {
    notify(causeOf(error));
  }
}

/** @param {Session} session @param {number} cursor */
function goBack(session, cursor) {
  if (!isCurrent(session)) return;
  session.update(rewind(session.playing, cursor));
  notify("This is the last position that could be won.", {
    "Back to where I was": () => returnToBookmark(session),
  });
}
