/** Rounds: one's scorecard, the start of a new one, and the list of them all. */

import { holesIn } from "../game/codes.js";
import { HOLES, SHORT_ROUND } from "../game/constants.js";
import { isStarted } from "../game/game.js";
import { together, words } from "../language/catalogue.js";
import { dateOf, facts, figure } from "../language/formats.js";
import { mulligansIn, total } from "../record/rounds.js";
import { allRounds, holeToPlay, roundById } from "../state/games.js";
import { bestScore, outcomeOf } from "../state/needs.js";
import { matchIn } from "../state/rivals.js";
import { button, h } from "../views/dom.js";
import { rulesTitle } from "../words/phrases.js";
import { matchInWords, rivalTitle } from "../words/rivals.js";
import { codeForm, row, rulesTabs, tabs } from "./parts.js";
import { rivalRow } from "./rivals.js";

/**
 * @import {Round} from "../record/rounds.js"
 * @import {Sheet, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

const LISTED_AT_A_TIME = 20;

/** @param {Round} round */
const titleOf = ({ code, rules }) =>
  words(code ? "round.title" : "round.old_title", { code, rules: rulesTitle(rules) });

/**
 * A headline, and the facts that go under it.
 * @param {Round} round
 */
function standingOf({ holes, next, isOver, rules, latest }) {
  if (!holes.length) {
    const begun = words(isStarted(latest) ? "round.begun" : "menu.not_begun", { number: next });
    return [begun, rulesTitle(rules)];
  }
  return [
    words("round.total", { score: total(holes) }),
    words(isOver ? "menu.finished" : "round.after", { count: holes.length }),
    words("round.target", { target: rules.par * holes.length }),
  ];
}

/** @type {SheetView} */
export function scorecard(state, sheet, act) {
  const round = roundById(state, sheet.round);
  if (!round) return newRound(state, sheet, act);
  const { id, code, holes } = round;
  const next = holeToPlay(state, round);
  const goesOn = next <= holesIn(round) && code !== "";
  const [headline, ...details] = standingOf(round);
  const { rival, lead } = matchIn(state, round);
  const hasMatch = state.settings.grading && holes.length > 0 && lead !== undefined;
  const another = button(
    words("round.new"),
    () => act.openSheet("newRound"),
    goesOn ? "plain" : "primary",
  );
  return [
    titleOf(round),
    h(
      "div.lead",
      {},
      h(
        "p",
        {},
        h("b", {}, headline),
        " ",
        facts(...details, hasMatch && matchInWords(round, rival, lead)),
      ),
      goesOn
        ? button(words("round.play", { number: next }), () => act.playRound(id), "primary")
        : another,
    ),
    ...cardOf(state, round, act),
    h(
      "div.actions",
      {},
      code && button(words("round.share_link"), () => act.shareRound(code)),
      holes.length > 0 && button(words("round.share_result"), () => act.shareRoundResult(id)),
      goesOn && another,
    ),
    ...otherRounds(state, sheet, act),
  ];
}

/** @type {SheetView} */
export function newRound(state, sheet, act) {
  const { holes = SHORT_ROUND, rules } = sheet;
  const lengths = [SHORT_ROUND, HOLES].map((count) => ({
    title: words("round.games", { count }),
    checked: count === holes,
    change: () => act.changeSheet({ holes: count }),
  }));
  return [
    words("round.new"),
    tabs("round.length", lengths),
    rulesTabs(sheet, act),
    state.settings.grading && h("div.group", {}, rivalRow(state, act)),
    h(
      "div.level",
      {},
      button(words("round.start"), () => act.newRound(rules, holes), "primary"),
    ),
    h("p.fine", {}, words("round.intro")),
    codeForm("round", sheet, act),
    ...otherRounds(state, sheet, act),
  ];
}

/**
 * Those that can be played on come first.
 * @param {State} state
 * @param {Sheet} sheet
 * @param {Act} act
 */
function otherRounds(state, { round: shown, listed = LISTED_AT_A_TIME }, act) {
  const rounds = allRounds(state)
    .filter(({ id }) => id !== shown)
    .sort((a, b) => Number(a.isOver) - Number(b.isOver));
  if (!rounds.length) return [];
  const rows = rounds.slice(0, listed).map((round) => {
    const { startedAt } = round.latest;
    const [headline, detail] = standingOf(round);
    const line = facts(detail, headline, startedAt && dateOf(startedAt));
    return row("flag", titleOf(round), line, () => act.openScorecard(round.id));
  });
  const more = () => act.changeSheet({ listed: listed + LISTED_AT_A_TIME });
  return [
    h("h3", {}, words(shown ? "round.others" : "round.yours")),
    h("div.group", {}, ...rows),
    rounds.length > listed && h("div.actions", {}, button(words("round.more"), more)),
  ];
}

const HEADS = ["round.head.game", "round.head.score", "round.head.sum", "round.head.undos"];

const td = (/** @type {string | number} */ value = "") => h("td", {}, figure(value));

/**
 * The table, and the line that explains it.
 * @param {State} state
 * @param {Round} round
 * @param {Act} act
 */
function cardOf(state, round, act) {
  const { holes, next, rules } = round;
  const [{ par }, match] = [rules, matchIn(state, round)];
  const [{ grading }, rival] = [state.settings, rivalTitle(match.rival)];
  const heads = (grading ? [...HEADS, "bar.rival", "round.head.best"] : HEADS).map((key) =>
    words(key),
  );
  const blanks = () => heads.slice(1).map(() => td());
  const outcomes = holes.map(({ deal }) => outcomeOf(state, bestScore(deal)));
  const bests = outcomes.map(({ answer }) => answer?.best_score);
  const cause = outcomes.find((outcome) => outcome.cause)?.cause;

  const rows = Array.from({ length: holesIn(round) }, (_, n) => {
    const i = holes.findIndex(({ number }) => number === n + 1);
    const start = h("th", { scope: "row" }, String(n + 1));
    if (i < 0) return h(n + 1 === next ? "tr.current" : "tr", {}, start, ...blanks());
    const { score, mulligans, deal } = holes[i];
    const theirs = figure(match.scores[i] ?? "…");
    const name = words("round.watch", { score: theirs, rival, number: n + 1 });
    const watch = h(
      "button.watch",
      { "aria-label": name, click: () => act.watchRival(match.rival, deal) },
      theirs,
    );
    const ring = ["under", "level", "over"][Math.sign(score - par) + 1];
    const marked = h("td", {}, h(`b.${ring}`, {}, figure(score)));
    const rest = [td(total(holes.slice(0, i + 1))), td(mulligans || "")];
    const rivals = grading ? [h("td", {}, watch), td(bests[i] ?? "–")] : [];
    return h("tr", {}, start, marked, ...rest, ...rivals);
  });
  const best = bests.includes(undefined) ? "–" : bests.reduce((a, b) => a + b, 0);
  const rivalSums = grading ? [td(match.sum ?? "…"), td(best)] : [];
  const sums = holes.length
    ? [td(total(holes)), td(), td(mulligansIn(holes)), ...rivalSums]
    : blanks();
  const aboutRivals = cause
    ? together(words("round.no_best"), cause)
    : words("round.rival", { rival });
  return [
    h(
      "table",
      { class: "scorecard" },
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, words("bar.total")), ...sums)),
    ),
    h("p.fine", {}, together(words("round.marks", { target: par }), grading && aboutRivals)),
  ];
}
