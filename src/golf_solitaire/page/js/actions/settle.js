/** What must hold after every action, so that no action has to remember it. */

import { linkTo } from "../game/codes.js";
import { withStop } from "../language/catalogue.js";
import { isWanted } from "../state/ahead.js";
import { verdictShown } from "../state/display.js";
import { showsEnding, showsOdds } from "../state/needs.js";
import { puzzleLink, requestIn, tableKey } from "../state/state.js";
import { noteCardsSeen } from "./challenge.js";
import { keepFindings } from "./findings.js";
import { countHelp } from "./keeping.js";
import { stopWaiting } from "./links.js";
import { cancel } from "./requests.js";
import { announce } from "./say.js";
import { withTip, withTipUsed } from "./tips.js";

/** @import {State} from "../state/state.js" */

/**
 * Drops what was said or asked about the position left behind, unless the action just put it there.
 * @param {State} before
 * @param {State} after
 * @returns {State}
 */
const movedOn = (before, after) => ({
  ...after,
  hint: null,
  tip: null,
  notice: after.notice === before.notice ? null : after.notice,
  requests: after.requests.filter(
    (one) => one.scope !== "position" || !before.requests.includes(one),
  ),
});

/**
 * A screen reader hears who won, as the ending shows it.
 * @param {State} state
 */
function withVerdict(state) {
  const verdict = showsEnding(state) && verdictShown(state);
  return verdict ? announce(state, `${state.announcement?.text} ${withStop(verdict)}`) : state;
}

/**
 * @param {State} before
 * @param {State} after
 * @returns {State}
 */
export function settle(before, after) {
  const moved = tableKey(after) !== tableKey(before);
  let state = moved ? movedOn(before, withTipUsed(before, after)) : after;
  if (moved && before.practice?.friend && state.practice?.id === before.practice.id) {
    state = noteCardsSeen(state, before.practice.deal.deal);
  }
  if (!state.viewing) state = cancel(state, "viewer");
  if (before.requests.length && !requestIn(state, "dealing")) state = stopWaiting(state);
  if (showsOdds(state) && !state.device.hidden) state = countHelp(state);
  if ((moved || before.arriving) && !state.arriving && state.announcement !== before.announcement) {
    state = withTip(withVerdict(state));
  }
  state = keepFindings(state.tour?.settle(before, state) ?? state);

  // A link stays in the address, even one that failed, until another game takes the table.
  // A puzzle or a reply has the address for as long as it is open.
  const swapped = !before.arriving && state.game.id !== before.game.id;
  const replyLeft = before.practice && !state.practice && state.link.includes("reply=");
  const outdated =
    puzzleLink(before) || replyLeft || (swapped && linkTo(state.game) !== state.link);
  const link = puzzleLink(state) || (outdated ? "" : state.link);
  const wanted = isWanted(state);
  const answers = Object.entries(state.answers).filter(([key]) => wanted(key));
  return { ...state, link, answers: Object.fromEntries(answers) };
}
