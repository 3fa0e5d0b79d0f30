/** Matches: a friend's game beside the player's own, on one deal. */

import { scoreToBeat } from "../game/challenge.js";
import { dealOf } from "../game/deals.js";
import { playsOfDeal } from "./record.js";

/**
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 *
 * @typedef {object} Match
 * @property {string} code The deal's.
 * @property {string} theirs The friend's moves.
 * @property {string} [mine] The player's best game against them, once there is one.
 * @property {number} [lead] By how much that is the lower score.
 * @property {boolean} answered A reply has carried both games, so no other is due.
 */

/**
 * @param {Play} play
 * @param {string} line
 */
export const hasPlayed = ({ moves, sent }, line) => moves === line || sent?.includes(line);

/**
 * Whether a line is a friend's game.
 * @param {Play} play
 * @param {string} line
 */
export const hasMet = ({ friends }, line) => friends?.some(({ moves }) => moves === line);

/**
 * @param {PlayRecord} record
 * @param {string} code
 * @param {string} theirs
 * @returns {Match}
 */
export function matchOn(record, code, theirs) {
  const deal = dealOf(code);
  const plays = playsOfDeal(record, code);
  // A reply's reader who has no game is taken for the challenger, until they play that challenge.
  const takenUp = (/** @type {string} */ line) =>
    !plays.some((play) => hasPlayed(play, line)) &&
    plays.find((play) => play.score !== null && hasMet(play, line));
  const meetings = plays.flatMap((play) =>
    (play.friends ?? [])
      .filter(({ moves }) => moves === theirs)
      .map(({ against }) => {
        const own = against && takenUp(against);
        if (own) return { line: own.moves };
        return { against, line: against ?? (play.score === null ? [] : play.moves) };
      }),
  );
  const [mine] = meetings
    .flatMap(({ line }) => line)
    .sort((a, b) => scoreToBeat(deal, a) - scoreToBeat(deal, b));
  const lead = mine ? scoreToBeat(deal, theirs) - scoreToBeat(deal, mine) : undefined;
  return { code, theirs, mine, lead, answered: meetings.some(({ against }) => against) };
}
