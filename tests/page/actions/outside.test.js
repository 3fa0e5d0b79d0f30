import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "../device.js";
import { LOSS, WIN } from "../fixtures.js";

test("a second tab follows the first's moves and settings", () => {
  const first = visit();
  const second = first.device.open();
  first.play("3d").act.changeSettings({ leftHanded: true });
  second.refresh();
  assert.deepEqual([second.table, second.state.settings.leftHanded], ["W2 3d", true]);
});

test("a link opened in a second tab leaves the first tab's game on its table", () => {
  const first = visit("").play("dd");
  const { table } = first;
  const second = first.device.open("?deal=C7").play("d");
  first.refresh();
  assert.deepEqual([first.table, first.reload().table], [table, table]);
  assert.deepEqual([first.play("d").table, second.play("d").table], [`${table}d`, "C7 dd"]);
});

test("whatever a stale tab does to its table lapses, and overwrites nothing", () => {
  for (const action of ["makeMove", "undo", "restart"]) {
    for (const line of [LOSS, "dddd"]) {
      const stale = Object.assign(visit().play("d"), { isDeaf: true });
      stale.device.open().play(line.slice(1));
      const before = stale.device.stored;
      stale.act[action]("d");
      assert.deepEqual([stale.table, stale.device.stored], [`W2 ${line}`, before], action);
      assert.match(stale.notice, /another tab/);
    }
  }
});

test("a new deal in a stale tab keeps the other tab's moves", () => {
  const stale = Object.assign(visit(), { isDeaf: true });
  stale.device.open().play("3d");
  stale.act.newDeal();
  stale.refresh();
  assert.equal(stale.play("u").table, "W2 3d");
});

test("two tabs that write at the same moment both keep their results", () => {
  const first = visit().play(WIN.slice(0, -1));
  const second = first.device.open("?deal=W3");
  first.device.disk.isSlow = true;
  first.play(WIN.at(-1));
  second.lose();
  first.device.disk.isSlow = false;
  assert.deepEqual(first.device.open().counts, [2, 1, 0]);
});

test("a tab that slept through a reset brings no result back", () => {
  const stale = Object.assign(visit().play(WIN).type("W3"), { isDeaf: true });
  stale.device.open("?deal=W4").act.resetRecord();
  stale.type("W2").play("d");
  assert.deepEqual([stale.counts[1], stale.reload().counts[1]], [0, 0]);
});

test("two tabs that only listen to each other stop writing", () => {
  const first = visit().play("3d");
  const second = first.device.open("?deal=W3").play("d");
  first.act.changeSettings({ odds: true });
  const round = () => {
    for (const tab of [second, first]) tab.refresh();
    return first.device.stored;
  };
  assert.deepEqual(round(), round());
});

test("a restart in another tab says so, and leads back", () => {
  const tab = visit().play("3dd");
  tab.device.open().act.restart();
  tab.refresh();
  assert.deepEqual([tab.table, tab.notice], ["W2", "This game went back in another tab."]);
  assert.equal(tab.press("Back to where I was").table, "W2 3dd");
});
