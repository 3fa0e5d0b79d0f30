/** Links, results and challenges for friends. */

import { scoreToBeat } from "../game/challenge.js";
import { linkTo, queryOf } from "../game/codes.js";
import { isFinished } from "../game/game.js";
import { together, words } from "../language/catalogue.js";
import { daysKept } from "../record/days.js";
import { matchOn } from "../record/matches.js";
import { playOf } from "../record/play.js";
import { findPlay, playsOfDeal, withPlays } from "../record/record.js";
import { dayAround, roundById } from "../state/games.js";
import { need, outcomeOf } from "../state/needs.js";
import { playing, puzzleLink, shown } from "../state/state.js";
import { challengeText, gameResult, roundResult } from "../words/sharing.js";
import { request } from "./requests.js";
import { announce, tell } from "./say.js";
import { openSheet } from "./sheets.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {State} from "../state/state.js"
 */

/**
 * A phone's share sheet speaks for itself. Where the browser will neither share nor copy, as on
 * plain http, the text is shown to select.
 * @param {State} state
 * @param {string} message What goes before the link, if anything.
 * @param {string} query
 * @param {"link" | "result" | "challenge" | "reply" | "record"} what
 * @param {{kind: "deal" | "round", code: string}} [typed] What a friend can type instead.
 */
export function send(state, message, query, what, typed) {
  const { home, isLocal } = state.device;
  const note = typed
    ? words(`share.${isLocal ? "local" : "code"}.${typed.kind}`, typed)
    : isLocal && words("share.local");
  const text = `${message}\n${home}${query}`.trim();
  const advice = together(words("share.select"), note);
  return request(state, {
    ...need("share", message, home + query),
    scope: "errand",
    onAnswer: (later, how) =>
      how === "copied" ? tell(later, together(words(`share.copied.${what}`), note)) : later,
    onFault: (later) => announce(openSheet(later, "share", { copy: { text, advice } }), advice),
  });
}

/**
 * @param {State} state
 * @param {string} code
 */
export const shareRound = (state, code) =>
  send(state, "", queryOf({ kind: "round", code }), "link", { kind: "round", code });

/**
 * @param {State} state
 * @param {string} id
 */
export function shareRoundResult(state, id) {
  const round = roundById(state, id);
  if (!round) return state;
  const { code } = round;
  return send(state, roundResult(round), code && queryOf({ kind: "round", code }), "result");
}

/**
 * What friends are told of the finished game on the table: for a daily deal, the day's result.
 * @param {State} state
 */
function resultOf(state) {
  const { game } = state;
  const day = dayAround(state, game);
  return day?.finished ? day : { play: playOf(game), late: Boolean(game.daily?.late) };
}

/**
 * Waits for the accuracy, but goes without it where grading is off or there is no engine.
 * @param {State} state
 */
function shareResult(state) {
  const [{ game, record }, result] = [state, resultOf(state)];
  const streak = game.daily ? daysKept(record, game.deal.deal[0], game.daily.date) : 0;
  /** @type {(now: State, review?: {accuracy: number | null}) => State} */
  const sendWith = (now, review) =>
    send(now, gameResult(result, review?.accuracy ?? null, streak), linkTo(game), "result");
  if (!state.settings.grading) return sendWith(state);
  const review = need("review", result.play.deal, result.play.moves);
  const known = result.play.skill ?? outcomeOf(state, review).answer;
  if (known) return sendWith(state, known);
  return request(state, {
    ...review,
    scope: "position",
    waiting: words("share.waiting"),
    onAnswer: sendWith,
    onFault: (later) => sendWith(later),
  });
}

/**
 * The link to the start of whatever is on the table or, once the game has ended, its result.
 * @param {State} state
 */
export function share(state) {
  const course = state.viewing ? state.viewing.puzzle?.course : state.game.course;
  if (course) {
    return send(state, "", queryOf({ kind: "course", code: course.id }), "link");
  }
  if (puzzleLink(state)) return send(state, "", puzzleLink(state), "link");
  const [{ game }, code] = [state, shown(state).deal.deal];
  const isOwn = code === game.deal.deal;
  if (isOwn && isFinished(game) && !state.practice) {
    return game.round ? shareRoundResult(state, game.round.id) : shareResult(state);
  }
  if (isOwn && game.round) return shareRound(state, game.round.code);
  const query = isOwn && game.daily ? linkTo(game) : queryOf({ kind: "deal", code });
  return send(state, "", query, "link", { kind: "deal", code });
}

/**
 * The link that the page was opened by, for the clipboard alone.
 * @param {State} state
 */
export const copyLink = (state) =>
  request(state, {
    ...need("copyText", state.device.home + state.link),
    scope: "errand",
    onAnswer: (later) => tell(later, words("share.copied.for_app")),
    onFault: (later) => send(later, "", state.link, "link"),
  });

/**
 * So that the link is known as the player's own, even once its finish has been bettered.
 * @param {State} state
 * @param {Play} play
 * @returns {State}
 */
function noteSent(state, { id, deal, moves }) {
  const own = findPlay(state.record, id, deal);
  return own ? { ...state, record: withPlays(state.record, [{ ...own, sent: [moves] }]) } : state;
}

/**
 * A daily deal is sent as that day's, so that it counts for the friend's streak too.
 * @param {State} state
 */
export function challenge(state) {
  const { game } = state;
  if (!isFinished(game) || game.round) return state;
  const { play } = resultOf(state);
  const query = `${linkTo(game)}&beat=${play.moves}`;
  return send(noteSent(state, play), challengeText(play), query, "challenge");
}

/**
 * The answer to a friend's challenge, with both games.
 * @param {State} state
 */
export function reply(state) {
  const { deal, friend } = playing(state);
  const { mine } = matchOn(state.record, deal.deal, friend ?? "");
  const play = playsOfDeal(state.record, deal.deal).find(({ moves }) => moves === mine);
  if (!friend || !play) return state;
  const query = queryOf({ kind: "deal", code: deal.deal, reply: friend, beat: mine });
  return send(
    noteSent(state, play),
    challengeText(play, scoreToBeat(deal, friend)),
    query,
    "reply",
  );
}
