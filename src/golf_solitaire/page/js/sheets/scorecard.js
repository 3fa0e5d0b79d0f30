/** A round's scorecard. */

import { solve } from "../engine/analysis.js";
import { rulesOf } from "../game/codes.js";
import { causeOf } from "../game/errors.js";
import { HOLES, holesPlayed, mulligansIn, nextHole, overPar, total } from "../game/round.js";
import { openGame, playNextHole } from "../play/games.js";
import { copyResult, shareLink } from "../play/share.js";
import { button, fill, h } from "../views/dom.js";
import { openSheet } from "../views/sheet.js";
import { againstPar, count, figure, toPar } from "../words.js";
import { codeForm, rulesTabs } from "./deals.js";

/**
 * @import {App} from "../main.js"
 * @import {Game} from "../game/game.js"
 * @import {Round} from "../game/round.js"
 */

/** @param {App} app */
export function openScorecard(app) {
  const game = app.saves.game("round");
  if (game?.round) openSheet(`Round ${game.round.code}`, ...scorecard(app, game, game.round));
  else openNewRound(app);
}

/** @param {App} app */
function openNewRound(app) {
  let rules = rulesOf(app.session.game.deal.deal);
  const line = h("p.fine", {}, rules.line);
  openSheet(
    "New round",
    h("p", {}, "Nine deals, nine holes. The lowest total wins, and each undo is a mulligan."),
    rulesTabs(rules, (chosen) => {
      rules = chosen;
      fill(line, rules.line);
    }),
    line,
    h(
      "div.actions",
      {},
      button("Tee off", () => openGame(app, app.dealer.freshRound(rules)), "primary"),
    ),
    codeForm(app, "round", rules, (code) => app.dealer.round(code)),
  );
}

/** @param {App} app @param {Game} game @param {Round} round */
function scorecard(app, game, round) {
  const holes = holesPlayed(game);
  const { par } = game.deal;
  const over = (/** @type {number} */ n) => overPar(holes.slice(0, n), par);
  const bests = [...holes, null].map(() => h("td", {}, holes.length > 0 && "–"));
  const note = h(
    "p.fine",
    {},
    "Rings are under par, boxes over. Best is what the solver scores, knowing the stock’s order.",
  );
  fillBests(round, bests, note);

  const td = (/** @type {string | number} */ value = "") => h("td", {}, figure(value));
  const running = (/** @type {number} */ n) =>
    h("td", {}, `${figure(total(holes.slice(0, n)))} `, h("small", {}, `(${toPar(over(n))})`));
  const rows = Array.from({ length: HOLES }, (_, i) => {
    const hole = holes[i];
    const start = [h("th", { scope: "row" }, String(i + 1)), td(par)];
    if (!hole)
      return h(i === holes.length ? "tr.current" : "tr", {}, ...start, td(), td(), td(), td());
    const ring = ["under", "level", "over"][Math.sign(hole.score - par) + 1];
    const score = h("td", {}, h(`b.${ring}`, {}, figure(hole.score)));
    return h("tr", {}, ...start, score, running(i + 1), td(hole.mulligans || ""), bests[i]);
  });
  const heads = ["Hole", "Par", "Score", "Total", "Mulligans", "Best"];
  const mulligans = mulligansIn(holes);
  const sums = holes.length
    ? [td(total(holes)), running(holes.length), td(mulligans)]
    : [td(), td(), td()];
  const standing = holes.length === HOLES ? "Finished" : `After ${count(holes.length, "hole")}`;
  return [
    h(
      "div.lead",
      {},
      holes.length
        ? h("p", {}, h("b", {}, againstPar(over(holes.length))), ` ${standing}`)
        : h("p", {}, h("b", {}, "First tee"), ` ${rulesOf(round.code).title} rules`),
      onward(app, game, holes.length),
    ),
    h(
      "table.scorecard",
      {},
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
      h(
        "tfoot",
        {},
        h("tr", {}, h("th", { scope: "row" }, "Out"), td(par * HOLES), ...sums, bests.at(-1)),
      ),
    ),
    note,
    h(
      "div.actions",
      {},
      button("Copy link", () => shareLink(app, game)),
      holes.length > 0 && button("Copy result", () => copyResult(app, game)),
      holes.length < HOLES && button("New round", () => openNewRound(app)),
    ),
  ];
}

/** @param {App} app @param {Game} game @param {number} played */
function onward(app, game, played) {
  if (played === HOLES) return button("New round", () => openNewRound(app), "primary");
  const go = async () => {
    if (app.session.game.id !== game.id || !nextHole(game)) await openGame(app, game);
    if (nextHole(game)) playNextHole(app);
  };
  return button(`Play hole ${played + 1}`, go, "primary");
}

/** @param {Round} round @param {HTMLElement[]} cells One for each hole played, then their sum. @param {HTMLElement} note */
async function fillBests(round, cells, note) {
  let sum = 0;
  try {
    for (const [i, cell] of cells.slice(0, -1).entries()) {
      const { best_score } = await solve(round.deals[i], "");
      fill(cell, figure(best_score));
      sum += best_score;
    }
    if (cells.length > 1) fill(cells[cells.length - 1], figure(sum));
  } catch (error) {
    fill(note, `No best scores just now. ${causeOf(error)}`);
  }
}
