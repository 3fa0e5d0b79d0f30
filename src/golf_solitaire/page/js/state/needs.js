/** What the state needs from the engine and the device. Each need has a key that names it. */

import { isFinished, movesMade } from "../game/game.js";
import { roundById } from "./games.js";
import { playing, shown } from "./state.js";

/**
 * @import {State} from "./state.js"
 *
 * @typedef {"advise" | "solve" | "prospects" | "review" | "attempt" | "rival" |
 *   "difficulty" | "puzzle" | "mine" | "pick" | "daily" | "wait" | "beats" |
 *   "share" | "copyText" | "paste" | "export" | "pack" | "copy" | "import" | "saved" |
 *   "install"} Topic
 * @typedef {{key: string, topic: Topic, given: unknown[], unhurried?: boolean}} Need
 * @typedef {{answer?: any, cause?: string}} Outcome The answer, or why there is none.
 */

/**
 * @param {Topic} topic
 * @param {(string | number | boolean)[]} given For a position, its deal's code and its moves.
 * @returns {Need}
 */
export const need = (topic, ...given) => ({ key: [topic, ...given].join(" "), topic, given });

/**
 * The caddie's advice on the position being played.
 * @param {State} state
 */
export const advice = (state) =>
  need("advise", playing(state).deal.deal, movesMade(playing(state)), state.settings.odds);

/** @param {string} code */
export const bestScore = (code) => need("solve", code, "");

/** @param {State} state */
export const showsOdds = (state) =>
  state.settings.odds && !state.arriving && !state.viewing && !isFinished(shown(state));

/** @param {State} state */
export const showsInvitation = (state) => state.invited && !state.viewing && !state.practice;

/** @param {State} state */
export const showsEnding = (state) =>
  !state.viewing && !showsInvitation(state) && isFinished(shown(state));

/**
 * What the screen has a place for.
 * @param {State} state
 */
export function needsOnShow(state) {
  const card = state.sheet?.name === "scorecard" ? roundById(state, state.sheet.round) : undefined;
  return [
    ...(showsOdds(state) ? [advice(state)] : []),
    ...(showsEnding(state) ? [bestScore(shown(state).deal.deal)] : []),
    ...(card?.holes.map(({ deal }) => bestScore(deal)) ?? []),
  ];
}

/**
 * Empty until it comes.
 * @param {State} state
 * @param {Need} wanted
 * @returns {Outcome}
 */
export const outcomeOf = (state, wanted) => state.answers[wanted.key] ?? {};
