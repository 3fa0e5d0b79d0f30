/** The record under each rule set: figures, a chart of scores and the latest games. */

import { rulesOf } from "../game/codes.js";
import { formatDate, localDate } from "../game/dates.js";
import { dealOf } from "../game/deals.js";
import { causeOf } from "../game/errors.js";
import { newGame } from "../game/game.js";
import { gameOf, isAssisted, isWin, summarize } from "../game/record.js";
import { openGame } from "../play/games.js";
import { button, fill, h } from "../views/dom.js";
import { notify } from "../views/notice.js";
import { openReview } from "../views/review.js";
import { caption, closeSheet, openSheet, tiles } from "../views/sheet.js";
import { count, figure } from "../words.js";
import { rulesTabs } from "./deals.js";

/**
 * @import {App} from "../main.js"
 * @import {RuleSet} from "../game/codes.js"
 * @import {Deal} from "../game/position.js"
 * @import {Result} from "../game/record.js"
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

/** @param {App} app */
export function openRecord(app) {
  const all = app.saves.results();
  const body = h("div");
  /** @param {RuleSet} rules */
  const draw = (rules) => {
    const results = all.filter((result) => rulesOf(result.deal) === rules);
    const empty = h(
      "p.empty",
      {},
      `No ${rules.name} games yet. A game counts from its first move.`,
    );
    fill(body, ...(results.length ? sections(app, results) : [empty]));
  };
  const rules = rulesOf(app.session.game.deal.deal);
  draw(rules);
  const reset = button("Reset the record…", () => confirmReset(app, all.length));
  openSheet("Record", rulesTabs(rules, draw), body, all.length > 0 && h("div.actions", {}, reset));
}

/** @param {App} app @param {Result[]} results */
function sections(app, results) {
  const onTable = app.saves.games().map(({ id }) => id);
  const summary = summarize(results, onTable);
  const latest = results.slice(-LISTED).reverse();
  return [
    tiles({
      Games: summary.games.toLocaleString("en"),
      "Unassisted wins": summary.cleanWins.toLocaleString("en"),
      "Assisted wins": summary.assistedWins.toLocaleString("en"),
      "Win streak": summary.streak,
      "Best streak": summary.bestStreak,
      "Longest chain": summary.longestChain,
      "Best score": figure(summary.bestScore ?? "–"),
      "Average score": figure(summary.averageScore?.toFixed(1) ?? "–"),
      "Best round": figure(summary.bestRound ?? "–"),
    }),
    h("h3", {}, "Scores"),
    chart(summary.scores),
    h("h3", {}, "Latest games"),
    h("ul.group.games", {}, ...latest.map((result) => listing(app, result))),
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
      {},
      counts[i].toLocaleString("en"),
    );
    bar.style.setProperty("--share", String(counts[i] / Math.max(1, ...counts)));
    return h("div", {}, h("dt", {}, name), bar);
  });
  return h("dl.chart", {}, ...bars);
}

/** @param {App} app @param {Result} result */
function listing(app, result) {
  const { session, dealer } = app;
  const { score, daily, round, moves } = result;
  const state = score === null ? "unfinished" : isWin(result) ? "won" : "lost";
  const date = formatDate(daily?.date ?? localDate(new Date(result.startedAt)));
  const facts = [
    date,
    daily && "daily",
    round && "round",
    state !== "lost" && state,
    isAssisted(result) && "assisted",
  ];

  /** @param {(deal: Deal) => void} act */
  const withDeal = (act) => () => {
    try {
      const { deal } = gameOf(result, dealOf(result.deal));
      closeSheet();
      act(deal);
    } catch (error) {
      notify(causeOf(error));
    }
  };
  /** @param {Deal} deal */
  const replay = (deal) => {
    // A daily deal counts once. Any other is a new game, assisted by having seen the stock.
    if (daily) session.startPractice({ deal, moves: "", cursor: 0 });
    else openGame(app, newGame(deal, { helps: 1 }));
  };
  const unfinished = score === null;
  /** @param {Deal} deal */
  const review = (deal) => {
    // This game can still be finished, so looking into it is help.
    if (unfinished) app.saves.markHelped(app.saves.result(result.id) ?? result);
    openReview(session, deal, moves);
  };
  return h(
    "li.row",
    {},
    h(`b.letter.${state}`, {}, figure(score ?? "…")),
    caption(result.deal, facts.filter(Boolean).join(" · ")),
    unfinished
      ? !round && button("Resume", () => openGame(app, dealer.resume(result)))
      : button("Replay", withDeal(replay)),
    moves && button("Review", withDeal(review)),
  );
}

/** @param {App} app @param {number} games */
function confirmReset(app, games) {
  const reset = () => {
    app.saves.resetRecord();
    openRecord(app);
    notify("The record has been reset.");
  };
  openSheet(
    "Reset the record?",
    h(
      "p",
      {},
      `This erases ${count(games, "result")} and your daily streaks, under all rule sets, for good. Games in progress and settings stay.`,
    ),
    h(
      "div.actions",
      {},
      button("Keep it", () => openRecord(app)),
      button("Erase the record", reset, "danger"),
    ),
  );
}
