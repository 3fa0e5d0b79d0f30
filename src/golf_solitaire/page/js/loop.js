/**
 * The one way round: an action gives the next state, which is saved and drawn. Then whatever it
 * needs is asked for, and each answer comes back as an action. Nothing here touches the DOM.
 */

import { ACTIONS } from "./actions/actions.js";
import { blankState } from "./actions/links.js";
import { tell } from "./actions/say.js";
import { settle } from "./actions/settle.js";
import { causeOf } from "./game/errors.js";
import { needsOf } from "./state/ahead.js";

/**
 * @import {Need, Outcome, Topic} from "./state/needs.js"
 * @import {Action, Device, Moment, State} from "./state/state.js"
 * @import {Saves} from "./storage/saves.js"
 *
 * @typedef {{signal: AbortSignal, unhurried?: boolean, onProgress: (share: number) => void}} Job
 * @typedef {Record<Topic, (job: Job, ...given: any[]) => Promise<unknown>>} Providers
 *
 * @typedef {object} Surroundings
 * @property {Saves} saves
 * @property {Providers} providers Each fails with a GolfError that says why.
 * @property {Device} device
 * @property {() => Moment} moment
 * @property {(state: State, act: Act) => void} draw
 */

/** A shorter wait feels like none, and a message would only flicker. */
const AT_ONCE_MS = 100;

/**
 * What was unhurried is asked for anew once the player waits for it.
 * @param {Need} need
 */
const nameOf = ({ key, unhurried }) => (unhurried ? `${key} ahead` : key);

/**
 * Open the saves, and then act with `arrive`.
 * @param {Surroundings} surroundings
 */
export function startLoop({ saves, providers, device, moment, draw }) {
  let state = blankState(moment(), device);
  /** @type {Map<string, AbortController>} What is under way, by `nameOf`. */
  const jobs = new Map();

  /** @param {Action} action */
  function dispatch(action) {
    const next = apply(state, action);
    for (const { key, waiting } of next.requests.filter((one) => !state.requests.includes(one))) {
      if (waiting) setTimeout(act.waited, AT_ONCE_MS, key);
    }
    state = next;
    saves.save(state);
    draw(state, act);
    pursue(needsOf(state));
  }

  /**
   * An action refuses bad input by throwing, which leaves the state as it was.
   * @param {State} before
   * @param {Action} action
   */
  function apply(before, action) {
    const now = { ...before, moment: moment() };
    try {
      return settle(now, action(now));
    } catch (error) {
      return tell(now, causeOf(error));
    }
  }

  /** @param {Need[]} needs */
  function pursue(needs) {
    for (const [name, job] of jobs) {
      if (needs.some((need) => nameOf(need) === name)) continue;
      job.abort();
      jobs.delete(name);
    }
    for (const need of needs) if (!jobs.has(nameOf(need))) run(need);
  }

  /** @param {Need} need */
  async function run(need) {
    const [{ key, topic, given, unhurried }, job] = [need, new AbortController()];
    jobs.set(nameOf(need), job);
    const { signal } = job;
    const onProgress = (/** @type {number} */ share) =>
      signal.aborted || unhurried || act.progressed(key, share);
    /** @type {Outcome} */
    const outcome = await providers[topic]({ signal, unhurried, onProgress }, ...given).then(
      (answer) => ({ answer }),
      (error) => ({ cause: causeOf(error) }),
    );
    if (signal.aborted) return;
    jobs.delete(nameOf(need));
    act.answered(key, outcome);
  }

  /**
   * Gives `act` a callback for each of these. The Tour's come later, with the menu.
   * @param {Record<string, Function>} actions
   */
  function learn(actions) {
    for (const [name, action] of Object.entries(actions)) {
      Reflect.set(act, name, (/** @type {unknown[]} */ ...given) =>
        dispatch((now) => action(now, ...given)),
      );
    }
  }

  const act = /** @type {Act} */ ({});
  learn(ACTIONS);
  return { act, learn, current: () => state };
}
