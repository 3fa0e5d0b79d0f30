/** The menu. */

import { holesIn, RULE_SETS } from "../game/codes.js";
import { isStarted, modeOf, positionOf } from "../game/game.js";
import { cardsLeft, outcome } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { facts } from "../language/formats.js";
import { dailyStreak, dayIn } from "../record/days.js";
import { roundAround } from "../record/rounds.js";
import { unsolvedIn } from "../record/skill.js";
import { gamesOf, gamesPutAway, latestIn, todaysCode } from "../state/games.js";
import { playing } from "../state/state.js";
import { h } from "../views/dom.js";
import { backTo, rulesTitle } from "../words/phrases.js";
import { describedRow, row } from "./parts.js";
import { rivalRow } from "./rivals.js";
import { setting } from "./settings.js";
import { tourRow } from "./tour.js";

/**
 * @import {Game, Line} from "../game/game.js"
 * @import {Sheet, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/** @type {SheetView} */
export function menu(state, _, act) {
  const { iphone } = state.device;
  /** @type {(symbol: string, key: string, name: Sheet["name"]) => HTMLElement} */
  const door = (symbol, key, name) => row(symbol, words(key), "", () => act.openSheet(name));
  return [
    words("control.menu"),
    h(
      "div.menu",
      {},
      h("div.group", {}, ...modes(state, act)),
      !state.viewing?.puzzle && h("div.group", {}, ...thisGame(state, act)),
      h(
        "div.group",
        {},
        state.settings.grading && rivalRow(state, act),
        door("deal", "deals.title", "deals"),
        door("chart", "record.title", "record"),
        door("settings", "settings.title", "settings"),
        door("share", "backup.title", "backup"),
        door("help", "help.title", "help"),
        iphone === "app"
          ? row("paste", words("backup.paste"), words("menu.paste.line"), act.pasteLink)
          : iphone && door("install", "home.title", "homeScreen"),
        state.device.installable && describedRow("install", "menu.install", act.install),
      ),
    ),
  ];
}

/** @param {Line} line */
function cardsLeftIn(line) {
  const position = positionOf(line);
  return words(outcome(position) ? "menu.finished" : "ending.you.over", {
    count: cardsLeft(position),
  });
}

/**
 * @param {State} state
 * @param {Game} game
 */
function progress({ record }, game) {
  if (!game.round) return isStarted(game) ? cardsLeftIn(game) : words("menu.not_begun");
  const played = roundAround(record, game).holes.length;
  return words("menu.round.progress", { played, count: holesIn(game.round) });
}

/**
 * @param {State} state
 * @param {Act} act
 */
function modes(state, act) {
  const { game, record, moment } = state;
  const [free, round] = [latestIn(gamesOf(state), "free"), latestIn(gamesOf(state), "round")];
  const streaks = RULE_SETS.flatMap((rules) => {
    const count = dailyStreak(record, rules.letter, moment.today);
    return count ? words("menu.daily.streak", { count, rules: rulesTitle(rules) }) : [];
  });
  const today = dayIn(record, todaysCode(state));
  const daily = !today
    ? "daily.waiting"
    : today.finished
      ? "menu.daily.played"
      : "menu.daily.begun";
  const unsolved = unsolvedIn(record).length;
  const lines = {
    free: free ? facts(free.deal.deal, progress(state, free)) : words("menu.free.line"),
    daily: facts(words(daily), ...streaks),
    round: round ? progress(state, round) : words("menu.round.line"),
    puzzles: words(unsolved ? "menu.puzzles.own" : "menu.puzzles.line", { count: unsolved }),
  };
  return [
    row("cards", words("menu.free"), lines.free, act.freePlay, free === game),
    row(
      "calendar",
      words("calendar.title"),
      lines.daily,
      act.openCalendar,
      modeOf(game) === "daily",
    ),
    row("flag", words("menu.round"), lines.round, act.openScorecard, round === game),
    tourRow(state, act),
    row("puzzle", words("puzzles.title"), lines.puzzles, () => act.openSheet("puzzles")),
  ];
}

/**
 * @param {State} state
 * @param {Act} act
 */
function thisGame(state, act) {
  const game = playing(state);
  const tries = game.bookmarks.map((bookmark, i) => {
    const title = words(i === game.bookmarks.length - 1 ? "control.bookmark" : "menu.try", {
      number: i + 1,
    });
    const line = facts(
      words("menu.moves", { count: bookmark.cursor }),
      cardsLeftIn({ ...game, ...bookmark }),
    );
    return row("redo", title, line, () => act.returnToBookmark(i));
  });
  return [
    row("restart", words("menu.restart"), "", act.restart),
    ...tries.reverse(),
    outcome(positionOf(game)) !== "won" &&
      describedRow("search", "menu.prospects", act.askProspects),
    setting(state, "odds", act, "odds"),
    ...gamesPutAway(state).map((other) =>
      row("undo", backTo(other), progress(state, other), () => act.returnTo(other.id)),
    ),
  ];
}
