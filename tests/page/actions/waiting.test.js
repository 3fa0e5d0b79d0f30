/** A slow engine, and one that fails. */

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { marksShown } from "#page/state/display.js";
import { advice, outcomeOf } from "#page/state/needs.js";
import { Device, visit } from "../device.js";
import { engine } from "../engine.js";
import { WIN } from "../fixtures.js";

const DAILY = "W477863062";
const LATE = WIN.slice(0, 33);

test("a slow hint says “thinking”, and pressed twice is given once", async () => {
  const tab = visit().play(LATE);
  const [release, heard] = [tab.device.holdEngine(), tab.heard.length];
  tab.act.hint();
  await tab.until(() => tab.notice === "The coach is thinking…");
  tab.act.hint();
  assert.deepEqual([tab.notice, marksShown(tab.state).move], ["The coach is thinking…", null]);
  release();
  assert.match((await tab.idle()).notice, /^The coach would/);
  assert.equal(tab.heard.length, heard + 1);
});

test("an answer for a position left behind is dropped, and is no help", async () => {
  for (const action of ["hint", "askProspects"]) {
    const tab = visit().play(LATE);
    const release = tab.device.holdEngine();
    tab.act[action]();
    tab.play(WIN[LATE.length]);
    release();
    await sleep(20);
    const { game, hint } = tab.state;
    assert.deepEqual([tab.notice, hint, game.assisted], ["", null, false]);
  }
});

test("an answer that arrives while the menu is open keeps its button", async () => {
  const tab = visit().play("d".repeat(12));
  tab.act.askProspects();
  tab.act.openSheet("menu");
  (await tab.idle()).act.closeSheet();
  assert.notEqual(tab.press("Go back").state.game.cursor, 12);
});

test("whatever failed is tried again when it is asked for again", async () => {
  const tab = visit().play(LATE);
  tab.device.fault = "download";
  tab.act.changeSettings({ odds: true });
  tab.act.hint();
  assert.match((await tab.idle()).notice, /longest chain.*The coach couldn’t be loaded/);
  assert.match(outcomeOf(tab.state, advice(tab.state)).cause, /couldn’t be loaded/);
  tab.device.fault = null;
  tab.act.hint();
  assert.match((await tab.idle()).notice, /^The coach would/);
  assert.ok(outcomeOf(tab.state, advice(tab.state)).answer);
});

for (const [name, playOn] of Object.entries({
  "a move": (tab) => tab.play("5d"),
  "a move taken back": (tab) => tab.play("5u"),
  "another tab's move": (tab) => tab.device.open().play("5") && tab.refresh(),
})) {
  test(`a new deal that comes after ${name} is only offered, and the offer lasts`, async () => {
    const tab = visit();
    const release = tab.device.holdEngine();
    tab.act.changeSettings({ deals: "winnable" });
    tab.act.newDeal();
    await tab.until(() => tab.notice === "Finding a deal that can be won…");
    playOn(tab);
    release();
    assert.equal((await tab.idle()).code, "W2");
    assert.equal(tab.play("1d").notice, "Your new deal is ready.");
    assert.equal(
      tab.press("Play it").notice,
      "Your last game counts as given up, unless you go back now.",
    );
    assert.ok(tab.code !== "W2" && (await engine.solve({}, tab.code, "")).winnable);
  });
}

test("a deal that was slow is forgotten once another has been opened", async () => {
  const tab = visit();
  const release = tab.device.holdEngine();
  tab.act.openDaily("W2027-01-31");
  tab.type("W3");
  release();
  await sleep(20);
  assert.deepEqual([tab.code, tab.state.standing], ["W3", null]);
});

test("the wait for a daily deal shows in the calendar, and on the table once that is closed", async () => {
  const tab = visit();
  const release = tab.device.holdEngine();
  tab.act.openCalendar();
  tab.act.openDaily("W2027-01-31");
  await tab.until(() => tab.note === "Finding the daily deal…");
  tab.act.closeSheet();
  assert.equal(tab.notice, "Finding the daily deal…");
  tab.act.openSheet("settings");
  release();
  assert.deepEqual(
    [(await tab.idle()).code, tab.state.sheet.name, tab.note],
    [DAILY, "settings", ""],
  );
});

test("a daily link shows no other game, unless the engine is slow", async () => {
  const quick = visit("?daily=W2027-01-31");
  assert.ok(quick.state.arriving);
  assert.deepEqual([(await quick.idle()).code, quick.state.shelf], [DAILY, []]);

  const device = new Device();
  const release = device.holdEngine();
  const slow = device.open("?daily=W2027-01-31");
  await slow.endTimers();
  assert.match(slow.notice, /^Finding the daily deal… This is another game/);
  assert.deepEqual([slow.state.arriving, slow.state.link], [false, "?daily=W2027-01-31"]);
  release();
  assert.deepEqual([(await slow.idle()).code, slow.state.link], [DAILY, "?daily=W2027-01-31"]);
});

test("a daily link that the engine failed stays in the address, and can be tried again", async () => {
  const device = new Device();
  device.fault = "download";
  const tab = await device.open("?daily=W2027-01-31").idle();
  assert.equal(tab.heard.filter((text) => text?.includes("No daily deal")).length, 1);
  assert.match(tab.play("d").notice, /No daily deal.*couldn’t be loaded/);
  assert.equal(tab.state.link, "?daily=W2027-01-31");
  device.fault = null;
  assert.deepEqual([(await tab.press("Try again").idle()).code, tab.state.standing], [DAILY, null]);
});

test("with no engine, each thing that needs it says why, and play goes on", async () => {
  const tab = visit();
  tab.device.fault = "wasm";
  const says = async (action, words) => {
    action();
    await tab.idle();
    assert.match(tab.note || tab.notice, new RegExp(`${words} needs WebAssembly`));
  };
  await says(tab.act.hint, "longest chain.*The coach");
  assert.match(marksShown(tab.state).move, /[35]/);
  await says(tab.act.askProspects, "The solver");
  tab.play(WIN);
  await says(tab.act.openReview, "The coach");
  await says(() => tab.act.watchRival("longest", tab.code), "The coach");
  tab.act.openCalendar();
  await says(() => tab.act.openDaily("W2027-01-31"), "No daily deal.*The solver");
  tab.act.changeSettings({ deals: "winnable" });
  await says(tab.act.newDeal, "may not be one that can be won. The solver");
  assert.equal(tab.play("d").table, `${tab.code} d`);
});
