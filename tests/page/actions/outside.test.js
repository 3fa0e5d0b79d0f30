import assert from "node:assert/strict";
import test from "node:test";
import { groupOf } from "#page/record/record.js";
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
  for (const action of ["makeMove", "undo", "redo", "restart", "hint", "askProspects"]) {
    const stale = visit().play("d");
    stale.device.open().play(LOSS.slice(1));
    const before = stale.device.stored;
    stale.act[action]("d");
    assert.deepEqual([stale.table, stale.device.stored], [`W2 ${LOSS}`, before], action);
    assert.match(stale.notice, /another tab/);
  }
});

test("a new deal in a stale tab keeps the other tab's moves", () => {
  const stale = visit();
  stale.device.open().play("3d");
  stale.act.newDeal();
  assert.equal(stale.play("u").table, "W2 3d");
});

test("when two tabs write at the same moment, the result that was written over comes back", () => {
  const first = visit().play(WIN.slice(0, -1));
  const { storage } = first.device;
  const key = `golf:plays:${groupOf(first.state.game.id)}`;
  const earlier = storage[key];
  first.play(WIN.at(-1));
  storage.setItem(key, earlier);
  first.refresh();
  assert.deepEqual(first.device.open().counts, [1, 1, 0]);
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
