/** Which game a visit opens with, and the address that it shows. */

import { DEFAULT_RULES } from "./game/codes.js";
import { causeOf } from "./game/errors.js";
import { linkTo } from "./play/dealer.js";

/**
 * @import {Dealer} from "./play/dealer.js"
 * @import {Session} from "./play/session.js"
 */

/**
 * The game in the address, else the one last played, else a new one. `problem` says why a link failed.
 * @param {Dealer} dealer
 */
export async function firstGame(dealer) {
  let problem = "";
  const linked = await dealer.linked(location.search).catch((error) => {
    problem = causeOf(error);
    return null;
  });
  const game = linked ?? dealer.last();
  if (game) return { game, problem };
  const fresh = await dealer.fresh(DEFAULT_RULES);
  return { game: fresh.game, problem: problem || fresh.problem };
}

/** Drops a link's query once another game is on the table, so that a reload keeps that game. @param {Session} session */
export function watchAddress(session) {
  session.watch(() => {
    if (location.search && location.search !== linkTo(session.game)) {
      history.replaceState(null, "", location.pathname);
    }
  });
}
