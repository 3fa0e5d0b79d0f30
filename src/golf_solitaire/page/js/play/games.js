/** Brings games to the table: a new deal, a code, a daily deal, a round, a game put away. */

import { rulesOf } from "../game/codes.js";
import { causeOf } from "../game/errors.js";
import { isStarted, movesMade } from "../game/game.js";
import { isInProgress, nextHole } from "../game/round.js";
import { announce, notify, show } from "../views/notice.js";
import { closeSheet } from "../views/sheet.js";
import { capital, nameOf, overview, titleOf } from "../words.js";
import { isCurrent, takeBack } from "./moves.js";

/**
 * @import {App} from "../main.js"
 * @import {Game} from "../game/game.js"
 * @import {Session} from "./session.js"
 */

let latestRequest = 0;

/**
 * Puts a game on the table once it is found, unless another has been asked for since. If the player
 * has played on meanwhile, it is only offered.
 * @param {App} app
 * @param {Game | Promise<Game>} wanted
 */
export async function openGame(app, wanted) {
  const { session } = app;
  const request = ++latestRequest;
  const movesThen = movesMade(session.playing);
  try {
    const game = await wanted;
    if (request !== latestRequest) return;
    if (movesMade(session.playing) !== movesThen) {
      notify(`${capital(nameOf(game))} is ready.`, { "Play it": () => openGame(app, game) });
      return;
    }
    const before = session.game;
    closeSheet();
    session.open(game);
    introduce(session, before);
  } catch (error) {
    if (request === latestRequest) notify(causeOf(error));
  }
}

/** Names the game just opened, and offers the one that it put away. @param {Session} session @param {Game | null} before */
export function introduce(session, before) {
  const { game, gameBefore, position } = session;
  const isNewDeal = game.mode === "free" && !isStarted(game);
  const putAway =
    before && before.id === gameBefore?.id && (before.mode === game.mode || isNewDeal);
  if (putAway && isInProgress(before)) {
    show("Your last game is kept.", { [`Back to ${nameOf(before)}`]: () => takeBack(session) });
  }
  announce(`${titleOf(game)}, deal ${game.deal.deal}. ${overview(position)}`);
}

/** @param {App} app */
export async function newDeal(app, rules = rulesOf(app.session.game.deal.deal)) {
  const dealt = app.dealer.fresh(rules);
  await openGame(
    app,
    dealt.then(({ game }) => game),
  );
  const { game, problem } = await dealt;
  if (problem && app.session.game.id === game.id) notify(problem);
}

/** @param {App} app @param {string} day A daily deal's code. */
export const openDaily = (app, day) => openGame(app, app.dealer.daily(day));

/** @param {App} app */
export function playNextHole({ session }) {
  closeSheet();
  const next = isCurrent(session) && nextHole(session.game);
  if (!next) return;
  session.returnToGame();
  session.update(next);
  introduce(session, null);
}

/** @param {Session} session */
export function endPractice(session) {
  session.returnToGame();
  announce(`Back at your game. ${overview(session.position)}`);
}
