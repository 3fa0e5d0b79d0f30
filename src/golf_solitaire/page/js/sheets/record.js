/** The record: the handicap and, under each rule set, figures, a chart of scores and the latest games. */

import { scoreToBeat } from "../game/challenge.js";
import { queryOf } from "../game/codes.js";
import { dealOf } from "../game/deals.js";
import { words } from "../language/catalogue.js";
import { dateOf, facts, figure, formatDate, percent } from "../language/formats.js";
import { isCleanWin, isWin } from "../record/play.js";
import { gamesPlayed } from "../record/record.js";
import { button, h } from "../views/dom.js";
import { headlineFor } from "../words/ending.js";
import { rulesTitle } from "../words/phrases.js";
import { handicapSection } from "./handicap.js";
import { caption, row, rulesTabs } from "./parts.js";
import { solvedSection } from "./puzzles.js";
import { figuresOf, matchesIn } from "./summaries.js";

/**
 * @import {Play} from "../record/play.js"
 * @import {SheetView} from "./parts.js"
 */

const [LISTED, MATCHES_LISTED] = [50, 10];
/** The highest score in each bar of the chart. */
const BARS = [-4, 0, 2, 5, 10, Infinity];

/** @type {SheetView} */
export function record(state, sheet, act) {
  const figures = figuresOf(state.record, sheet.rules, state.whole ? null : state.older);
  const friends = matches(matchesIn(state.record, sheet.rules.letter, MATCHES_LISTED), act);
  const solved = state.whole
    ? solvedSection(state.tries, sheet.rules.letter, figures.putRight)
    : [];
  const { grading } = state.settings;
  const empty = words("record.empty", { rules: rulesTitle(sheet.rules) });
  return [
    words("record.title"),
    grading && handicapSection(state, act),
    rulesTabs(sheet, act),
    h(
      "div",
      {},
      ...(figures.games
        ? sections(figures, solved, friends, grading, act)
        : [h("p.empty", {}, empty), ...solved, ...friends]),
    ),
    state.record.length + state.tries.length + state.stamps.length > 0 &&
      h(
        "div.actions",
        {},
        button(words("record.reset"), () => act.openSheet("reset")),
      ),
  ];
}

/**
 * @param {ReturnType<typeof figuresOf>} figures
 * @param {HTMLElement[]} solved
 * @param {HTMLElement[]} friends
 * @param {boolean} grading Whether to show each game's accuracy.
 * @param {Act} act
 */
function sections(figures, solved, friends, grading, act) {
  const { games, winShare, cleanWins, assistedWins, streak, bestStreak } = figures;
  const { longestChain, bestScore, bestRound } = figures;
  const tiles = Object.entries({
    ...{ games, winShare: winShare === null ? null : percent(winShare), cleanWins, assistedWins },
    ...{ streak, bestStreak, longestChain, bestScore, bestRound },
  }).map(([name, value]) =>
    h("div", {}, h("dt", {}, words(`record.tile.${name}`)), h("dd", {}, figure(value ?? "–"))),
  );
  const latest = figures.plays.slice(-LISTED).reverse();
  return [
    h("dl.tiles", {}, ...tiles),
    ...solved,
    h("h3", {}, words("record.scores")),
    chart(figures.scores),
    ...friends,
    h("h3", {}, words("record.latest")),
    h("ul.group.games", {}, ...latest.map((play) => listing(play, grading, act))),
  ];
}

/**
 * @param {ReturnType<typeof matchesIn>} latest
 * @param {Act} act
 */
function matches(latest, act) {
  const rows = latest.map(({ code, mine, theirs, lead }) => {
    const [yours, score] = [mine, theirs].map((moves) =>
      moves ? scoreToBeat(dealOf(code), moves) : 0,
    );
    return mine
      ? row(
          "flag",
          headlineFor(0, lead),
          facts(code, words("record.match", { yours, theirs: score })),
          () => act.showMatch(code, theirs),
        )
      : row(
          "play",
          words("record.your_turn"),
          facts(code, words("record.to_beat", { score })),
          () => act.enterLink(queryOf({ kind: "deal", code, beat: theirs })),
        );
  });
  return rows.length ? [h("h3", {}, words("record.friends")), h("div.group", {}, ...rows)] : [];
}

/** @param {ReturnType<typeof figuresOf>["scores"]} scores */
function chart(scores) {
  const counts = BARS.map(() => 0);
  for (const { score, times } of scores) counts[BARS.findIndex((top) => score <= top)] += times;
  const bars = BARS.map((to, i) => {
    const place = !i ? "lowest" : to === Infinity ? "highest" : "between";
    const name = words(`record.bar.${place}`, { from: BARS[i - 1] + 1, to });
    const bar = h(
      `dd.${counts[i] ? (to <= 0 ? "won" : "lost") : "none"}`,
      { "--share": counts[i] / Math.max(1, ...counts) },
      figure(counts[i]),
    );
    return h("div", {}, h("dt", {}, name), bar);
  });
  return h("dl.chart", {}, ...bars);
}

/**
 * @param {Play} play
 * @param {boolean} grading
 * @param {Act} act
 */
function listing(play, grading, act) {
  const { score, daily, round, moves, assisted, skill } = play;
  const result = score === null ? "unfinished" : isWin(play) ? "won" : "lost";
  const { accuracy } = skill ?? {};
  const line = facts(
    daily ? formatDate(daily.date) : dateOf(play.startedAt),
    daily && words(daily.late ? "record.fact.late" : "record.fact.daily"),
    round && words("record.fact.hole", { number: round.hole }),
    result === "won" && words("record.fact.won"),
    score === null && words(play.givenUp ? "record.fact.given_up" : "record.fact.in_progress"),
    assisted && words(isCleanWin(play) ? "record.fact.helped_later" : "record.fact.helped"),
    grading && typeof accuracy === "number" && words("record.fact.accuracy", { accuracy }),
  );
  return h(
    "li.row",
    {},
    h(`b.letter.${result}`, {}, figure(score ?? "…")),
    caption(play.deal, line),
    h(
      "span.actions",
      {},
      score === null
        ? button(words("record.resume"), () => act.resume(play))
        : button(words("record.replay"), () => act.replay(play)),
      moves && button(words("review.name"), () => act.reviewPlay(play)),
    ),
  );
}

/** @type {SheetView} */
export const reset = (state, _, act) => [
  words("record.reset.title"),
  h("p", {}, words("record.reset.warning", { count: gamesPlayed(state.record) })),
  state.tries.length > 0 && h("p", {}, words("puzzles.reset")),
  state.stamps.length > 0 && h("p", {}, words("tour.reset")),
  h(
    "div.actions",
    {},
    button(words("record.reset.keep"), () => act.openSheet("record")),
    button(words("record.reset.erase"), act.resetRecord, "danger"),
  ),
];
