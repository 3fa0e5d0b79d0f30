/** Rounds: one's scorecard, the start of a new one, and the list of them all. */

import { HOLES, isStarted } from "../game/game.js";
import { mulligansIn, overPar, total } from "../record/rounds.js";
import { matchIn } from "../state/ahead.js";
import { allRounds, holeToPlay, roundById } from "../state/games.js";
import { bestScore, outcomeOf } from "../state/needs.js";
import { button, h } from "../views/dom.js";
import { matchInWords } from "../words/ending.js";
import { againstPar, count, dateOf, figure, toPar } from "../words/phrases.js";
import { codeForm, row, rulesTabs } from "./parts.js";

/**
 * @import {Hole, Round} from "../record/rounds.js"
 * @import {Sheet, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

const LISTED_AT_A_TIME = 20;

/** @param {Round} round */
const titleOf = ({ code, rules }) => (code ? `Round ${code}` : `${rules.title} round`);

/**
 * A headline, and the words that go under it.
 * @param {Round} round
 */
function standingOf({ holes, next, rules, latest }) {
  if (!holes.length) {
    return [isStarted(latest) ? `Hole ${next} begun` : "First tee", `${rules.title} rules`];
  }
  const progress = next > HOLES ? "Finished" : `After ${count(holes.length, "hole")}`;
  return [againstPar(overPar(holes, rules.par)), progress];
}

/** @type {SheetView} */
export function scorecard(state, sheet, act) {
  const round = roundById(state, sheet.round);
  if (!round) return newRound(state, sheet, act);
  const { id, code, holes } = round;
  const next = holeToPlay(state, round);
  const goesOn = next <= HOLES && code !== "";
  const [headline, detail] = standingOf(round);
  const { lead } = matchIn(state, round);
  const hasMatch = state.settings.grading && holes.length > 0 && lead !== undefined;
  const another = button(
    "New round",
    () => act.openSheet("newRound"),
    goesOn ? "plain" : "primary",
  );
  return [
    titleOf(round),
    h(
      "div.lead",
      {},
      h("p", {}, h("b", {}, headline), ` ${detail}`, hasMatch && `. ${matchInWords(round, lead)}`),
      goesOn ? button(`Play hole ${next}`, () => act.playRound(id), "primary") : another,
    ),
    ...cardOf(state, round, act),
    h(
      "div.actions",
      {},
      code && button("Share the link", () => act.shareRound(code)),
      holes.length > 0 && button("Share the result", () => act.shareRoundResult(id)),
      goesOn && another,
    ),
    ...otherRounds(state, sheet, act),
  ];
}

/** @type {SheetView} */
export const newRound = (state, sheet, act) => [
  "New round",
  h(
    "p",
    {},
    "Nine deals make nine holes. The lower your total the better, and each undo is a mulligan.",
  ),
  rulesTabs(sheet, act),
  h("p.fine", {}, sheet.rules.line),
  h(
    "div.actions",
    {},
    button("Tee off", () => act.newRound(sheet.rules), "primary"),
  ),
  codeForm("round", sheet, act),
  ...otherRounds(state, sheet, act),
];

/**
 * Those that can be played on come first.
 * @param {State} state
 * @param {Sheet} sheet
 * @param {Act} act
 */
function otherRounds(state, { round: shown, listed = LISTED_AT_A_TIME }, act) {
  const isOver = (/** @type {Round} */ { next }) => Number(next > HOLES);
  const rounds = allRounds(state)
    .filter(({ id }) => id !== shown)
    .sort((a, b) => isOver(a) - isOver(b));
  if (!rounds.length) return [];
  const rows = rounds.slice(0, listed).map((round) => {
    const { startedAt } = round.latest;
    const facts = [...standingOf(round).reverse(), ...(startedAt ? [dateOf(startedAt)] : [])];
    return row("flag", titleOf(round), facts.join(" · "), () => act.openScorecard(round.id));
  });
  const more = () => act.changeSheet({ listed: listed + LISTED_AT_A_TIME });
  return [
    h("h3", {}, shown ? "Your other rounds" : "Your rounds"),
    h("div.group", {}, ...rows),
    rounds.length > listed && h("div.actions", {}, button("Show more", more)),
  ];
}

const HEADS = ["Hole", "Score", "Total", "Mulligans"];
/** These columns go when grading is off. */
const RIVALS = ["Caddie", "Best"];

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
  const { grading } = state.settings;
  const heads = grading ? [...HEADS, ...RIVALS] : HEADS;
  const blanks = () => heads.slice(1).map(() => td());
  const outcomes = holes.map(({ deal }) => outcomeOf(state, bestScore(deal)));
  const bests = outcomes.map(({ answer }) => answer?.best_score);
  const cause = outcomes.find((outcome) => outcome.cause)?.cause;
  /** @param {Hole[]} soFar */
  const running = (soFar) =>
    h("td", {}, `${figure(total(soFar))} `, h("small", {}, `(${toPar(overPar(soFar, par))})`));

  const rows = Array.from({ length: HOLES }, (_, n) => {
    const i = holes.findIndex(({ number }) => number === n + 1);
    const start = h("th", { scope: "row" }, String(n + 1));
    if (i < 0) return h(n + 1 === next ? "tr.current" : "tr", {}, start, ...blanks());
    const { score, mulligans, deal } = holes[i];
    const caddies = figure(match.scores[i] ?? "…");
    const name = `${caddies}: watch the caddie play hole ${n + 1}`;
    const watch = h(
      "button.watch",
      { "aria-label": name, click: () => act.watchCaddie(deal) },
      caddies,
    );
    const ring = ["under", "level", "over"][Math.sign(score - par) + 1];
    const marked = h("td", {}, h(`b.${ring}`, {}, figure(score)));
    const rest = [running(holes.slice(0, i + 1)), td(mulligans || "")];
    const rivals = grading ? [h("td", {}, watch), td(bests[i] ?? "–")] : [];
    return h("tr", {}, start, marked, ...rest, ...rivals);
  });
  const best = bests.includes(undefined) ? "–" : bests.reduce((a, b) => a + b, 0);
  const rivalSums = grading ? [td(match.sum ?? "…"), td(best)] : [];
  const sums = holes.length
    ? [td(total(holes)), running(holes), td(mulligansIn(holes)), ...rivalSums]
    : blanks();
  const aboutRivals = cause
    ? `No best scores just now. ${cause}`
    : "The caddie never peeks; tap its score to watch. Best is what the solver scores, knowing the stock’s order.";
  return [
    h(
      "table.scorecard",
      {},
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Out"), ...sums)),
    ),
    h(
      "p.fine",
      {},
      `Par is ${par} a hole: rings are under it, boxes over. `,
      grading && aboutRivals,
    ),
  ];
}
