/** Which game a visit opens with, and the address that it shows. */

import { EngineError } from "./engine/analysis.js";
import { DEFAULT_RULES } from "./game/codes.js";
import { causeOf } from "./game/errors.js";
import { FINDING_DAILY, linkTo } from "./play/dealer.js";
import { openGame } from "./play/games.js";
import { notify } from "./views/notice.js";

/**
 * @import {App} from "./main.js"
 * @import {Game} from "./game/game.js"
 * @import {Dealer} from "./play/dealer.js"
 * @import {Session} from "./play/session.js"
 */

/** A daily deal's link needs the engine. Past this, another game fills the wait for it. */
const PATIENCE_MS = 2000;

/**
 * The game in the address, else the one last played, else a new one. Call `settle` once that is on
 * the table: it opens a link that was slow, or says why one failed.
 * @param {Dealer} dealer
 * @returns {Promise<{game: Game, settle: (app: App) => Promise<void>}>}
 */
export async function firstGame(dealer) {
  const query = location.search;
  const link = dealer.linked(query);
  /** @type {Promise<"slow">} */
  const patience = new Promise((give) => setTimeout(give, PATIENCE_MS, "slow"));
  const linked = await Promise.race([link.catch(() => null), patience]);
  const known = (linked !== "slow" && linked) || dealer.last();
  const { game, problem } = known
    ? { game: known, problem: "" }
    : await dealer.fresh(DEFAULT_RULES);

  /** @param {App} app */
  async function settle(app) {
    if (problem) notify(problem);
    if (linked === "slow") {
      notify(`${FINDING_DAILY} This is another game, to play meanwhile.`);
      await openGame(app, /** @type {Promise<Game>} */ (link));
    }
    watchAddress(app.session);
    await link.catch((error) => {
      const retry = { "Try again": () => location.assign(query) };
      notify(causeOf(error), error instanceof EngineError ? retry : {});
    });
  }
  return { game, settle };
}

/** Drops a link's query once another game is on the table, so that a reload keeps that game. @param {Session} session */
function watchAddress(session) {
  session.watch(() => {
    if (location.search && location.search !== linkTo(session.game)) {
      history.replaceState(null, "", location.pathname);
    }
  });
}
