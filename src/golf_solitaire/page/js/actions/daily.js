/** The daily deal. */

import { linkTo } from "../game/codes.js";
import { addDays } from "../game/dates.js";
import { dailyCandidates } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { isFinished, newGame } from "../game/game.js";
import { together, withStop, words } from "../language/catalogue.js";
import { formatDate } from "../language/formats.js";
import { dayIn } from "../record/days.js";
import { gamesOf, todaysCode } from "../state/games.js";
import { need } from "../state/needs.js";
import { gameFor, open, seek, standingOffer, switchTo } from "./games.js";
import { announce, tell } from "./say.js";
import { openCalendar } from "./sheets.js";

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
  const day = dayIn(state.record, code);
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
    throw new GolfError(words("daily.early", { date: day }));
  }
  // Refuses a year that has no daily deals.
  dailyCandidates(code);
  const known = knownGame(state, code);
  if (known) return show(state, known);
  return seek(state, need("daily", code), words("daily.finding"), (later, found, deliver) => {
    const { deal, cause } = found;
    if (deal) {
      const daily = { date, late: false };
      return deliver(later, words("daily.ready", { date: formatDate(date) }), (then) =>
        show(then, knownGame(then, code) ?? newGame(deal, then.moment.id, { daily })),
      );
    }
    const text = together(words("daily.none"), cause);
    const retry = (/** @type {State} */ then) => openDaily(then, code, show);
    const standing = standingOffer(text, words("control.try_again"), retry);
    return (later.sheet ? tell : announce)({ ...later, standing }, text);
  });
}

/**
 * The bar's button. With today's deal already on the table, it opens the calendar.
 * @param {State} state
 */
export function playToday(state) {
  const { game, moment, viewing, practice } = state;
  if (game.daily?.date === moment.today && !viewing && !practice) return openCalendar(state);
  return openDaily(declineDaily(state), todaysCode(state), open);
}

/**
 * Offers today's deal each time that the player comes to the page, until they answer or begin it,
 * and at midnight. It takes no game away.
 * @param {State} state
 * @param {boolean} returning Whether the page has just come into view.
 * @param {string} preface To announce first.
 * @returns {State}
 */
export function offerDaily(state, returning = false, preface = "") {
  const { told, moment, game, device, record } = state;
  if (device.hidden || state.arriving || (state.offeredOn === moment.today && !returning)) {
    return state;
  }
  const invited =
    told.daily !== moment.today &&
    game.daily?.date !== moment.today &&
    !dayIn(record, todaysCode(state));
  const offered = { ...state, offeredOn: moment.today, invited };
  if (!invited || state.invited) return offered;
  return announce(offered, together(preface, withStop(words("daily.invitation"))));
}

/**
 * @param {State} state
 * @returns {State}
 */
export const declineDaily = (state) => ({
  ...state,
  invited: false,
  told: { ...state.told, daily: state.moment.today },
});
