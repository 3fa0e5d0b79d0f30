/** What versions 1 to 4 left in localStorage: damaged, set aside, or written after the migration. */

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { Device, visit } from "../device.js";
import { exportOf, LOSS, runs, sample, WIN } from "../fixtures.js";

const rowOf = ({ id, deal, moves, score, startedAt }) => [
  ...[id, deal, moves, score, 0, 0, startedAt, 0, 9],
  ...(score === null ? [] : [{ skill: [50, [0, 1, 8, 0]], caddie: 2 }]),
];
const groupOf = (plays) => ({ version: 4, plays: plays.map(rowOf) });
const textsOf = (items) =>
  Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)]);

/** As a release does that is too old to read them. */
const movedAside = (items) =>
  Object.fromEntries(
    Object.entries(items).map(([key, value]) => [`${key.replace(":", ":aside:")}:x1`, value]),
  );

test("one bad character in a group costs at most the play that it touches", () => {
  const text = JSON.stringify(groupOf(exportOf(30).results));
  const spoiled = fc.tuple(fc.nat(text.length - 1), fc.constantFrom(...'x"[]{},\0'), fc.boolean());
  const holds = fc.property(spoiled, ([at, character, wasSetAside]) => {
    const device = new Device();
    const key = wasSetAside ? "golf:aside:plays:7:x1" : "golf:plays:7";
    device.storage.setItem(key, text.slice(0, at) + character + text.slice(at + 1));
    assert.ok(device.open().reload().plays.length >= 29);
  });
  fc.assert(holds, { seed: 1, numRuns: runs(50, 2000) });
});

for (const version of [1, 2, 3, 4]) {
  test(`a version ${version} record that was set aside whole comes back, from an export too`, async () => {
    const { "golf:aside:settings:1": _, ...items } = sample(`storage-${version}`);
    const wanted = await new Device(items).open().export();
    const rescued = await new Device(movedAside(items)).open().reload().export();
    assert.deepEqual([rescued.results, rescued.settings], [wanted.results, wanted.settings]);
    const lines = ({ games }) => games.map(({ deal, moves }) => [deal, moves]);
    assert.deepEqual(lines(rescued), lines(wanted));

    const aside = textsOf(items).map(([key, text]) => ({ key: `${key.slice(5)}:x1`, text }));
    const importer = visit();
    await importer.import({ ...exportOf(0), aside });
    assert.deepEqual((await importer.export()).results, wanted.results);
  });
}

test("rescued plays make no streak with each other, where losses came between them", () => {
  const [win, loss] = [
    { moves: WIN, score: -7 },
    { moves: LOSS, score: 28 },
  ];
  const plays = [win, loss, win].map((one, i) => ({
    ...one,
    id: `p${i}`,
    deal: "W2",
    startedAt: i,
  }));
  const items = {
    "golf:plays:1": groupOf([plays[1]]),
    "golf:aside:plays:2:x": groupOf([plays[0], plays[2]]),
  };
  assert.equal(new Device(items).open("?deal=W3").figures.bestStreak, 1);
});

test("migrating leaves an earlier release its data, and does nothing a second time", () => {
  const device = new Device(sample("storage-4"));
  const earlier = { ...device.storage };
  device.open().act.changeSettings({ table: "ocean" });
  const before = device.stored;
  assert.equal(device.open().state.settings.table, "ocean");
  assert.deepEqual([{ ...device.storage }, device.stored], [earlier, before]);
});

test("what an earlier release writes later is merged, and undoes nothing played since", () => {
  const items = sample("storage-4");
  const tab = new Device(items).open();
  tab.act.changeSettings({ table: "ocean" });
  const [games, { table }] = [tab.plays.length, tab.play("d")];

  const { storage } = tab.device;
  const facts = { id: "later", deal: "W9", moves: "dd", startedAt: 1_900_000_000_000 };
  const game = {
    ...items["golf:games:0000000000003w"],
    ...facts,
    cursor: 2,
    bookmarks: [],
    turn: 8,
  };
  storage.setItem("golf:games:later", JSON.stringify(game));
  storage.setItem("golf:plays:3", JSON.stringify(groupOf([{ ...facts, score: null }])));
  const next = tab.device.open();
  assert.deepEqual(
    [next.table, next.plays.length, next.state.settings.table],
    ["W9 dd", games + 1, "ocean"],
  );
  assert.equal(next.device.open(`?deal=${tab.code}`).table, table);
});

test("a migration that is cut short is taken up again", () => {
  const device = new Device({ "golf:plays:1": groupOf(exportOf(1200).results) });
  device.disk.isSlow = true;
  const tab = device.open();
  const { write } = tab.database;
  let writes = 0;
  tab.database.write = (...given) => writes++ < 2 && write(...given);
  device.disk.isSlow = false;
  device.disk.run();
  assert.ok(device.disk.rows.size > 500 && device.disk.rows.size < 1200);
  assert.equal(device.open().reload().plays.length, 1200);
});

test("a reset erases the earlier copy too, and no rescue brings the record back", async () => {
  const device = new Device(sample("storage-4"));
  device.storage.setItem("golf:plays:9", JSON.stringify(groupOf(exportOf(3).results)).slice(1));
  device.open().act.resetRecord();
  const { results, aside } = await device.open().export();
  assert.deepEqual([{ ...device.storage }, results, aside], [{}, [], []]);
});

test("an earlier record keeps the figures that it showed, and its friend's game", () => {
  const tab = new Device(sample("storage-4")).open();
  const givenUp = tab.plays.flatMap(({ deal, givenUp }) => (givenUp ? deal : []));
  assert.deepEqual([givenUp, tab.plays.at(-1).friends], [["W4", "W459774"], [{ moves: WIN }]]);
});
