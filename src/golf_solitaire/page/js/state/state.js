/** The page's one state. It is immutable: an action returns the next. */

import { queryOf } from "../game/codes.js";
import { RIVALS } from "../game/constants.js";
import { movesMade, positionOf } from "../game/game.js";

/**
 * @import {Attempt, Level, Review, Rival} from "../game/coaching.js"
 * @import {RuleSet} from "../game/codes.js"
 * @import {Cue} from "../game/cues.js"
 * @import {Game, Line} from "../game/game.js"
 * @import {Values} from "../language/catalogue.js"
 * @import {Play} from "../record/play.js"
 * @import {Try} from "../record/puzzles.js"
 * @import {PlayRecord} from "../record/record.js"
 * @import {Stamp} from "../record/stamps.js"
 * @import {Course} from "../courses/courses.js"
 * @import {Older} from "../record/figures.js"
 * @import {Need, Outcome} from "./needs.js"
 *
 * @typedef {typeof DEFAULT_SETTINGS} Settings
 * @typedef {(state: State) => State} Action
 * @typedef {{key: string, text: string}} Aside Stored text that can't be read.
 * @typedef {{settings: Settings, games: Game[], plays: Play[], tries: Try[], stamps: Stamp[],
 *   aside: Aside[]}} Contents Of an export.
 * @typedef {Omit<Contents, "settings" | "tries" | "stamps"> &
 *   {settings?: Settings, told?: Told, damaged: Aside[], migrated: string[]}} Earlier What an
 *   earlier release has stored. `damaged` is unreadable too, and the player has not yet been told.
 *
 * @typedef {object} News What storage holds that this tab has not yet read, and how it stands.
 * @property {Game[]} [games]
 * @property {string[]} [gone] The ids of games that have left the shelf.
 * @property {Play[]} [plays]
 * @property {Try[]} [tries]
 * @property {Stamp[]} [stamps]
 * @property {Partial<State>} [notes] The settings, and the other small things that are saved.
 * @property {Aside[]} [damaged]
 * @property {boolean} [erased] Another tab has reset the record.
 * @property {boolean} [overruled] Another tab had changed what this one tried to save.
 * @property {boolean} [whole]
 * @property {State["fault"]} [fault]
 *
 * @typedef {object} Moment All that an action may know of the clock and of chance.
 * @property {number} now
 * @property {string} today The local date.
 * @property {string} id Never seen before, on any device.
 * @property {number} chance From 0 to 1.
 *
 * @typedef {[text: string, action: Action]} Offer A button.
 * @typedef {{text: string, offers?: Offer[]}} Notice
 * @typedef {Notice & {name: string, move?: string, stays?: boolean}} Tip It may point at a move.
 *   A move uses it up, unless it stays.
 * @typedef {{move: string | null, tags: Record<string, string>, best?: string}} Marks
 *
 * @typedef {object} Told What need not be said again.
 * @property {string[]} tips Those that are used up.
 * @property {string} daily The last date on which the offer of the daily deal was answered.
 * @property {number} copied How many games the record's last copy had.
 * @property {number} reminded How many the record had at that copy, or at a later reminder.
 *
 * @typedef {object} Supply Where one puzzle after another comes from.
 * @property {string} letter The rule set of those that are mined.
 * @property {string[]} [passed] If the player's own mistakes come first: those already offered.
 *
 * @typedef {object} Puzzle A chain to find. The viewer's moves past `from` are the player's try.
 * @property {number} from
 * @property {string} tempting A chain that is a fault, whose lesson ends the puzzle.
 * @property {boolean} [byScore] The result is settled, so only the score is at stake.
 * @property {Level | "own"} [level]
 * @property {Supply} [supply] What follows it. Only a turn tried again in a review has none.
 * @property {Viewing} [review] The one to go back to.
 * @property {string} [chain] The try, once it is complete.
 * @property {Attempt} [attempt] The engine's word on that.
 * @property {boolean} [ended] It was solved, or its answer is shown.
 * @property {{id: string, visit: number, number: number}} [course] It is this drill of a course.
 *   Number 0 is the course's example, which is ended from the start.
 *
 * @typedef {object} Watching
 * @property {"solution" | "review" | "puzzle"} purpose
 * @property {Review} [review] Once the caddie has made it.
 * @property {{from: number, score: number, by: "solver" | "friend" | Rival}} [solution]
 * @property {Puzzle} [puzzle]
 * @property {number} [turn] The review's turn that starts at the cursor.
 * @property {boolean} [listing] The review lists all its turns.
 * @property {Line & {name: "played" | "better"}} [chain] One of the lesson's, on the table.
 * @typedef {Line & Watching} Viewing
 *
 * @typedef {object} Sheet
 * @property {"menu" | "help" | "settings" | "deals" | "calendar" | "scorecard" | "newRound" |
 *   "record" | "reset" | "backup" | "share" | "puzzles" | "homeScreen" | "paste" | "rivals" |
 *   "tour" | "course" | "method"} name
 * @property {RuleSet} rules Those chosen in its tabs.
 * @property {Sheet} [opener] Its Back button leads there, and otherwise to the menu.
 * @property {number} [holes] Those chosen for a new round.
 * @property {string} [note] What came of the last thing done in it.
 * @property {string} [month] The first day that the calendar shows.
 * @property {string} [round] The id of the round on the scorecard.
 * @property {string} [course] The id of the course that it is about.
 * @property {number} [listed] How many rounds are listed, once more have been asked for.
 * @property {Settings} [settings] An imported file's, until the player takes or leaves them.
 * @property {Contents} [incoming] A link's record, until the player takes or leaves it.
 * @property {boolean} [copied] The record is on the clipboard.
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
 * @typedef {object} Tour It loads with the menu, so the rest of the page reaches it through here.
 * @property {Course[]} courses
 * @property {(state: State, id: string) => State} follow Opens a link's course.
 * @property {(state: State, move: string) => State} trace A move in an example or a drill's answer.
 * @property {(before: State, after: State) => State} settle
 * @property {(state: State) => Need[]} needs What its stamps are waiting for.
 *
 * @typedef {object} State
 * @property {Game} game On this tab's table. It and the next ten are saved.
 * @property {Game[]} shelf The other games.
 * @property {PlayRecord} record
 * @property {Try[]} tries At mined and linked puzzles, oldest first.
 * @property {Stamp[]} stamps What was done on the Tour.
 * @property {Settings} settings
 * @property {Told} told
 * @property {Aside[]} aside
 * @property {string[]} migrated The fingerprints of what earlier releases stored, once merged.
 * @property {Older | null} older The tally of a long record's older plays.
 * @property {number} resets How often the record was erased.
 * @property {boolean} whole All of the record has been read. The newest plays come first, and
 *   the stamps and tries last.
 * @property {"failed" | "outdated" | null} fault Why nothing is being saved: storage is blocked or
 *   full, or a newer release has it.
 * @property {Tour | null} tour
 * @property {Game | null} practice Laid over the game. Played, but never saved or counted.
 * @property {Viewing | null} viewing Laid over both. Watched, not played.
 * @property {Sheet | null} sheet
 * @property {Marks | null} hint Until the position changes.
 * @property {Notice | null} notice Until the position changes.
 * @property {Tip | null} tip Until the position changes.
 * @property {boolean} invited Today's deal is on offer, until the player answers or plays on.
 * @property {string} offeredOn The date on which this visit last looked whether to offer it.
 * @property {Notice | null} standing What came of a slow deal, until it is taken or dismissed.
 * @property {[key: string, values?: Values] | null} warning Trouble with stored data or with
 *   loading, until it is dismissed. It may come before any words have.
 * @property {string} language The tag of the one on show. Empty until its words have come.
 * @property {string} wantedLanguage The last that was asked for, whether or not it came.
 * @property {{text: string} | null} announcement Each new one is spoken once.
 * @property {{move: string, card: string} | null} refusal Each new one shakes a card.
 * @property {Cue | null} cue Each new one is sounded and celebrated.
 * @property {Request[]} requests
 * @property {Record<string, Outcome>} answers To what is on show or lies ahead, by key.
 * @property {{deal: number, puzzle: number}} seeds Of the next to be picked, so that the engine
 *   can find them ahead of time.
 * @property {string} link The query in the address.
 * @property {boolean} arriving The table stays bare for a moment, while a link's deal is found.
 * @property {Device} device
 * @property {Moment} moment
 *
 * @typedef {object} Device
 * @property {string} home The address that shared links start with.
 * @property {boolean} isLocal That address works only on this device.
 * @property {Record<string, string>} languages The own name of each that the host has, by its tag.
 * @property {boolean} [hidden]
 * @property {boolean} [installable]
 * @property {boolean} [safe] The browser has agreed to keep what is stored. Unknown at first.
 * @property {"safari" | "browser" | "app"} [iphone] Where the game is running, on an iPhone or an
 *   iPad: in Safari, in another browser, or from the Home Screen.
 */

