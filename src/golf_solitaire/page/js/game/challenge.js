/** A challenge: a friend's whole game, which a link carries as its moves. */

import { words } from "../language/catalogue.js";
import { GolfError } from "./errors.js";
import { outcome, positionAfter, scoreOf } from "./position.js";

/** @import {Deal} from "./position.js" */

/**
 * Replays what a link gives. Throws, with the reason, unless that is a whole and legal game.
 * @param {Deal} deal
 * @param {string} text
 */
export function checkedMoves(deal, text) {
  const moves = text.replace(/\s/g, "").toLowerCase();
  if (!/^[1-7d]+$/.test(moves)) throw new GolfError(words("error.moves.unreadable"));
  if (!outcome(positionAfter(deal, moves))) throw new GolfError(words("error.moves.unfinished"));
  return moves;
}

/**
 * @param {Deal} deal
 * @param {string} moves
 */
export const scoreToBeat = (deal, moves) => scoreOf(positionAfter(deal, moves));

/**
 * The place of the first move in which two whole games differ, or −1 if they are the same.
 * @param {string} mine
 * @param {string} theirs
 */
export const partingOf = (mine, theirs) => [...mine].findIndex((move, i) => move !== theirs[i]);
