/** Links and typed codes, and the game that a visit opens with. */

import {
  DEFAULT_RULES,
  linkTo,
  parseCode,
  parseLink,
  parseRound,
  queryIn,
  queryOf,
} from "../game/codes.js";
import { dealOf, kindDeal } from "../game/deals.js";
import { causeOf } from "../game/errors.js";
import { isFinished, isStarted, modeOf, newGame } from "../game/game.js";
import { together, words } from "../language/catalogue.js";
import { gamesPlayed, NO_PLAYS, playsOfDeal } from "../record/record.js";
import { byTurn, gamesOf } from "../state/games.js";
import { need } from "../state/needs.js";
import { DEFAULT_SETTINGS, NOTHING_TOLD, RECORD_LINK, requestIn } from "../state/state.js";
import { acceptChallenge, acceptReply } from "./challenge.js";
import { offerDaily, openDaily } from "./daily.js";
import { gameFor, introduce, newDeal, open, remark, startDeal } from "./games.js";
import { importRecord } from "./importing.js";
import { putOnTable } from "./keeping.js";
import { restart } from "./moves.js";
import { openPuzzleAt } from "./puzzles.js";
import { amended, request } from "./requests.js";
import { followRound, openRound } from "./rounds.js";
import { notify, tell } from "./say.js";
import { openCourse, openSheet } from "./sheets.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Link} from "../game/codes.js"
 * @import {Device, Moment, State} from "../state/state.js"
 */

/** A daily deal's link needs the engine. Past this, another game fills the wait for it. */
const PATIENCE_MS = 2000;

/**
 * Opens a link's game as it stands. If that is finished, it offers another go.
 * @param {State} state
 * @param {Game} game
 */
function openLinked(state, game) {
  const opened = open(state, game);
  if (!isFinished(game)) return opened;
  /** @param {State} later */
  function again(later) {
    if (game.daily) return restart(later);
    const next = startDeal(later, game.deal.deal);
    return { ...next, game: { ...next.game, friend: later.game.friend } };
  }
  return remark(opened, {
    text: words("game.finished"),
    offers: [[words("control.play_again"), again]],
  });
}

/**
 * @param {State} state
 * @param {Link} link
 */
function follow(state, link) {
  const { kind, code, moves = "", beat, reply } = link;
  if (reply !== undefined) return acceptReply(state, code, reply, beat ?? "");
  if (kind === "puzzle") return openPuzzleAt(state, code, moves);
  if (kind === "course") return (state.tour?.follow ?? openCourse)(state, code);
  if (kind === "round") return openRound(state, code);
  if (kind === "deal") return acceptChallenge(openDeal(state, code), beat);
  return openDaily(state, code, (later, game) => acceptChallenge(openLinked(later, game), beat));
}

/**
 * @param {State} state
 * @param {string} code
 */
function openDeal(state, code) {
  const held = gamesOf(state).find((game) => linkTo(game) === queryOf({ kind: "deal", code }));
  if (held) return openLinked(state, held);
  const plays = playsOfDeal(state.record, code).filter((play) => modeOf(play) === "free");
  const last = plays.at(-1);
  const unfinished = last && last.score === null && (isStarted(last) || !last.assisted);
  return open(state, unfinished ? gameFor(state, last) : newGame(dealOf(code), state.moment.id));
}

/**
 * What was typed or pasted into the open sheet's field.
 * @param {State} state
 * @param {"deal" | "round"} kind
 * @param {string} text
 */
export function enterCode(state, kind, text) {
  const rules = state.sheet?.rules ?? DEFAULT_RULES;
  const followed = followLinkIn(state, text);
  if (followed) return followed;
  return kind === "deal"
    ? startDeal(state, parseCode(text, rules))
    : openRound(state, parseRound(text, rules));
}

/**
 * Nothing, if the text has no link to a game or a record.
 * @param {State} state
 * @param {string} text
 */
