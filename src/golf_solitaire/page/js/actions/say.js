/** The ways in which an action tells the player something. */

/** @import {Notice, State} from "../state/state.js" */

/**
 * To a screen reader alone.
 * @param {State} state
 * @param {string} text
 * @returns {State}
 */
export const announce = (state, text) => ({ ...state, announcement: { text } });

/**
 * On the table, where it waits behind any open sheet.
 * @param {State} state
 * @param {string} text
 * @param {Notice["offers"]} [offers]
 * @returns {State}
 */
export const notify = (state, text, offers) =>
  announce({ ...state, notice: { text, offers } }, text);

/**
 * Where the player is looking: in the open sheet, or else on the table.
 * @param {State} state
 * @param {string} note
 * @returns {State}
 */
export const tell = (state, note) =>
  state.sheet ? announce({ ...state, sheet: { ...state.sheet, note } }, note) : notify(state, note);
