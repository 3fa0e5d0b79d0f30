import assert from "node:assert/strict";
import test from "node:test";
import { Device, visit } from "../device.js";
import { exportOf, LOSS, sample, WIN } from "../fixtures.js";

test("an export moves everything to a fresh browser, and twice is as once", async () => {
  const tab = (await visit().play(WIN).daily()).lose().type("W1", "round").lose();
  tab.act.nextHole();
  tab.play("dddu").act.changeSettings({ leftHanded: true });
  const file = await tab.export();
  assert.deepEqual(
    file.results.map(({ deal, moves, score, assisted }) => [deal, moves, score, assisted])[0],
    ["W2", WIN, -7, false],
  );

  const other = visit("");
  assert.equal(await other.import(file), "Imported 3 new results. Imported 1 game in progress.");
  other.act.answerSettings(true);
  const once = other.device.stored;
  assert.equal(await other.import(file), "There are no new results or games in it.");
  assert.deepEqual(other.device.stored, once);
  const { results, settings } = await other.reload().export();
  assert.deepEqual([results, settings], [file.results, file.settings]);
  assert.deepEqual([other.table, other.play("r").table], [tab.table, tab.play("r").table]);
});

test("a file's settings wait for the player's word, and never turn Odds on", async () => {
  const giver = visit("?deal=W3");
  giver.act.changeSettings({ odds: true, fourColours: true });
  const file = await giver.export();
  for (const take of [false, true]) {
    const tab = visit().play(WIN.slice(0, 5));
    await tab.import(file);
    assert.deepEqual(
      [tab.state.settings.fourColours, tab.state.sheet.settings.fourColours],
      [false, true],
    );
    tab.act.answerSettings(take);
    assert.deepEqual([tab.state.settings.fourColours, tab.state.settings.odds], [take, false]);
    assert.deepEqual(tab.play(WIN.slice(5)).counts, [1, 1, 0]);
  }
});

test("a game begun here keeps the table, and the file's goes on the shelf", async () => {
  const tab = visit().play("3d");
  await tab.import(await visit("?deal=W3").play("dd").export());
  assert.deepEqual([tab.table, tab.device.open().table], ["W2 3d", "W2 3d"]);
  assert.equal(tab.device.open("?deal=W3").table, "W3 dd");
});

test("an older copy of a game doesn't undo later play, and a newer one carries it on", async () => {
  const [tab, other] = [visit().play(WIN.slice(0, 5)), visit("")];
  const earlier = await tab.export();
  await other.import(earlier);
  const now = await tab.play(WIN.slice(5)).export();
  await tab.import(earlier);
  assert.deepEqual(await tab.export(), now);
  assert.equal(await other.import(now), "Imported further play in 1 game.");
  assert.deepEqual([other.table, other.counts], [`W2 ${WIN}`, [1, 1, 0]]);
});

test("a deal exported untouched is a play of its own on each device", async () => {
  const [tab, other] = [visit(), visit("")];
  await other.import(await tab.export());
  await tab.play(WIN).import(await other.play(LOSS).export());
  assert.deepEqual([other.code, tab.counts], ["W2", [2, 1, 0]]);
});

test("a bad file is refused with the cause, and changes nothing", async () => {
  const tab = visit().play(WIN);
  const [good, old] = [await tab.export(), sample("export-1")];
  const edited = (file, change) => ({ ...file, results: [{ ...file.results[0], ...change }] });
  const before = tab.device.stored;
  for (const [content, cause] of [
    ["a shopping list", "not a Golf Solitaire export"],
    [JSON.stringify(good).slice(0, 200), "not complete JSON"],
    [{ ...good, version: 6 }, "newer version"],
    [edited(good, { deal: "<img src=x>" }), "results[0].deal” is missing or wrong"],
    [
      edited(good, { friends: [{ moves: "11" }] }),
      "W2 fails when replayed. Move 1 is against the rules",
    ],
    ...[good, old].flatMap((file) => [
      [
        edited(file, { moves: `1${WIN.slice(1)}` }),
        "W2 fails when replayed. Move 1 is against the rules",
      ],
      [edited(file, { score: -8 }), "The moves don’t give the score"],
      [edited(file, { score: null, streak: undefined }), "The moves don’t give the score"],
      [edited(file, { moves: WIN.slice(0, -1) }), "The moves don’t give the score"],
      [edited(file, { deal: "W3" }), "W3 fails when replayed"],
    ]),
  ]) {
    const note = await tab.import(content);
    assert.ok(note.includes(cause) && note.endsWith("Nothing has changed."), note);
  }
  assert.deepEqual(tab.device.stored, before);
});

test("a file saved with a byte-order mark and Windows line ends is the same file", async () => {
  const saved = JSON.stringify(await visit().play(WIN).export(), null, 2).replaceAll("\n", "\r\n");
  assert.match(await visit("").import(`\ufeff${saved}`), /^Imported 1 new result/);
});

test("a file past the limit is refused unread", async () => {
  const tab = visit();
  tab.act.importRecord({ size: 100_000_001, text: () => assert.fail("It was read") });
  assert.match((await tab.idle()).notice, /over 100 MB/);
});

for (const field of ["order", "updatedAt", "undos", "turn"]) {
  for (const huge of [4503599627370495, Number.MAX_SAFE_INTEGER, Date.UTC(9999, 11)]) {
    test(`an imported ${field} of ${huge} stops no move, and no save`, async () => {
      const file = await visit().play("5").export();
      for (const item of [...file.results, ...file.games]) item[field] = huge;
      const tab = visit("");
      await tab.import(file);
      tab.play(`u${WIN}`).type("W3").play("dd");
      const again = tab.reload();
      assert.deepEqual(
        [again.table, again.counts, again.state.warning],
        ["W3 dd", [2, 0, 1], null],
      );
      const saved = await again.export();
      for (const item of [...saved.results, ...saved.games]) assert.ok(!(item[field] > 1e15));
      assert.match(await visit("").import(saved), /^Imported 1 new result. Imported 1 game/);
    });
  }
}

test("an earlier version's file brings the best streak that it showed", async () => {
  const win = { deal: "W2", moves: WIN, score: -7 };
  const file = exportOf(4);
  const tab = visit("?deal=W3");
  tab.device.now = file.results[1].order;
  await tab.lose().import({
    ...file,
    results: file.results.map((play) => ({
      ...play,
      ...win,
      order: play.order + (play.id > "p1" ? 999 : 0),
    })),
  });
  assert.deepEqual([tab.figures.streak, tab.figures.bestStreak], [2, 4]);
});

test("a stored result that fails when replayed is kept, and doesn't spoil the export", async () => {
  const items = sample("storage-1");
  items["golf:result:tecah8bj71de"].score = -16;
  const tab = new Device(items).open();
  assert.equal(tab.figures.bestScore, -16);
  tab.act.reviewPlay(tab.plays[0]);
  assert.match(tab.notice, /can’t be opened/);
  const file = await tab.export();
  assert.match(file.aside.at(-1).text, /"score":-16/);
  assert.match(await visit("").import(file), /^Imported 3 new results. Imported 2 games/);
});

test("sharing a link doesn't stop an import that is under way", async () => {
  const tab = visit();
  tab.act.importRecord(new Blob([JSON.stringify(sample("export-1"))]));
  tab.act.share();
  assert.equal((await tab.idle()).plays.length, 6);
});
