/** Storage that is slow, blocked, full, damaged or newer. */

import assert from "node:assert/strict";
import test from "node:test";
import { DEFAULT_RULES, RULE_SETS, rulesOf } from "#page/game/codes.js";
import { olderIn } from "#page/record/figures.js";
import { NO_PLAYS, withPlays } from "#page/record/record.js";
import { figuresOf } from "#page/sheets/summaries.js";
import { readOlder } from "#page/storage/formats.js";
import { Device, visit } from "../device.js";
import { exportOf, LOSS, WIN } from "../fixtures.js";

const rowsOf = ({ disk }, start) =>
  [...disk.rows.values()].filter(({ key }) => key.startsWith(start));

test("each play has a row, which is committed with the move that changes it", () => {
  const tab = visit().play(WIN).type("W3").play("d");
  tab.database.close();
  const lines = rowsOf(tab.device, "play ").map(({ value }) => value.moves);
  assert.deepEqual(
    [lines, tab.device.open().counts],
    [
      [WIN, "d"],
      [2, 1, 0],
    ],
  );
});

test("moves that a closing page had no time to commit are there at the next visit", () => {
  const tab = visit().play(WIN.slice(0, 9));
  tab.device.disk.isSlow = true;
  tab.play(WIN.slice(9)).close();
  tab.device.disk.isSlow = false;
  const next = tab.device.open();
  assert.deepEqual([next.table, next.counts], [`W2 ${WIN}`, [1, 1, 0]]);
  assert.deepEqual({ ...tab.device.storage }, {});
});

test("those moves follow a commit that landed after all", () => {
  const tab = visit();
  tab.device.disk.isSlow = true;
  tab.play("3dd").leave();
  const left = { ...tab.device.storage };
  tab.database.write = () => {};
  tab.device.disk.isSlow = false;
  tab.device.disk.run();
  assert.equal(rowsOf(tab.device, "game ")[0].value.moves, "3");
  assert.deepEqual([Object.keys(left).length, tab.device.open().table], [1, "W2 3dd"]);
});

test("an import reports its success only once it is on the disk", async () => {
  const [tab, file] = [visit(), JSON.stringify(exportOf(1200))];
  tab.act.openSheet("backup");
  tab.device.disk.isSlow = true;
  tab.act.importRecord(new Blob([file]));
  await tab.until(() => tab.note === "Saving the games…");
  tab.device.disk.isSlow = false;
  tab.device.disk.run();
  await tab.until(() => tab.note.startsWith("Imported 1,200 new results"));
  tab.database.close();
  assert.equal(tab.device.open().plays.length, 1200);
});

test("a long record gives the table its newest plays and all its figures first, and then the rest", async () => {
  const tab = visit();
  await tab.import(exportOf(4500));
  tab.device.setClock("2028-01-01");
  tab.play(WIN);
  const reopened = tab.reload();
  assert.deepEqual([reopened.firstTable.whole, reopened.state.whole], [false, true]);
  const first = reopened.firstTable.record.flat();
  assert.ok(first.length < 2000 && first.some(({ moves }) => moves === WIN));
  assert.equal(reopened.plays.length, 4501);
  const { record, older } = reopened.firstTable;
  const early = figuresOf(record, DEFAULT_RULES, older);
  assert.deepEqual({ ...early, plays: [] }, { ...reopened.figures, plays: [] });
});

test("the rule sets keep the order in which a long record has stored their tallies", () => {
  const names = RULE_SETS.map(({ name }) => name);
  const released = ["wrap", "classic", "strict", "free", "jokers"];
  assert.deepEqual(names.slice(0, released.length), released, "Add new rule sets last.");
});

test("tallies that were stored before a rule set was added count nothing under it", () => {
  const tab = visit("?deal=J1").lose();
  const [tally] = olderIn(withPlays(NO_PLAYS, exportOf(1100).results)).tallies;
  const older = readOlder({ until: 0, tallies: [tally, tally, tally] });
  const [wrap, jokers] = ["W", "J"].map((one) => figuresOf(tab.state.record, rulesOf(one), older));
  assert.deepEqual([wrap.games, jokers], [100, tab.figures]);
});