/** What New deal deals. The easy and the hard can be won too. */
export const DEAL_CHOICES = /** @type {const} */ (["any", "winnable", "easy", "hard"]);

export const RIVAL_CHOICES = /** @type {const} */ (["nearest", ...RIVALS]);

/** The style sheets know the tables and the card backs by these names. */
export const TABLES = /** @type {const} */ (["green", "ocean", "heather", "slate"]);
export const BACKS = /** @type {const} */ (["dimples", "argyle", "tartan", "stripes"]);

export const TEXT_SIZES = /** @type {const} */ (["normal", "large", "largest"]);

/** @type {Told} */
export const NOTHING_TOLD = { tips: [], daily: "", copied: 0, reminded: 0 };

/** A link carries a whole record after this. A browser never sends that part to the host. */
export const RECORD_LINK = "#record=";

export const DEFAULT_SETTINGS = {
  leftHanded: false,
  fourColours: false,
  markPlayable: false,
  markSnags: false,
  shortcuts: true,
  deals: /** @type {typeof DEAL_CHOICES[number]} */ ("any"),
  rival: /** @type {typeof RIVAL_CHOICES[number]} */ ("nearest"),
  odds: false,
  stockRanks: true,
  /** Whether accuracy and the computer's scores are shown. */
  grading: true,
  sound: true,
  vibration: true,
  table: /** @type {typeof TABLES[number]} */ ("green"),
  back: /** @type {typeof BACKS[number]} */ ("dimples"),
  textSize: /** @type {typeof TEXT_SIZES[number]} */ ("normal"),
  /** Its tag. Empty to follow the browser. */
  language: "",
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
export const shown = (state) => state.viewing?.chain ?? state.viewing ?? playing(state);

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

/**
 * The query of the link to the open puzzle or its course, or "".
 * @param {State} state
 */
export function puzzleLink({ viewing }) {
  if (viewing?.puzzle?.course) return queryOf({ kind: "course", code: viewing.puzzle.course.id });
  if (!viewing?.puzzle?.supply) return "";
  const moves = viewing.moves.slice(0, viewing.puzzle.from);
  return queryOf({ kind: "puzzle", code: viewing.deal.deal, moves });
}
