/** The record under each rule set: figures, a chart of scores and the latest games. */

import { formatDate } from "../game/dates.js";
import { figuresOf } from "../record/figures.js";
import { isWin } from "../record/play.js";
import { countedPlays } from "../record/record.js";
import { gamesInHand } from "../state/games.js";
import { button, h } from "../views/dom.js";
import { count, dateOf, figure, percent } from "../words/phrases.js";
import { caption, rulesTabs } from "./parts.js";
import { skillSections } from "./skill.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {SheetView} from "./parts.js"
 */

const LISTED = 50;
/** Each bar of the chart, by the highest score in it. */
const BARS = {
  "−4 or better": -4,
  "−3 to 0": 0,
  "1 to 2": 2,
  "3 to 5": 5,
  "6 to 10": 10,
  "11 or more": 35,
};

/** @type {SheetView} */
export function record(state, sheet, act) {
  const inHand = gamesInHand(state).map(({ id }) => id);
  const figures = figuresOf(state.record, sheet.rules, inHand);
  const empty = `No ${sheet.rules.name} games yet. A game counts from its first move.`;
  return [
    "Record",
    rulesTabs(sheet, act),
    h("div", {}, ...(figures.plays.length ? sections(figures, act) : [h("p.empty", {}, empty)])),
    countedPlays(state.record).length > 0 &&
      h(
        "div.actions",
        {},
        button("Reset the record…", () => act.openSheet("reset")),
      ),
  ];
}

/**
 * @param {ReturnType<typeof figuresOf>} figures
 * @param {Act} act
 */
function sections(figures, act) {
  const tiles = Object.entries({
    Games: figures.plays.length.toLocaleString("en"),
    Won: figures.winShare === null ? "–" : percent(figures.winShare),
    "Unassisted wins": figures.cleanWins.toLocaleString("en"),
    "Assisted wins": figures.assistedWins.toLocaleString("en"),
    "Win streak": figures.streak,
    "Best win streak": figures.bestStreak,
    "Longest chain": figures.longestChain,
    "Best score": figure(figures.bestScore ?? "–"),
    "Average score": figure(figures.averageScore?.toFixed(1) ?? "–"),
    "Best round": figure(figures.bestRound ?? "–"),
    "Beat the caddie": figures.beatCaddie,
    "Mistakes put right": figures.putRight,
  }).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value))));
  const latest = figures.plays.slice(-LISTED).reverse();
  return [
    h("dl.tiles", {}, ...tiles),
    ...skillSections(figures.plays, act),
    h("h3", {}, "Scores"),
    chart(figures.scores),
    h("h3", {}, "Latest games"),
    h("ul.group.games", {}, ...latest.map((play) => listing(play, act))),
  ];
}

/** @param {number[]} scores */
function chart(scores) {
  const tops = Object.values(BARS);
  const counts = tops.map(() => 0);
  for (const score of scores) counts[tops.findIndex((top) => score <= top)] += 1;
  const bars = Object.keys(BARS).map((name, i) => {
    const bar = h(
      `dd.${counts[i] ? (tops[i] <= 0 ? "won" : "lost") : "none"}`,
      { "--share": counts[i] / Math.max(1, ...counts) },
      counts[i].toLocaleString("en"),
    );
    return h("div", {}, h("dt", {}, name), bar);
  });
  return h("dl.chart", {}, ...bars);
}

/**
 * @param {Play} play
 * @param {Act} act
 */
function listing(play, act) {
  const { score, daily, round, moves, assisted, skill } = play;
  const result = score === null ? "unfinished" : isWin(play) ? "won" : "lost";
  const facts = [
    daily ? formatDate(daily.date) : dateOf(play.startedAt),
    daily && (daily.late ? "daily, late" : "daily"),
    round && `hole ${round.hole}`,
    result !== "lost" && result,
    assisted && "assisted",
    typeof skill?.accuracy === "number" && `accuracy ${skill.accuracy}`,
  ];
  return h(
    "li.row",
    {},
    h(`b.letter.${result}`, {}, figure(score ?? "…")),
    caption(play.deal, facts.filter(Boolean).join(" · ")),
    h(
      "span.actions",
      {},
      score === null
        ? button("Resume", () => act.resume(play))
        : button("Replay", () => act.replay(play)),
      moves && button("Review", () => act.reviewPlay(play)),
    ),
  );
}

/** @type {SheetView} */
export const reset = (state, _, act) => [
  "Reset the record?",
  h(
    "p",
    {},
    `This erases ${count(countedPlays(state.record).length, "result")}, your scorecards and your daily streaks, under all rule sets, for good. Settings stay, and so do games and rounds in progress.`,
  ),
  h(
    "div.actions",
    {},
    button("Keep it", () => act.openSheet("record")),
    button("Erase the record", act.resetRecord, "danger"),
  ),
];
