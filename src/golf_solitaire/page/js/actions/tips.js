/** Teaching by pointing, and keeping the record safe. No tip is counted as help. */

import { isFinished, isStarted, modeOf } from "../game/game.js";
import { words } from "../language/catalogue.js";
import { gamesPlayed } from "../record/record.js";
import { hasOffers, noticeShown, tipShown } from "../state/display.js";
import { showsEnding } from "../state/needs.js";
import { TIPS, TIPS_FOR_ALL } from "../words/tips.js";
import { exportFile } from "./copies.js";
import { pasteLink } from "./links.js";
import { install } from "./outside.js";
import { announce } from "./say.js";
import { copyLink } from "./share.js";
import { openSheet } from "./sheets.js";

/** @import {Action, Offer, State, Tip} from "../state/state.js" */

/** Whoever has played more games than this needs no lesson in the rules. */
const FIRST_GAMES = 5;
/** The Tour is offered after this many games. */
const BEFORE_THE_TOUR = 2;
/** A reminder comes when the record has doubled since the last, within these many games. */
const [FIRST_REMINDER, FEWEST_BETWEEN, MOST_BETWEEN] = [3, 7, 100];

/**
 * @param {State} state
 * @param {Tip | null} tip
 * @returns {State}
 */
function withTold(state, tip) {
  if (!tip) return state;
  const { told, record } = state;
  const change =
    tip.name === "reminder"
      ? { reminded: gamesPlayed(record) }
      : { tips: [...new Set([...told.tips, tip.name])] };
  return { ...state, told: { ...told, ...change } };
}

/** @type {Action} */
const dismiss = (state) => ({ ...withTold(state, state.tip), tip: null });

/**
 * A tip's two buttons, by their keys. Either uses it up.
 * @param {string} yes
 * @param {Action} action
 * @returns {Offer[]}
 */
const offering = (yes, action, no = "control.not_now") => [
  [words(yes), (state) => action(dismiss(state))],
  [words(no), dismiss],
];

/**
 * Where the browser may delete the record: the one step that saves it on this device.
 * @param {State} state
 * @param {number} games
 * @returns {Tip | undefined}
 */
function reminder({ device, told: { copied, reminded }, whole }, games) {
  // An iPhone's browser really does delete it, so there one game is enough.
  const first = device.iphone ? 1 : FIRST_REMINDER;
  const gap = reminded ? Math.min(Math.max(reminded, FEWEST_BETWEEN), MOST_BETWEEN) : first;
  if (device.safe !== false || !whole || games < reminded + gap) return undefined;
  const name = "reminder";
  if (!copied && device.iphone) {
    const offers = offering("tip.home_screen.accept", (later) => openSheet(later, "homeScreen"));
    return { name, text: words("tip.home_screen"), offers };
  }
  if (!reminded && device.installable) {
    return { name, text: words("tip.install"), offers: offering("tip.install.accept", install) };
  }
  const text = words(copied ? "tip.copy.again" : "tip.copy.first", { count: games - copied });
  return { name, text, offers: offering("tip.copy.accept", exportFile) };
}

/**
 * An iPhone's Home Screen app has storage of its own, and links never open in it.
 * @param {State} state
 * @param {number} games
 * @returns {Tip | undefined}
 */
function iphoneTip({ device, told, link }, games) {
  if (device.iphone === "app" && !games && !told.tips.includes("record")) {
    /** @type {Offer[]} It stays on offer until a record has come. */
    const offers = [
      [words("tip.paste.accept"), pasteLink],
      [words("control.no_thanks"), dismiss],
    ];
    return { name: "record", text: words("tip.paste"), offers };
  }
  if (device.iphone === "app" || !link || !told.tips.includes("hasApp")) return undefined;
  const offers = offering("tip.link.accept", copyLink, "tip.link.decline");
  return { name: "link", text: words("tip.link"), offers };
}

/**
 * Unlike any other tip, it stays through free play until it is answered.
 * @param {State} state
 * @param {number} games
 * @returns {Tip | undefined}
 */
function tourInvitation({ told, stamps, whole, game }, games) {
  const isDue = games - Number(isStarted(game)) >= BEFORE_THE_TOUR && whole && !stamps.length;
  const hasRoom = modeOf(game) === "free" && !isFinished(game);
  if (!isDue || !hasRoom || told.tips.includes("tour")) return undefined;
  const offers = offering(
    "tip.tour.accept",
    (later) => openSheet(later, "tour"),
    "control.no_thanks",
  );
  return { name: "tour", text: words("tip.tour"), offers, stays: true };
}

/**
 * Gives a position that has just come to the table its tip, if one is due. A question waits for
 * the calm before a game's first move.
 * @param {State} state
 * @returns {State}
 */
export function withTip(state) {
  const { game, told, record } = state;
  if (state.arriving || state.viewing || state.practice || hasOffers(state)) return state;
  const games = gamesPlayed(record);
  const names = games <= FIRST_GAMES ? Object.keys(TIPS) : TIPS_FOR_ALL;
  const untold = names.filter((name) => !told.tips.includes(name));
  /** @type {Tip[]} */
  const [basic] = untold.flatMap((name) => {
    const due = TIPS[name](game);
    return due ? { name, ...due } : [];
  });
  const question =
    !isStarted(game) && !game.course && (iphoneTip(state, games) ?? reminder(state, games));
  const tip = question || (basic ?? tourInvitation(state, games));
  // A screen reader hears it before a game, and not at each move.
  if (tip?.stays && isStarted(game)) return { ...state, tip };
  return tip ? announce({ ...state, tip }, `${state.announcement?.text ?? ""} ${tip.text}`) : state;
}

/**
 * A tip is used up by a move. One in an ending, where a notice can hide it, by moving on.
 * @param {State} before
 * @param {State} after The table has changed.
 */
export function withTipUsed(before, after) {
  const isUsed = showsEnding(before) ? !noticeShown(before).text : after.cue !== before.cue;
  return isUsed && !before.tip?.stays ? withTold(after, tipShown(before)) : after;
}
