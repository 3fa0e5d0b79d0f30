/** The rivals, and a match against one, in words. */

import { words } from "../language/catalogue.js";
import { inCards, standing } from "./ending.js";

/** @import {Rival} from "../game/coaching.js" */

/**
 * Such as "Club player".
 * @param {Rival} rival
 */
export const rivalTitle = (rival) => words(`rival.${rival}.title`);

/**
 * How it plays.
 * @param {Rival} rival
 */
export const aboutRival = (rival) => words(`rival.${rival}.about`);

/**
 * @param {Rival} name
 * @param {number} theirs
 * @param {number} mine
 */
export function againstRival(name, theirs, mine) {
  const rival = rivalTitle(name);
  if (mine === theirs) return words("ending.rival.level", { rival });
  return inCards(`rival.${standing(theirs - mine)}`, theirs, { rival });
}

/**
 * @param {{isOver: boolean}} round
 * @param {Rival} name
 * @param {number} lead
 */
export const matchInWords = ({ isOver }, name, lead) =>
  words(`ending.round.${isOver ? "over." : ""}${standing(lead)}`, {
    rival: rivalTitle(name),
    gap: Math.abs(lead),
  });
