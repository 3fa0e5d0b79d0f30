/** Copying links and results for friends. */

import { linkTo, queryOf } from "../game/codes.js";
import { modeOf } from "../game/game.js";
import { dailyStreak } from "../record/days.js";
import { playOf } from "../record/play.js";
import { dayAround, roundById } from "../state/games.js";
import { need } from "../state/needs.js";
import { puzzleLink, shown } from "../state/state.js";
import { nameOf } from "../words/phrases.js";
import { dailyResult, roundResult } from "../words/sharing.js";
import { request } from "./requests.js";
import { announce, tell } from "./say.js";
import { openSheet } from "./sheets.js";

/** @import {State} from "../state/state.js" */

/**
 * Where the browser won't copy, as on plain http, the text is shown to select.
 * @param {State} state
 * @param {string} text
 * @param {string} what
 * @param {string} note
 */
function copy(state, text, what, note) {
  const advice = `Select and copy ${what}. ${note}`.trim();
  return request(state, {
    ...need("copy", text),
    scope: "errand",
    onAnswer: (later) => tell(later, `Copied ${what}. ${note}`.trim()),
    onFault: (later) => announce(openSheet(later, "share", { copy: { text, advice } }), advice),
  });
}

/**
 * @param {State} state
 * @param {string} query
 * @param {string} name
 * @param {string} typed What a friend can type instead.
 */
function copyLink(state, query, name, typed) {
  const { home, isLocal } = state.device;
  const note = isLocal
    ? `It works only on this device: give friends ${typed}.`
    : `Or give them ${typed}.`;
  return copy(state, home + query, `the link to ${name}`, note);
}

/**
 * @param {State} state
 * @param {string} code
 */
export const shareRound = (state, code) =>
  copyLink(state, queryOf({ kind: "round", code }), `round ${code}`, `round code ${code}`);

/**
 * The link to the start of whatever is on the table.
 * @param {State} state
 */
export function share(state) {
  if (puzzleLink(state)) {
    const note = state.device.isLocal ? "It works only on this device." : "";
    return copy(state, state.device.home + puzzleLink(state), "the link to this puzzle", note);
  }
  const [{ game }, code] = [state, shown(state).deal.deal];
  if (code !== game.deal.deal || modeOf(game) === "free") {
    return copyLink(state, queryOf({ kind: "deal", code }), `deal ${code}`, `the code ${code}`);
  }
  if (game.round) return shareRound(state, game.round.code);
  return copyLink(state, linkTo(game), nameOf(game), `the code ${code}`);
}

/**
 * @param {State} state
 * @param {string} text
 * @param {string} query
 */
function copyResult(state, text, query) {
  const { home, isLocal } = state.device;
  const note = isLocal ? "Its link works only on this device." : "";
  return copy(state, `${text}\n${home}${query}`, "your result", note);
}

/**
 * @param {State} state
 * @param {string} id
 */
export function copyRoundResult(state, id) {
  const round = roundById(state, id);
  if (!round) return state;
  const { code } = round;
  return copyResult(state, roundResult(round), code && queryOf({ kind: "round", code }));
}

/** @param {State} state */
export function copyDailyResult(state) {
  const { game, record, moment } = state;
  if (!game.daily) return state;
  const day = dayAround(state, game) ?? { play: playOf(game), late: game.daily.late };
  const streak = dailyStreak(record, game.deal.deal[0], moment.today);
  return copyResult(state, dailyResult(game.daily.date, day, streak), linkTo(game));
}
