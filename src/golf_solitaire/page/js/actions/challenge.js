/** Taking up the challenge in a friend's link. */

import { checkedMoves, scoreToBeat } from "../game/challenge.js";
import { causeOf } from "../game/errors.js";
import { isFinished, movesMade } from "../game/game.js";
import { dareInWords } from "../words/phrases.js";
import { remark } from "./games.js";
import { announce, notify } from "./say.js";

/** @import {State} from "../state/state.js" */

/**
 * Sets a friend's game against the one on the table. A faulty one leaves that as a plain deal.
 * @param {State} state
 * @param {string | undefined} beat The friend's moves, as the link has them.
 * @returns {State}
 */
export function acceptChallenge(state, beat) {
  if (beat === undefined) return state;
  const { game, announcement } = state;
  try {
    const rival = checkedMoves(game.deal, beat);
    if (rival === movesMade(game) && !game.rival) {
      return notify(state, "This challenge is your own game. A friend who opens it can play it.");
    }
    const next = { ...state, game: { ...game, rival } };
    if (isFinished(game)) return next;
    return announce(next, `${dareInWords(scoreToBeat(game.deal, rival))} ${announcement?.text}`);
  } catch (error) {
    const text = `That challenge is damaged: ${causeOf(error)}. Here is the plain deal.`;
    return remark({ ...state, game: { ...game, rival: undefined } }, { text });
  }
}
