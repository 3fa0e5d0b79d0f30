/** Hint, Odds, the solver and the review. */

import assert from "node:assert/strict";
import test from "node:test";
import { label } from "#page/game/cards.js";
import { RULE_SETS } from "#page/game/codes.js";
import { dealOf } from "#page/game/deals.js";
import { isFinished } from "#page/game/game.js";
import { exposed, legalMoves, positionAfter } from "#page/game/position.js";
import { words } from "#page/language/catalogue.js";
import { percent } from "#page/language/formats.js";
import { marksShown } from "#page/state/display.js";
import { visit } from "../device.js";
import { bestLine, engine } from "../engine.js";
import { losingLine, runs, W2, WIN } from "../fixtures.js";

const HINTED_GAMES = runs(1, 24);

async function asked(tab, action) {
  tab.act[action]();
  return tab.idle();
}

test("Hint points at the caddie's card, until a move is made", async () => {
  const tab = await asked(visit(), "hint");
  const [best] = (await engine.advise({}, "W2", "")).ranking;
  assert.deepEqual(marksShown(tab.state).move, best);
  assert.match(tab.notice, /^The coach would play the A/);
  assert.deepEqual([marksShown(tab.play(best).state).move, tab.notice], [null, ""]);
});

test("Hint points at the stock when no card can be played", () => {
  let draws = "";
  while (legalMoves(positionAfter(W2, draws)).length > 1) draws += "d";
  const tab = visit().play(draws);
  tab.act.hint();
  assert.equal(marksShown(tab.state).move, "d");
  assert.match(tab.heard.at(-1), /Draw from the stock/);
});

test("on W2 after 5d2, Hint points at the 5♦ and says that the caddie would draw", async () => {
  const tab = await asked(visit().play("5d2"), "hint");
  assert.match(tab.notice, /^The coach would draw\b.* the 5♦/);
  const { move, best } = marksShown(tab.state);
  assert.deepEqual([W2.columns[move - 1].includes("5D"), best], [true, "d"]);
});

test("a hint gives both chances, and tags both moves, where its card would be a mistake", async () => {
  const moves = "5d2d57657121d42747d31d215d6142437d6d54ddd";
  const tab = await asked(visit().play(moves), "hint");
  const { odds } = (await engine.attempt({}, "W2", moves, "6d", "6d")).tried;
  const [drawing, playingIt] = [odds.better, odds.played].map(percent);
  const card = label(exposed(positionAfter(W2, moves), "6"));
  assert.equal(tab.notice, words("hint.costs_chance", { card, drawing, playingIt }));
  assert.deepEqual(marksShown(tab.state).tags, { d: drawing, 6: playingIt });
});

test("a hint says what its card adds to the score, once no win is left", async () => {
  const tab = await asked(visit("?deal=W25").play("3437717dd335d467dd16dd61ddd2d7d"), "hint");
  assert.equal(tab.notice, words("hint.costs_strokes", { card: "6♠", points: "7.3" }));
});

test("over whole games, a hint always gives the caddie's move, and is never a fault", async () => {
  let drawsOverCards = 0;
  for (let n = 0; n < HINTED_GAMES; n++) {
    const code = RULE_SETS[n % RULE_SETS.length].letter + (2 + n);
    const tab = visit(`?deal=${code}`);
    while (!isFinished(tab.state.game)) {
      const { ranking } = await engine.advise({}, code, tab.state.game.moves);
      const { move } = marksShown((await asked(tab, "hint")).state);
      const recommended = /would draw|Draw from/.test(tab.notice) ? "d" : move;
      assert.deepEqual([recommended, move], [ranking[0], ranking.replace("d", "")[0] ?? "d"]);
      drawsOverCards += Number(recommended !== move);
      tab.play(recommended);
    }
    const { review } = (await asked(tab, "openReview")).state.viewing;
    assert.deepEqual(
      review.turns.filter(({ fault }) => fault),
      [],
      code,
    );
  }
  assert.ok(drawsOverCards > 0);
});

test("Odds tags each move, and a hint leaves the tags alone", async () => {
  const tab = visit().play("5d2");
  tab.act.changeSettings({ odds: true });
  const { odds } = await engine.advise({}, "W2", "5d2", true);
  const tags = Object.fromEntries(Object.entries(odds).map(([move, p]) => [move, percent(p)]));
  assert.deepEqual(marksShown((await asked(tab, "hint")).state).tags, tags);
  assert.deepEqual(marksShown(tab.play("d").state).tags, {});
});

test("“Can I still win?” shows the win, or goes back to the last chance and returns", async () => {
  const tab = await asked(visit(), "askProspects");
  assert.match(tab.notice, /Yes.*hidden cards.*luck/);
  await tab.press("Show me").idle();
  assert.match(tab.heard.at(-1), /The solver scores −7/);
  tab.act.leaveViewer();

  const moves = "d".repeat(12);
  let last = moves;
  while (!(await engine.solve({}, "W2", last)).winnable) last = last.slice(1);
  assert.match((await asked(tab.play(moves), "askProspects")).notice, /No.*hidden cards/);
  assert.equal(tab.press("Go back").table, `W2 ${last}`.trim());
  const reloaded = tab.play((await bestLine("W2", last)).slice(0, 4)).reload();
  reloaded.act.returnToBookmark();
  assert.equal(reloaded.table, `W2 ${moves}`);
});

test("on a deal that never could be won, it promises a score only while the game goes on", async () => {
  let n = 1;
  while ((await engine.solve({}, `S${n}`, "")).winnable) n += 1;
  const code = `S${n}`;
  const tab = await asked(visit(`?deal=${code}`).play("dd"), "askProspects");
  assert.match(tab.notice, /never could be won; you can still score \d/);
  await asked(tab.play(losingLine(code).slice(2)), "askProspects");
  const { best_score, moves } = await engine.solve({}, code, "");
  assert.ok(tab.notice.endsWith(`never could be won; its best score is ${best_score}.`));
  assert.equal(positionAfter(dealOf(code), moves).columns.flat().length, best_score);
});

test("“Show me” plays the best line, can be stepped through, and counts for nothing", async () => {
  const tab = await asked(visit().play("du"), "askProspects");
  const [before, best] = [tab.device.stored, await bestLine("W2")];
  await (await tab.press("Show me").idle()).endTimers();
  assert.equal(tab.table, `W2 ${best[0]}`);
  await tab.play("rru").endTimers();
  assert.equal(tab.play("d").table, `W2 ${best.slice(0, 2)}`);
  assert.match(tab.notice, /only watching/);
  tab.play("r".repeat(best.length)).act.playOrPause();
  assert.equal(tab.table, "W2");
  for (const _ of `${best}.`) await tab.endTimers();
  assert.deepEqual([tab.table, tab.state.viewing, tab.device.stored], ["W2", null, before]);
});

test("a move in a review is tried as practice, which stores nothing", async () => {
  const tab = visit().play("5d2");
  const before = tab.device.stored;
  (await asked(tab, "openReview")).act.showTurn(0);
  assert.deepEqual([tab.play(WIN).table, tab.device.stored], [`W2 ${WIN}`, before]);
  tab.act.endPractice();
  assert.equal(tab.table, "W2 5d2");
});

test("with winnable deals chosen, each new deal can be won", async () => {
  const tab = visit("?deal=S1");
  tab.act.changeSettings({ deals: "winnable" });
  const codes = new Set();
  for (let i = 0; i < 8; i++) codes.add((await asked(tab, "newDeal")).code);
  assert.equal(codes.size, 8);
  for (const code of codes)
    assert.ok(code[0] === "S" && (await engine.solve({}, code, "")).winnable);
});
