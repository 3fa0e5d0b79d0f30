import assert from "node:assert/strict";
import test from "node:test";
import { roundDeals } from "#page/game/deals.js";
import { positionAfter, scoreOf } from "#page/game/position.js";
import { allRounds, gamesPutAway } from "#page/state/games.js";
import { visit } from "../device.js";
import { bestLine } from "../engine.js";
import { losingLine } from "../fixtures.js";

const DEALS = roundDeals("W1");
const SCORES = DEALS.map((deal) => scoreOf(positionAfter(deal, losingLine(deal.deal))));
const roundOf = (tab, code = "W1") => allRounds(tab.state).find((round) => round.code === code);
const scoresOf = (tab) => roundOf(tab).holes.map(({ score }) => score);

function playHoles(tab, holes) {
  for (let i = 0; i < holes; i++) tab.lose().act.nextHole();
  return tab;
}

function playOthers(tab, games) {
  for (let i = 0; i < games; i++) tab.type(`W${100 + i}`, "round").play("d");
  return tab;
}

test("a round moves on only from a finished hole, and ends at the ninth", async () => {
  const tab = visit("?round=W1").play("d");
  tab.act.nextHole();
  assert.equal(tab.table, `${DEALS[0].deal} d`);
  playHoles(tab.play("u"), 9);
  assert.deepEqual([tab.code, scoresOf(tab)], [DEALS[8].deal, SCORES]);
  const total = SCORES.reduce((a, b) => a + b);
  assert.equal(tab.figures.bestRound, total);
  tab.act.share();
  const { clipboard } = (await tab.idle()).device;
  assert.match(
    clipboard,
    new RegExp(`Total ${total} in 9 games .target 18.\n1 undo · With help\n.*\\?round=W1$`),
  );
});

test("a short round ends at the third hole, has its own link, and is not the best round", async () => {
  const tab = playHoles(visit().type("w 1 – 3", "round"), 4).reload();
  const { holes, isOver } = roundOf(tab, "W1-3");
  const deals = roundDeals("W1-3").map(({ deal }) => deal);
  assert.deepEqual([holes.map(({ deal }) => deal), isOver, tab.code], [deals, true, deals[2]]);
  assert.equal(tab.figures.bestRound, null);
  tab.act.share();
  assert.match((await tab.idle()).device.clipboard, /Total \d+ in 3 games .*\?round=W1-3$/s);
  const other = visit();
  await other.import(await tab.export());
  assert.deepEqual(roundOf(other, "W1-3").holes, holes);
  assert.match(visit("?round=W1-4").notice, /not a round code/);
});

test("a hole's score is its best finish, and a retry that fails is a mulligan too", async () => {
  const tab = visit("?round=W1");
  tab.play(await bestLine(tab.code)).act.restart();
  const [{ score, mulligans }] = roundOf(tab.lose()).holes;
  assert.deepEqual([score <= 0, mulligans], [true, 1]);
});

test("a round is shared as assisted if any hole had help", async () => {
  for (const words of ["No help", "With help"]) {
    const tab = visit("?round=W1");
    if (words === "With help") tab.act.hint();
    playHoles(await tab.idle(), 1)
      .lose()
      .act.share();
    assert.match((await tab.idle()).device.clipboard, new RegExp(`0 undos · ${words}\n`));
  }
});

test("every round stays listed, and can be resumed, however many games follow", () => {
  const tab = playOthers(playHoles(visit("?round=W1"), 3).play("dd"), 30).reload();
  assert.equal(allRounds(tab.state).length, 31);
  tab.act.playRound(roundOf(tab).id);
  assert.deepEqual([tab.table, scoresOf(tab)], [`${DEALS[3].deal} dd`, SCORES.slice(0, 3)]);
});

test("a round put away between holes resumes at the next tee", () => {
  const tab = playOthers(playHoles(visit("?round=W1"), 2), 30);
  tab.act.playRound(roundOf(tab).id);
  assert.equal(tab.table, DEALS[2].deal);
});

test("a finished round keeps its scorecard, and its link offers another go", () => {
  const tab = playOthers(playHoles(visit("?round=W1"), 9).play("uu"), 3);
  assert.match(tab.device.open("?round=W1").notice, /finished this round/);
  playOthers(tab, 30);
  assert.deepEqual(scoresOf(tab), SCORES);
  const again = tab.device.open("?round=W1").press("Play it again");
  assert.equal(again.table, DEALS[0].deal);
  assert.equal(allRounds(again.state).filter(({ code }) => code === "W1").length, 2);
});

test("another round's link keeps the round in progress", () => {
  const tab = playHoles(visit("?round=W1"), 1).device.open("?round=W2").play("d");
  tab.act.returnTo(gamesPutAway(tab.state)[0].id);
  assert.equal(tab.table, DEALS[1].deal);
});

test("an import never rolls a round back, whichever copy was touched last", async () => {
  const ahead = playHoles(visit("?round=W1"), 2);
  const behind = visit();
  await behind.import(await ahead.export());
  playHoles(ahead, 4);
  behind.device.setClock("2027-02-01");
  const stale = await behind.play("ddd").export();
  await ahead.import(stale);
  await behind.import(await ahead.export());
  for (const tab of [ahead, behind, ahead.reload(), behind.reload()]) {
    assert.deepEqual([tab.table, scoresOf(tab)], [DEALS[6].deal, SCORES.slice(0, 6)]);
  }
});

test("a tab follows its round to the next hole, and can't alter the last", () => {
  const stale = visit("?round=W1").lose();
  stale.device.open().act.nextHole();
  assert.deepEqual([stale.play("u").table, scoresOf(stale)], [DEALS[1].deal, SCORES.slice(0, 1)]);
  assert.match(stale.notice, /another tab/);
});

test("a round in progress carries its scores through a reset", () => {
  const tab = playHoles(visit("?round=W1"), 2);
  tab.act.resetRecord();
  assert.deepEqual([tab.plays, scoresOf(tab)], [[], SCORES.slice(0, 2)]);
  assert.deepEqual(scoresOf(playOthers(playHoles(tab.reload(), 7), 30)), SCORES);
});

test("a hole put away in the middle of a mulligan is resumed there", () => {
  const tab = visit("?round=W1").lose().play("uu");
  const { table } = tab;
  tab.act.newDeal();
  tab.act.playRound(roundOf(tab).id);
  assert.equal(tab.table, table);
});
