/** The daily deal. */

import { linkTo } from "../game/codes.js";
import { addDays, formatDate } from "../game/dates.js";
import { dailyCandidates } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { isFinished, newGame } from "../game/game.js";
import { daysOf } from "../record/days.js";
import { gamesOf, latestIn } from "../state/games.js";
import { need } from "../state/needs.js";
import { dismiss, gameFor, seek, switchTo } from "./games.js";
import { announce, notify, tell } from "./say.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {State} from "../state/state.js"
 */

/** The clocks of two friends can be two dates apart. */
const DAYS_EARLY = 2;

/**
 * A day's result if it has one, or else the game begun on it.
 * @param {State} state
 * @param {string} code
 */
function knownGame(state, code) {
  const day = daysOf(state.record).get(code);
  if (day?.finished) return gameFor(state, day.play);
  const held = gamesOf(state).find((one) => linkTo(one) === `?daily=${code}` && !isFinished(one));
  return held ?? (day && gameFor(state, day.play));
}

/**
 * @param {State} state
 * @param {string} code A day's.
 * @param {(state: State, game: Game) => State} show
 * @returns {State}
 */
export function openDaily(state, code, show = switchTo) {
  const date = code.slice(1);
  if (date > addDays(state.moment.today, DAYS_EARLY)) {
    const day = formatDate(date, { dateStyle: "long" });
    throw new GolfError(`The daily deal for ${day} isn’t out yet.`);
  }
  dailyCandidates(code); // Refuses a year that has no daily deals.
  const known = knownGame(state, code);
  if (known) return show(state, known);
  return seek(state, need("daily", code), "Finding the daily deal…", (later, found, deliver) => {
    const { deal, cause } = found;
    if (deal) {
      const daily = { date, late: false };
      return deliver(later, `the ${formatDate(date)} daily`, (then) =>
        show(then, knownGame(then, code) ?? newGame(deal, then.moment.id, { daily })),
      );
    }
    const text = `No daily deal just now. ${cause}`;
    const retry = (/** @type {State} */ then) => openDaily(then, code, show);
    const standing = { text, offers: { "Try again": retry, "Not now": dismiss } };
    return (later.sheet ? tell : announce)({ ...later, standing }, text);
  });
}

/**
 * Offers today's deal, but only to those who play the daily deal.
 * @param {State} state
 */
export function offerDaily(state) {
  const last = latestIn(gamesOf(state), "daily");
  if (!last || last.daily?.date === state.moment.today) return state;
  const letter = last.deal.deal[0];
  if (daysOf(state.record).has(letter + state.moment.today)) return state;
  return notify(state, "A new daily deal is ready.", {
    "Play it": (later) => openDaily(later, letter + later.moment.today),
  });
}
