/** Keeping the record safe, and moving it without a file. */

import assert from "node:assert/strict";
import test from "node:test";
import { deflateSync } from "node:zlib";
import { tipShown } from "#page/state/display.js";
import { Device, visit } from "../device.js";
import { exportOf, WIN } from "../fixtures.js";

const on = (traits) => Object.assign(new Device(), { traits });
const answer = (tab, name) => tab.act.takeOffer(new Map(tipShown(tab.state).offers).get(name));

/** Plays so many games, and lists after how many of them a new deal came with a reminder. */
async function reminders(tab, games, reply = "Not now") {
  const found = [];
  for (let n = 1; n <= games; n++) {
    assert.notEqual(tab.lose().state.tip?.name, "reminder");
    tab.act.newDeal();
    if (tipShown(tab.state)?.name !== "reminder") continue;
    found.push([n, tab.state.tip.text]);
    answer(tab, reply);
    await tab.idle();
  }
  return found;
}

test("where storage isn't safe, a copy is offered before a new game, and as the record outgrows it", async () => {
  const tab = on({ safe: false }).open("?deal=W2");
  assert.deepEqual(await reminders(tab, 25, "Save a copy"), [
    [3, "Your 3 games are kept only in this browser, which may erase them."],
    [10, "You have played 7 games since your last copy."],
    [20, "You have played 10 games since your last copy."],
  ]);
  assert.equal(JSON.parse(tab.file).results.length, 20);
});

test("safe storage gets no reminder, and installing is offered where that makes it safe", async () => {
  assert.deepEqual(await reminders(on({ safe: true }).open(), 12), []);
  const found = await reminders(on({ safe: false, installable: true }).open(), 12, "Install");
  assert.deepEqual(found, [
    [3, "This browser may erase your record. Install the app, and it stays."],
  ]);
});

test("a reload doesn't use up a reminder, and a move does", () => {
  const tab = on({ safe: false, iphone: "safari" }).open().lose();
  tab.act.newDeal();
  const again = tab.reload();
  assert.match(again.state.tip.text, /Home Screen/);
  again.play("d").act.newDeal();
  assert.notEqual(again.state.tip?.name, "reminder");
});

test("an iPhone's record goes to the Home Screen app by the clipboard, and so do later links", async () => {
  const safari = on({ safe: false, iphone: "safari" }).open("?deal=W2").play(WIN);
  safari.act.newDeal();
  answer(safari, "Show me how");
  safari.act.copyRecord();
  await safari.idle();
  const app = Object.assign(on({ safe: true, iphone: "app" }), {
    clipboard: safari.device.clipboard,
  }).open();
  const { clipboard } = app.device;
  app.device.clipboard = "something else";
  answer(app, "Paste my record");
  assert.match((await app.idle()).notice, /not a link/);
  app.device.clipboard = clipboard;
  answer(app, "Paste my record");
  assert.match((await app.idle()).notice, /^Imported 1 new result/);
  assert.deepEqual(app.reload().plays, safari.reload().plays);

  const tapped = safari.device.open(`?deal=W3`);
  answer(tapped, "Copy the link");
  app.device.clipboard = (await tapped.idle()).device.clipboard;
  app.act.pasteLink();
  assert.equal((await app.idle()).table, "W3");
});

async function linkFrom(tab) {
  tab.act.sendRecord();
  return (await tab.idle()).device.clipboard.split("#record=")[1];
}

test("a link that is only opened asks before it adds anything", async () => {
  const packed = await linkFrom(visit().play(WIN));
  for (const take of [false, true]) {
    const laptop = visit("");
    laptop.act.offerRecord(`${packed}.`);
    assert.deepEqual(
      [(await laptop.idle()).state.sheet.incoming.plays.length, laptop.counts[0]],
      [1, 0],
    );
    laptop.act.answerRecord(take);
    assert.equal((await laptop.idle()).reload().counts[0], Number(take));
  }
});

test("a link that is cut short, too large or no link at all says so, and changes nothing", async () => {
  const [tab, packed] = [visit(), await linkFrom(visit().play(WIN))];
  const before = tab.device.stored;
  for (const [text, cause] of [
    [`x#record=${packed.slice(0, -9)}`, /cut short.*Nothing has changed/],
    ["x#record=", /cut short.*Nothing has changed/],
    [`x#record=${deflateSync(Buffer.alloc(101e6)).toString("base64url")}`, /over 100 MB/],
    ["a shopping list", /not a link to Golf Solitaire/],
  ]) {
    tab.act.enterLink(text);
    assert.match((await tab.idle()).notice, cause);
  }
  assert.deepEqual(tab.device.stored, before);
});

test("a record that is too long for a link goes as a file, with the step that follows", async () => {
  const tab = visit();
  await tab.import(exportOf(9000));
  assert.equal(await linkFrom(tab), undefined);
  assert.match(tab.note, /^Exported 9,000 games.*press Import/);
});
