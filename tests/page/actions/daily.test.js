import assert from "node:assert/strict";
import test from "node:test";
import { dayIn, streakToSave } from "#page/record/days.js";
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

test("a daily deal opened at 23:59 and begun at 00:00 keeps the streak", async () => {
  const tab = (await visit().daily("2027-01-30")).lose();
  tab.device.setClock(`${TODAY}T23:59Z`);
  await tab.daily();
  tab.device.setClock("2027-02-01T00:00Z");
  assert.deepEqual([tab.lose().streak, dayOf(tab).late], [2, false]);
});

test("a flight over the date line, either way, costs no day", async () => {
  const tab = (await visit().daily()).lose();
  tab.device.setClock("2027-02-02");
  assert.equal(
    streakToSave((await tab.daily("2027-02-02")).lose().state.record, "W", "2027-02-02"),
    1,
  );
  assert.equal((await tab.daily("2027-02-01")).lose().streak, 3);
  tab.device.setClock("2027-02-01");
  assert.equal(tab.streak, 3);
});

test("a deal begun after the next day is late, says so, and mends no streak", async () => {
  const tab = await visit().daily();
  tab.device.setClock("2027-02-02");
  assert.match(tab.device.open(`?daily=W${TODAY}`).notice, /won’t count for your streak/);
  const later = await win(tab.reload());
  assert.match(await shared(later), /No help · Played late\n/);
  assert.deepEqual([(await later.daily("2027-02-01")).lose().streak, dayOf(later).late], [1, true]);
});

test("an earlier daily deal is shared with the streak of its own day", async () => {
  const tab = visit();
  for (const date of [TODAY, "2027-02-01", "2027-02-02"]) {
    tab.device.setClock(date);
    (await tab.daily(date)).lose();
  }
  assert.match(await shared(await tab.daily("2027-02-01")), /2-day streak/);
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
  assert.match(tab.play("u".repeat(line.length)).notice, /first daily result/);
  assert.deepEqual((await win(tab)).plays, before);
});

test("where two devices each have a day's result, the better stands, and both are kept", async () => {
  for (const winsFirst of [true, false]) {
    const [winner, loser] = [await visit().daily(), await visit().daily()];
    (winsFirst ? loser : winner).device.now += 60_000;
    const files = [await (await win(winner)).export(), await loser.lose().export()];
    await winner.import(files[1]);
    await loser.import(files[0]);
    for (const tab of [winner, loser]) {
      assert.deepEqual([tab.counts, tab.streak], [[2, 1, 0], 1]);
      assert.match(await shared(await tab.daily()), /Cleared/);
      assert.equal(tab.state.game.id, dayOf(tab).play.id);
    }
  }
});

test("a daily deal begun here can be finished after an import brings another result", async () => {
  const tab = await visit().daily();
  const line = await bestLine(tab.code);
  await tab.play(line[0]).import(await (await visit().daily()).lose().export());
  assert.deepEqual([tab.notice, dayOf(tab).finished], ["", true]);
  assert.ok(dayOf(tab.play(line.slice(1))).play.score <= 0);
});

test("a daily deal finished in the file is finished here, though it was touched here later", async () => {
  const [tab, other] = [(await visit().daily()).play("d"), visit("")];
  await other.import(await tab.export());
  const file = await other.play(losingLine(other.code).slice(1)).export();
  tab.device.now += 60_000;
  await tab.play("d").import(file);
  assert.deepEqual([tab.table, tab.plays.length, dayOf(tab).finished], [other.table, 1, true]);
});

for (const [last, play] of Object.entries({
  "a game in progress": () => visit().play("3d"),
  "a lost hole": () => visit("?round=C1").lose(),
  "yesterday's daily deal": async () => (await visit().daily()).lose(),
})) {
  test(`today's deal is offered until it is answered, after ${last}, which stays on the table`, async () => {
    const evening = await play();
    assert.equal(evening.reload().state.invited, false);
    evening.device.setClock("2027-02-01");
    const morning = evening.reload();
    assert.deepEqual([morning.state.invited, morning.table], [true, evening.table]);
    assert.match(morning.heard.at(-1), /on the foundation.*Today’s deal is ready/);
    assert.equal(morning.reload().state.invited, true);
    morning.act.playToday();
    assert.equal(morning.reload().state.invited, false);
    assert.equal((await morning.idle()).state.game.daily.date, "2027-02-01");
    morning.act.undo();
    assert.equal(morning.table, evening.table);
  });
}

test("midnight's offer gives way to play, and comes back with the player until it is closed", () => {
  const tab = visit();
  tab.device.setClock("2027-02-01T00:00Z");
  const offeredWhen = (hidden, returning) => {
    tab.act.deviceChanged({ hidden });
    tab.act.offerDaily(returning);
    return tab.state.invited;
  };
  assert.deepEqual([offeredWhen(true), offeredWhen(false)], [false, true]);
  tab.play("d");
  assert.deepEqual([offeredWhen(false), offeredWhen(false, true)], [false, true]);
  tab.act.declineDaily();
  assert.deepEqual([offeredWhen(false, true), tab.reload().state.invited], [false, false]);
});

test("today's deal is under the rules of the streak, whatever was played since", async () => {
  const tab = (await visit().daily()).lose().type("C2");
  tab.device.setClock("2027-02-01");
  tab.act.playToday();
  assert.equal((await tab.idle()).code[0], "W");
});