test("a game of an unknown rule set is named, kept, and never dealt under other rules", async () => {
  const tab = visit().play("3d").type("W3").play("dd");
  const rows = [...tab.device.disk.rows.values()].filter(({ value }) => value?.deal === "W2");
  assert.equal(rows.length, 2);
  for (const { value } of rows) value.deal = "Z2";
  const later = tab.reload();
  assert.deepEqual(later.state.warning, ["storage.unknown_rules", { letter: "Z" }]);
  assert.deepEqual([later.play("d").table, later.plays.length], ["W3 ddd", 1]);
  for (const { key, value } of rows) assert.equal(tab.device.stored[key], JSON.stringify(value));

  const file = exportOf(1);
  file.results[0].deal = "Z2";
  assert.match(await later.import(file), /wasn’t imported.*No rules have the letter Z/);
});

test("with storage blocked, the game plays on and says that it isn't saving", () => {
  const device = Object.assign(new Device(), { storage: null });
  device.disk.trouble = "blocked";
  const tab = device.open("?deal=W2").play("3d");
  tab.act.newDeal();
  assert.deepEqual([tab.play("u").table, tab.counts[0], tab.state.fault], ["W2 3d", 1, "failed"]);
});

for (const trouble of ["full", "blocked"]) {
  test(`what a ${trouble} disk refuses is held in memory, and written once it can be`, () => {
    const { device } = visit("?deal=W4").lose();
    device.disk.trouble = trouble;
    const tab = device.open("?deal=W2").play(WIN).type("W3");
    assert.deepEqual([tab.state.fault, tab.counts[1]], ["failed", 1]);
    device.disk.trouble = null;
    assert.equal(tab.play("d").state.fault, null);
    assert.deepEqual([tab.reload().table, tab.reload().counts], ["W3 d", [3, 1, 0]]);
  });
}

test("a file that won't fit is still opened, and the sheet says that it isn't saved", async () => {
  const tab = visit().play(WIN);
  tab.device.disk.trouble = "full";
  assert.match(
    await tab.import(exportOf(6)),
    /^Imported 6 new results.*Not everything is being saved/,
  );
  tab.device.disk.trouble = null;
  tab.act.closeSheet();
  assert.equal(tab.reload().plays.length, 7);
});

for (const [start, spoil] of [
  ["game ", { moves: "11" }],
  ["play ", { deal: "W0" }],
  ["note settings", { deals: 7 }],
]) {
  test(`a damaged row under “${start}” costs only itself, is reported once, and is exported`, async () => {
    const tab = visit().play(LOSS).type("W3").play("dd");
    tab.act.changeSettings({ fourColours: true });
    const [row] = rowsOf(tab.device, start);
    const { [row.key]: _, ...others } = tab.device.stored;
    const text = JSON.stringify(Object.assign(row.value, spoil));
    assert.deepEqual(tab.reload().state.warning, ["storage.damaged"]);
    const again = tab.reload();
    assert.deepEqual([again.state.warning, again.table], [null, "W3 dd"]);
    for (const key in others) assert.equal(tab.device.stored[key], others[key]);
    assert.deepEqual((await again.export()).aside, [{ key: row.key, text }]);
  });
}

test("a release that meets newer data leaves it alone, and plays on from memory", () => {
  const running = visit().play("3");
  const { device } = running;
  const before = device.stored;
  device.disk.trouble = "outdated";
  running.database.onOutdated();
  for (const [tab, table] of [
    [running, "W2 3d"],
    [device.open("?deal=W3"), "W3 d"],
  ]) {
    assert.deepEqual([tab.play("d").table, tab.state.fault], [table, "outdated"]);
  }
  assert.deepEqual(device.stored, before);
});
