/** Asking the engine or the device for something, and what happens when the answer comes. */

import { isWanted } from "../state/ahead.js";
import { announce, notify, tell } from "./say.js";

/**
 * @import {Outcome} from "../state/needs.js"
 * @import {Request, State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {Request["scope"]} scope
 * @returns {State}
 */
export const cancel = (state, scope) => ({
  ...state,
  requests: state.requests.filter((one) => one.scope !== scope),
});

/**
 * @param {State["answers"]} answers
 * @returns {State["answers"]}
 */
export const withoutFailures = (answers) =>
  Object.fromEntries(Object.entries(answers).filter(([, { cause }]) => !cause));

/**
 * Asking for anything also tries again whatever had failed.
 * @param {State} state
 * @param {Request} wanted
 * @returns {State}
 */
export function request(state, wanted) {
  /** @param {Request} one */
  const isReplaced = ({ scope, topic }) =>
    scope === wanted.scope && (scope !== "errand" || topic === wanted.topic);
  const slow = state.requests.some((one) => one.key === wanted.key && one.slow);
  return {
    ...state,
    requests: [...state.requests.filter((one) => !isReplaced(one)), { ...wanted, slow }],
    answers: withoutFailures(state.answers),
    notice: wanted.waiting ? null : state.notice,
    sheet: state.sheet && { ...state.sheet, note: undefined },
  };
}

/**
 * An outcome that nothing needs any more is dropped.
 * @param {State} state
 * @param {string} key
 * @param {Outcome} outcome
 * @returns {State}
 */
export function answered(state, key, outcome) {
  const stored = isWanted(state)(key)
    ? { ...state, answers: { ...state.answers, [key]: outcome } }
    : state;
  const asked = state.requests.find((one) => one.key === key);
  if (!asked) return stored;
  const rest = { ...stored, requests: stored.requests.filter((one) => one !== asked) };
  if (!outcome.cause) return asked.onAnswer(rest, outcome.answer);
  return (asked.onFault ?? (asked.scope === "errand" ? tell : notify))(rest, outcome.cause);
}

/**
 * @param {State} state
 * @param {string} key
 * @param {Partial<Request>} change
 * @returns {State}
 */
export const amended = (state, key, change) => ({
  ...state,
  requests: state.requests.map((one) => (one.key === key ? { ...one, ...change } : one)),
});

/**
 * An answer has not come at once.
 * @param {State} state
 * @param {string} key
 */
export function waited(state, key) {
  const asked = state.requests.find((one) => one.key === key);
  if (!asked?.waiting || asked.slow) return state;
  const slow = amended(state, key, { slow: true });
  return asked.quiet ? slow : announce(slow, asked.waiting);
}

/**
 * @param {State} state
 * @param {string} key
 * @param {number} progress
 */
export const progressed = (state, key, progress) => amended(state, key, { progress });