function followLinkIn(state, text) {
  const [, packed] = text.split(RECORD_LINK);
  if (packed !== undefined) return importRecord(state, packed);
  const link = parseLink(queryIn(text), state.sheet?.rules ?? DEFAULT_RULES);
  return link && follow(state, link);
}

/**
 * @param {State} state
 * @param {string} text
 */
export function enterLink(state, text) {
  return followLinkIn(state, text) ?? tell(state, words("error.no_link"));
}

/**
 * Where the browser won't read the clipboard, a field takes the link.
 * @param {State} state
 */
export const pasteLink = (state) =>
  request(state, {
    ...need("paste"),
    scope: "errand",
    onAnswer: enterLink,
    onFault: (later) => openSheet(later, "paste"),
  });

/**
 * The state before anything has been read. Its game is kept only if it comes to be shown.
 * @param {Moment} moment
 * @param {Device} device
 * @returns {State}
 */
export const blankState = (moment, device) => ({
  game: newGame(kindDeal(moment.chance), moment.id),
  shelf: [],
  record: NO_PLAYS,
  tries: [],
  stamps: [],
  settings: DEFAULT_SETTINGS,
  told: NOTHING_TOLD,
  aside: [],
  migrated: [],
  older: null,
  resets: 0,
  whole: false,
  fault: null,
  tour: null,
  practice: null,
  viewing: null,
  sheet: null,
  hint: null,
  notice: null,
  tip: null,
  invited: false,
  offeredOn: "",
  standing: null,
  warning: null,
  language: "",
  wantedLanguage: "",
  announcement: null,
  refusal: null,
  cue: null,
  requests: [],
  answers: {},
  seeds: { deal: Math.floor(moment.chance * 1e12), puzzle: Math.floor(moment.chance * 1e12) },
  link: "",
  arriving: true,
  device,
  moment,
});

/**
 * Shows the game that is on the table, in the place of one that is slow or can't be had.
 * @param {State} state
 * @returns {State}
 */
export function stopWaiting(state) {
  if (!state.arriving) return state;
  const { requests, standing } = state;
  const showing = { ...introduce(putOnTable(state, state.game)), requests, standing };
  const dealing = requestIn(state, "dealing");
  if (!dealing) return { ...showing, announcement: state.announcement };
  const waiting = together(dealing.waiting, words("game.meanwhile"));
  return amended({ ...showing, notice: null }, dealing.key, { waiting, slow: true });
}

/**
 * Opens the game in the address, else this tab's own, else the one last played, else a kind one.
 * @param {State} state
 * @param {string} query
 * @param {string} [id] Of the game that this tab had before it was reloaded.
 * @returns {State}
 */
export function arrive(state, query, id) {
  const last = state.shelf.find((game) => game.id === id) ?? byTurn(state.shelf)[0];
  const shelf = state.shelf.filter((game) => game !== last);
  // A first visit has enough to take in, so the daily deal is not offered until the next day.
  const told = { ...state.told, daily: state.moment.today };
  const seated = last ? { ...state, game: last, shelf } : { ...state, told };
  try {
    const link = parseLink(query, seated.game.deal.rules);
    // A puzzle, a course or a reply is laid over the game, where any other link brings its own.
    const bringsGame =
      link && !["puzzle", "course"].includes(link.kind) && link.reply === undefined;
    const under = bringsGame ? seated : resume(seated, last);
    const next = link ? { ...follow(under, link), link: queryOf(link) } : under;
    const patience = need("wait", PATIENCE_MS);
    return next.arriving
      ? request(next, { ...patience, scope: "errand", onAnswer: stopWaiting })
      : offerDaily(next, true, next.announcement?.text);
  } catch (error) {
    return notify({ ...open(seated, seated.game), link: query }, causeOf(error));
  }
}

/**
 * @param {State} state
 * @param {Game | undefined} last
 */
function resume(state, last) {
  if (last) return followRound(open(state, last), "game.round_in_tab");
  return gamesPlayed(state.record) ? newDeal(state) : open(state, state.game);
}
