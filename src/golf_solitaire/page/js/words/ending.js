/** How a game ended, in plain words. */

import { label } from "../game/cards.js";
import { partingOf, scoreToBeat } from "../game/challenge.js";
import { DRAW, exposed, positionAfter } from "../game/position.js";
import { againstCaddie } from "./commentary.js";
import { againstPar, figure } from "./phrases.js";

/** @import {Deal} from "../game/position.js" */

/** A loss with no more cards left than this was a near thing. */
const NEAR_MISS = 2;

/**
 * @param {number} score
 * @param {number} [lead] Over a friend.
 */
export function headlineFor(score, lead) {
  if (lead === undefined) {
    return score <= 0 ? "You won!" : score <= NEAR_MISS ? "So close!" : "No moves left";
  }
  if (!lead) return "A tie with your friend";
  return lead > 0 ? "You beat your friend!" : "Your friend wins";
}

/**
 * @param {Deal} deal
 * @param {string} mine
 * @param {string} theirs
 */
export function scoresInWords(deal, mine, theirs) {
  const [you, they] = [mine, theirs].map((moves) => figure(scoreToBeat(deal, moves)));
  return `On ${deal.deal} you scored ${you}, and your friend ${they}.`;
}

/**
 * @param {number} score
 * @param {number} par
 * @param {number} [caddies] Its score, once that is known.
 */
export function scoreInWords(score, par, caddies) {
  const finished = `You finished ${score === par ? "at " : ""}${againstPar(score - par)}`;
  if (caddies === undefined) return `${finished}.`;
  const lead = caddies - score;
  return `${finished}, ${lead > 0 ? `and beat the caddie by ${lead}` : againstCaddie(lead)}.`;
}

/**
 * A word on the solver's score, where that is praise or comfort.
 * @param {number} score
 * @param {number} [best]
 */
export function againstBest(score, best = -Infinity) {
  if (score === best) return "Nobody could do better.";
  return best > 0 ? "Nobody could clear this deal." : "";
}

/**
 * Where the two games parted.
 * @param {Deal} deal
 * @param {string} mine
 * @param {string} theirs
 */
export function partingInWords(deal, mine, theirs) {
  const at = partingOf(mine, theirs);
  if (at < 0) return "Your friend made the very same moves.";
  const before = positionAfter(deal, mine.slice(0, at));
  const [you, they] = [mine[at], theirs[at]].map((move) =>
    move === DRAW ? "drew" : `played the ${label(exposed(before, move))}`,
  );
  return `The games parted at move ${at + 1}: you ${you}, and they ${they}.`;
}

/** @param {number} minutes */
export function waitInWords(minutes) {
  const hours = Math.floor(minutes / 60);
  return hours ? `${hours}h ${minutes % 60}m` : `${minutes} min`;
}
