/** The page's one state. It is immutable: an action returns the next. */

import { movesMade, positionOf } from "../game/game.js";

/**
 * @import {Review} from "../engine/messages.js"
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game, Line} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @import {PlayRecord} from "../record/record.js"
 * @import {Need, Outcome} from "./needs.js"
 *
 * @typedef {typeof DEFAULT_SETTINGS} Settings
 * @typedef {(state: State) => State} Action
 * @typedef {{settings: Settings, games: Game[], plays: Play[]}} Contents Of an export.
 *
 * @typedef {object} News What storage holds that this tab has not yet read.
 * @property {Game[]} games
 * @property {string[]} gone The ids of games that have left the shelf.
 * @property {Play[]} plays
 * @property {Settings} [settings]
 * @property {number} resets
 * @property {boolean} erased The record was, so `plays` is all of it.
 *
 * @typedef {object} Moment All that an action may know of the clock and of chance.
 * @property {number} now
 * @property {string} today The local date.
 * @property {string} id Never seen before, on any device.
 * @property {number} chance From 0 to 1.
 *
 * @typedef {{text: string, offers?: Record<string, Action>}} Notice Offers are buttons, by name.
 * @typedef {{move: string | null, tags: Record<string, string>, best?: string}} Marks
 *
 * @typedef {object} Watching
 * @property {"solution" | "review"} purpose
 * @property {Review} [review] Once the caddie has made it.
 * @property {{from: number, score: number}} [solution]
 * @typedef {Line & Watching} Viewing
 *
 * @typedef {object} Sheet
 * @property {"menu" | "help" | "settings" | "deals" | "calendar" | "scorecard" | "newRound" |
 *   "record" | "reset" | "backup" | "share"} name
 * @property {RuleSet} rules Those chosen in its tabs.
 * @property {string} [note] What came of the last thing done in it.
 * @property {string} [month] The first day that the calendar shows.
 * @property {string} [round] The id of the round on the scorecard.
 * @property {number} [listed] How many rounds are listed, once more have been asked for.
 * @property {Settings} [settings] An imported file's, until the player takes or leaves them.
 * @property {{text: string, advice: string}} [copy] What to copy by hand.
 *
 * @typedef {object} Waiting
 * @property {"position" | "viewer" | "dealing" | "errand"} scope Only errands run side by side.
 *   The first is dropped when the position changes, and the second when the viewer closes.
 * @property {(state: State, answer: any) => State} onAnswer
 * @property {(state: State, cause: string) => State} [onFault] By default, the cause is shown.
 * @property {string} [waiting] What to show if the answer doesn't come at once.
 * @property {boolean} [quiet] Keeps that from a screen reader.
 * @property {boolean} [slow] The answer did not come at once.
 * @property {number} [progress] From 0 to 1.
 * @typedef {Need & Waiting} Request Something that the player is waiting for.
 *
 * @typedef {object} State
 * @property {Game} game On this tab's table. It and the next four are saved.
 * @property {Game[]} shelf The other games.
 * @property {PlayRecord} record
 * @property {Settings} settings
 * @property {number} resets How often the record was erased.
 * @property {Game | null} practice Laid over the game. Played, but never saved or counted.
 * @property {Viewing | null} viewing Laid over both. Watched, not played.
 * @property {Sheet | null} sheet
 * @property {Marks | null} hint Until the position changes.
 * @property {Notice | null} notice Until the position changes.
 * @property {Notice | null} standing What came of a slow deal, until it is taken or dismissed.
 * @property {string} warning Trouble with stored data, until it is dismissed.
 * @property {{text: string} | null} announcement Each new one is spoken once.
 * @property {{move: string, card: string} | null} refusal Each new one shakes a card.
 * @property {object | null} win Each new one is celebrated.
 * @property {Request[]} requests
 * @property {Record<string, Outcome>} answers To what is on show, by key.
 * @property {string} link The query in the address.
 * @property {boolean} arriving The table stays bare for a moment, while a link's deal is found.
 * @property {boolean} saving
 * @property {Device} device
 * @property {Moment} moment
 *
 * @typedef {object} Device
 * @property {string} home The address that shared links start with.
 * @property {boolean} isLocal That address works only on this device.
 * @property {boolean} [hidden]
 * @property {boolean} [installable]
 */

export const DEFAULT_SETTINGS = {
  leftHanded: false,
  fourColours: false,
  markPlayable: false,
  shortcuts: true,
  winnableOnly: false,
  odds: false,
};

/**
 * The game that moves are made in.
 * @param {State} state
 */
export const playing = (state) => state.practice ?? state.game;

/**
 * @param {State} state
 * @returns {Line}
 */
export const shown = (state) => state.viewing ?? playing(state);

/** @param {State} state */
export const positionShown = (state) => positionOf(shown(state));

/**
 * Changes whenever the table shows another position, or another game.
 * @param {State} state
 */
export const tableKey = (state) =>
  [
    state.viewing?.purpose ?? playing(state).id,
    shown(state).deal.deal,
    movesMade(shown(state)),
  ].join();

/**
 * @param {State} state
 * @param {Request["scope"]} scope
 */
export const requestIn = (state, scope) => state.requests.find((one) => one.scope === scope);
