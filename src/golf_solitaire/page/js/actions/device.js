/** What the browser around the page tells it, and offers. */

import { need } from "../state/needs.js";
import { request } from "./requests.js";

/** @import {Device, State} from "../state/state.js" */

/**
 * @param {State} state
 * @param {Partial<Device>} change
 * @returns {State}
 */
export const deviceChanged = (state, change) => ({
  ...state,
  device: { ...state.device, ...change },
});

/**
 * The browser's offer can be taken only once.
 * @param {State} state
 */
export const install = (state) =>
  request(deviceChanged(state, { installable: false }), {
    ...need("install"),
    scope: "errand",
    onAnswer: (later) => later,
  });

/**
 * @param {State} state
 * @returns {State}
 */
export const dismissWarning = (state) => ({ ...state, warning: "" });
