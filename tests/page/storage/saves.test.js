/** Storage that is blocked, full, damaged or newer. */

import assert from "node:assert/strict";
import test from "node:test";
import { Device, visit } from "../device.js";
import { WIN } from "../fixtures.js";

const newer = (text) => JSON.stringify({ ...JSON.parse(text), version: 5 });
const keyOf = ({ stored }, start) =>
  Object.keys(stored).find((key) => key.startsWith(`golf:${start}`));

test("with storage blocked, the game plays on and says that it isn't saving", () => {
  const tab = new Device(null).open("?deal=W2").play("3d");
  tab.act.newDeal();
  assert.deepEqual([tab.play("u").table, tab.counts[0], tab.state.saving], ["W2 3d", 1, false]);
});

test("what won't fit is held in memory, and written once there is room", () => {
  const tab = visit();
  tab.device.storage.leaveRoomFor(0);
  tab.play(WIN).type("W3").refresh();
  assert.deepEqual([tab.state.saving, tab.counts], [false, [1, 1, 0]]);
  tab.device.storage.leaveRoomFor(9999);
  assert.equal(tab.play("d").state.saving, true);
  assert.deepEqual([tab.reload().table, tab.reload().counts], ["W3 d", [2, 1, 0]]);
});

for (const [start, spoil, words] of [
  ["games:", (text) => text.slice(0, 99), "damaged"],
  ["games:", (text) => text.replace('"3d"', '"11"'), "damaged"],
  ["games:", newer, "newer release"],
  ["plays:", (text) => text.replace("W2", "X2"), "damaged"],
  ["settings", newer, "newer release"],
  ["stamp", () => "{oops", "damaged"],
]) {
  test(`a ${words} value under ${start} is kept aside once, and the rest is untouched`, () => {
    const { device, act } = visit().play("3d");
    act.changeSettings({ fourColours: true });
    const key = keyOf(device, start);
    const { [key]: text, "golf:stamp": _, ...others } = device.stored;
    const spoiled = spoil(text);
    for (const _ of "12") {
      device.storage.setItem(key, spoiled);
      assert.ok(device.open().state.warning.includes(words));
    }
    assert.equal(Object.values(device.stored).filter((value) => value === spoiled).length, 1);
    for (const other in others) assert.equal(device.stored[other], others[other]);
    assert.match(device.open().play("d").table, /d$/);
  });
}

test("unreadable text with no room to move is never overwritten", () => {
  const device = visit().device;
  const precious = '{"version": 5, "precious": true}';
  device.storage.setItem("golf:settings", precious);
  device.storage.leaveRoomFor(0);
  const tab = device.open();
  device.storage.leaveRoomFor(9999);
  tab.act.changeSettings({ leftHanded: true });
  const { saving, settings } = tab.state;
  assert.deepEqual(
    [device.stored["golf:settings"], saving, settings.leftHanded],
    [precious, false, true],
  );
});

test("a tab stops writing when a newer release writes in another", () => {
  const tab = visit().play("3");
  const { device } = tab;
  const key = keyOf(device, "games:");
  device.storage.setItem(key, newer(device.stored[key]));
  const before = device.stored;
  tab.refresh();
  assert.deepEqual([tab.play("d").table, device.stored], ["W2 3d", before]);
  assert.match(tab.state.warning, /Reload/);
});
