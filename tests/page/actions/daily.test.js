import assert from "node:assert/strict";
import test from "node:test";
import { dayIn } from "#page/record/days.js";
import { TODAY, visit } from "../device.js";
import { bestLine } from "../engine.js";
import { losingLine } from "../fixtures.js";

const win = async (tab) => tab.play(await bestLine(tab.code));
const dayOf = (tab, date = TODAY) => dayIn(tab.state.record, `W${date}`);

async function shared(tab) {
  tab.act.share();
  return (await tab.idle()).device.clipboard;
}

test("a daily deal finished after midnight counts for its own day", async () => {
  const tab = await visit().daily();
  const moves = losingLine(tab.code);
  tab.play(moves.slice(0, 3)).device.setClock("2027-02-01T00:03Z");
  tab.act.offerDaily();
  assert.ok(tab.state.invited);
  assert.equal(tab.play(moves.slice(3)).streak, 1);
  await win(await tab.daily("2027-02-01"));
  assert.match(await shared(tab), /Cleared.*No help · 2-day streak.*\?daily=W2027-02-01$/s);
});

test("a daily deal merely opened on its day is late when begun on the next", async () => {
  const tab = await visit().daily();
  tab.device.setClock("2027-02-01");
  assert.match(tab.device.open(`?daily=W${TODAY}`).notice, /won’t count for your streak/);
  const later = await win(tab.reload());
  assert.deepEqual([later.streak, dayOf(later).late], [0, true]);
  assert.match(await shared(later), /No help · Played late\n/);
});

test("a past day can be played, but mends no streak", async () => {
  const tab = await win(await visit().daily("2027-01-30"));
  assert.deepEqual([tab.streak, dayOf(tab, "2027-01-30").late], [0, true]);
  assert.equal((await tab.daily()).lose().streak, 1);
});

test("a friend's link to tomorrow costs no day of the streak", async () => {
  const tab = (await visit("?daily=W2027-02-01").idle()).lose();
  tab.device.setClock("2027-02-01");
  assert.equal(tab.streak, 1);
});

test("replaying a daily deal changes nothing", async () => {
  const tab = (await visit().daily()).lose();
  const before = tab.device.stored;
  tab.act.restart();
  assert.ok((await win(tab)).state.cue.won);
  assert.deepEqual(tab.device.stored, before);
});

test("undoing a lost daily deal is practice too, and says so", async () => {
  const tab = (await visit().daily()).lose();
  const [before, line] = [tab.plays, losingLine(tab.code)];
  assert.match(tab.play("u".repeat(line.length)).notice, /daily result stands/);
  assert.deepEqual((await win(tab)).plays, before);
});

test("a day's result is its first finish on any device, and the other finish is kept", async () => {
  for (const winsFirst of [true, false]) {
    const [winner, loser] = [await visit().daily(), await visit().daily()];
    (winsFirst ? loser : winner).device.now += 60_000;
    const files = [await (await win(winner)).export(), await loser.lose().export()];
    assert.equal((await winner.import(files[1])).includes("earlier finish"), !winsFirst);
    await loser.import(files[0]);
    for (const tab of [winner, loser]) {
      assert.deepEqual([tab.counts, tab.streak], [[2, 1, 0], 1]);
      assert.equal((await shared(await tab.daily())).includes("Cleared"), winsFirst);
      assert.equal(tab.state.game.id, dayOf(tab).play.id);
    }
  }
});

for (const [last, play] of Object.entries({
  "a game in progress": () => visit().play("3d"),
  "a lost hole": () => visit("?round=C1").lose(),
  "yesterday's daily deal": async () => (await visit().daily()).lose(),
})) {
  test(`today's deal is offered once a day after ${last}, which stays on the table`, async () => {
    const evening = await play();
    assert.equal(evening.reload().state.invited, false);
    evening.device.setClock("2027-02-01");
    const morning = evening.reload();
    assert.deepEqual([morning.state.invited, morning.table], [true, evening.table]);
    assert.match(morning.heard.at(-1), /on the foundation.*Today’s deal is ready/);
    assert.equal(morning.reload().state.invited, false);
    morning.act.playToday();
    assert.equal((await morning.idle()).state.game.daily.date, "2027-02-01");
    morning.act.undo();
    assert.equal(morning.table, evening.table);
  });
}

test("the offer waits while the tab is hidden, and goes when the player plays on", () => {
  const tab = visit();
  tab.device.setClock("2027-02-01");
  const offeredWhen = (hidden) => {
    tab.act.deviceChanged({ hidden });
    tab.act.offerDaily();
    return tab.state.invited;
  };
  assert.deepEqual([offeredWhen(true), offeredWhen(false)], [false, true]);
  tab.play("d");
  assert.equal(offeredWhen(false), false);
});

test("today's deal is under the rules of the streak, whatever was played since", async () => {
  const tab = (await visit().daily()).lose().type("C2");
  tab.device.setClock("2027-02-01");
  tab.act.playToday();
  assert.equal((await tab.idle()).code[0], "W");
});
