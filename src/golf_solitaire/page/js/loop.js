/**
 * The one way round: an action gives the next state, which is saved and drawn. Then whatever it
 * needs is asked for, and each answer comes back as an action. Nothing here touches the DOM.
 */

import { ACTIONS, TABLE_ACTIONS } from "./actions/actions.js";
import { blankState } from "./actions/links.js";
import { catchUp } from "./actions/outside.js";
import { notify, tell } from "./actions/say.js";
import { settle } from "./actions/settle.js";
import { causeOf } from "./game/errors.js";
import { needsOf } from "./state/needs.js";
import { tableKey } from "./state/state.js";

/**
 * @import {Need, Outcome, Topic} from "./state/needs.js"
 * @import {Action, Device, Moment, State} from "./state/state.js"
 * @import {Saves} from "./storage/saves.js"
 *
 * @typedef {{signal: AbortSignal, onProgress: (share: number) => void}} Job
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
 * The first action must be `arrive`. Call `refresh` when another tab has written.
 * @param {Surroundings} surroundings
 */
export function startLoop({ saves, providers, device, moment, draw }) {
  let state = blankState(moment(), device);
  /** @type {Map<string, AbortController>} What is under way, by key. */
  const jobs = new Map();

  /**
   * @param {Action} action
   * @param {boolean} aboutTable
   */
  function dispatch(action, aboutTable = false) {
    const news = saves.news();
    const current = news ? apply(state, (stale) => catchUp(stale, news)) : state;
    const lapsed = aboutTable && tableKey(current) !== tableKey(state);
    const next = apply(current, lapsed ? sayMovedOn : action);
    for (const { key, waiting } of next.requests.filter((one) => !state.requests.includes(one))) {
      if (waiting) setTimeout(act.waited, AT_ONCE_MS, key);
    }
    const saving = saves.save(next);
    state = { ...next, saving, warning: saves.takeTrouble() || next.warning };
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
    for (const [key, job] of jobs) {
      if (needs.some((need) => need.key === key)) continue;
      job.abort();
      jobs.delete(key);
    }
    for (const need of needs) if (!jobs.has(need.key)) run(need);
  }

  /** @param {Need} need */
  async function run({ key, topic, given }) {
    const job = new AbortController();
    jobs.set(key, job);
    const { signal } = job;
    const onProgress = (/** @type {number} */ share) =>
      signal.aborted || act.progressed(key, share);
    /** @type {Outcome} */
    const outcome = await providers[topic]({ signal, onProgress }, ...given).then(
      (answer) => ({ answer }),
      (error) => ({ cause: causeOf(error) }),
    );
    if (signal.aborted) return;
    jobs.delete(key);
    act.answered(key, outcome);
  }

  const callbacks = Object.entries(ACTIONS).map(([name, action]) => [
    name,
    (/** @type {unknown[]} */ ...given) =>
      dispatch((now) => Reflect.apply(action, null, [now, ...given]), name in TABLE_ACTIONS),
  ]);
  /** @type {Act} */
  const act = Object.fromEntries(callbacks);

  function refresh() {
    saves.expectNews();
    dispatch((same) => same);
  }
  return { act, refresh, current: () => state };
}

/** @type {Action} */
const sayMovedOn = (state) =>
  notify({ ...state, sheet: null }, "This game moved on in another tab. Here is how it stands.");
