/** What each release stored must open in every later one. */

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { dealOf } from "#page/game/deals.js";
import { positionOf } from "#page/game/game.js";
import { positionAfter, ranksIn, takes } from "#page/game/position.js";
import { allRounds, gamesOf } from "#page/state/games.js";
import { Device, visit } from "../device.js";
import { bestLine } from "../engine.js";
import { runs, sample, WIN } from "../fixtures.js";
import { starsIn } from "../tour.js";

const holding = (items) => new Device(items);

/** Before version 3, a switch stood in the place of the choice of deals. Later versions added the rest. */
const upToDate = ({ winnableOnly, ...rest }) => ({
  deals: winnableOnly ? "winnable" : "any",
  ...{ sound: true, vibration: true, table: "green", back: "dimples" },
  ...{
    markSnags: false,
    stockRanks: true,
    grading: true,
    rival: "nearest",
    language: "",
    textSize: "normal",
  },
  ...rest,
});

async function importing(file) {
  const tab = visit("");
  await tab.import(file);
  tab.act.answerSettings(true);
  return tab;
}

for (const [source, open] of Object.entries({
  storage: () => holding(sample("storage-1")).open(),
  export: () => importing(sample("export-1")),
})) {
  test(`version 1's ${source} opens whole`, async () => {
    const old = sample("export-1");
    const tab = (await open()).reload();
    const file = await tab.export();
    const shown = ({ deal, moves, score, undos, startedAt, daily }) => [
      deal,
      moves,
      score,
      undos,
      startedAt,
      daily,
    ];
    assert.deepEqual(file.results.map(shown), old.results.map(shown));
    assert.deepEqual(
      file.results.map(({ assisted }) => assisted),
      old.results.map(({ undos, helps }) => undos + helps > 0),
    );
    assert.deepEqual(
      [file.settings, file.aside, tab.state.warning],
      [upToDate(old.settings), old.aside, null],
    );
    for (const { deal, moves, cursor, bookmark } of [...old.games, ...old.shelf]) {
      const game = gamesOf(tab.state).find((one) => one.deal.deal === deal.deal);
      const { rules, ...cards } = game.deal;
      const follows = ranksIn(rules).map((rank) => [rank, [...takes(rules, rank)]]);
      const dealt = { ...cards, par: rules.par, follows: Object.fromEntries(follows) };
      assert.deepEqual(
        [dealt, game.moves, game.cursor, game.bookmarks[0]],
        [deal, moves, cursor, bookmark],
      );
    }
    const [{ code, holes }] = allRounds(tab.state);
    assert.deepEqual(
      [code, holes],
      [
        "W12345",
        [
          {
            number: 1,
            score: 3,
            mulligans: 1,
            assisted: true,
            deal: "W265020165",
            rivals: {},
          },
        ],
      ],
    );
    assert.equal(tab.table, "W179904854 dd");
    tab.device.setClock("2026-12-26");
    assert.equal(tab.streak, 1);
    tab.act.freePlay();
    assert.deepEqual([tab.play("d").table, tab.plays.length], ["W4 dd", 6]);
  });
}

test("once version 1's storage is migrated, its export adds nothing", async () => {
  const tab = holding({ ...sample("storage-1"), "golf:reserve:wrap:any": {} }).open();
  assert.equal(await tab.import(sample("export-1")), "There are no new results or games in it.");
  assert.equal(tab.state.warning, null);
});

test("version 1's storage opens where nothing can be written", () => {
  const device = holding(sample("storage-1"));
  device.disk.trouble = "blocked";
  const tab = device.open();
  assert.deepEqual([tab.plays.length, tab.state.fault], [6, "failed"]);
});

test("one day, played on two devices under version 1, stays two plays", async () => {
  const [lost, won] = [sample("export-1"), sample("export-1")];
  const day = won.results.find(({ daily }) => daily);
  const moves = await bestLine(day.deal);
  const score = -positionAfter(dealOf(day.deal), moves).stock.length;
  Object.assign(day, {
    moves,
    score,
    startedAt: day.startedAt - 9e5,
    updatedAt: day.updatedAt - 9e5,
  });
  const tab = await importing({ ...won, games: [] });
  await tab.import(lost);
  assert.deepEqual(
    tab.plays.flatMap((play) => (play.daily ? play.score : [])),
    [score, 15],
  );
  assert.equal((await tab.daily("2026-12-25")).table, `${day.deal} ${moves}`);
});

test("a version 1 round keeps the holes that a reset erased, or is listed without its code", () => {
  const without = (start) =>
    holding(
      Object.fromEntries(
        Object.entries(sample("storage-1")).filter(([key]) => !key.startsWith(start)),
      ),
    );
  for (const [start, code] of [
    ["golf:result:", "W12345"],
    ["golf:game:round", ""],
  ]) {
    const [round] = allRounds(without(start).open().reload().state);
    assert.deepEqual([round.code, round.holes.map(({ score }) => score)], [code, [3]]);
  }
});

/** Version 5 has tries at puzzles, more facts on a play, and none of a play's `order` on a game. */
function asBefore({ version: _, games, results, tries = [], stamps = [], ...rest }) {
  const plays = results.map(({ givenUp, streak, friends, ...play }) => play);
  return { ...rest, tries, stamps, games: games.map(({ order, ...game }) => game), results: plays };
}

const lines = (games) =>
  games.flatMap(({ deal, moves, cursor, bookmarks, rival }) =>
    moves ? [[deal, moves, cursor, bookmarks, rival]] : [],
  );

for (const version of [2, 3, 4]) {
  test(`version ${version}'s storage and export open whole`, async () => {
    const old = sample(`export-${version}`);
    const file = asBefore({ ...old, settings: upToDate(old.settings) });
    const stored = await holding(sample(`storage-${version}`))
      .open()
      .reload()
      .export();
    assert.deepEqual(asBefore(stored), file);
    const { games, ...rest } = asBefore(await (await importing(old)).reload().export());
    assert.deepEqual({ ...rest, games: file.games }, file);
    assert.deepEqual(lines(games), lines(file.games));
  });
}

function holdingRows(rows) {
  const device = new Device();
  for (const row of rows) device.disk.rows.set(row.key, row);
  return device;
}

test("version 5's rows and export open whole", async () => {
  const old = sample("export-5");
  const file = { ...old, settings: upToDate(old.settings), tries: [], stamps: [] };
  assert.deepEqual(await holdingRows(sample("storage-5")).open().export(), file);
  const { games, ...rest } = await (await importing(old)).reload().export();
  assert.deepEqual({ ...rest, games: file.games }, file);
  assert.deepEqual(lines(games), lines(file.games));
});

test("version 5's stamps give the same stars, from their rows and from an export", async () => {
  const { rows } = sample("stamps-5");
  const stamps = rows.map(({ value }) => value);
  const imported = await importing({ ...sample("export-5"), stamps });
  for (const tab of [holdingRows(rows).open(), imported.reload()]) {
    assert.deepEqual(starsIn(tab, { id: stamps[0].course }), ["drills", "match", "rules"]);
  }
});

test("version 5's tries at puzzles open whole, from their rows and from an export", async () => {
  const { rows, tries } = sample("tries-5");
  const imported = await importing({ ...sample("export-5"), tries });
  for (const tab of [holdingRows(rows).open(), imported.reload()]) {
    assert.deepEqual((await tab.export()).tries, tries);
  }
});

test("the changes that a closing page left under version 5 are taken in", () => {
  const tab = holding(sample("unsaved-5")).open();
  assert.deepEqual([tab.table, tab.counts], [`W2 ${WIN}`, [1, 1, 0]]);
});

test("the switch for winnable deals becomes that choice, and an unknown choice is refused", async () => {
  const device = holding({ "golf:settings": { version: 1, winnableOnly: true } });
  assert.equal(device.open().state.settings.deals, "winnable");
  const file = { ...sample("export-3"), settings: { deals: "brutal" } };
  assert.match(await visit().import(file), /settings.deals” is missing or wrong/);
});

/** `original` with one value, at any depth, replaced or removed. */
const mutations = (original) =>
  fc
    .tuple(
      fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
      fc.oneof(
        fc.jsonValue({ maxDepth: 1 }),
        fc.nat(60),
        fc.constantFrom(undefined, "round", "3d"),
      ),
    )
    .map(([path, value]) => {
      const copy = structuredClone(original);
      let [parent, key] = [{ copy }, "copy"];
      for (const pick of path) {
        const keys = typeof parent[key] === "object" ? Object.keys(parent[key] ?? {}) : [];
        if (keys.length) [parent, key] = [parent[key], keys[pick % keys.length]];
      }
      parent[key] = value;
      return JSON.parse(JSON.stringify(copy));
    });

for (const version of [1, 2, 3, 4, 5]) {
  const seeded = { seed: version, numRuns: runs(30, 1000) };

  test(`a mutated version ${version} export is imported soundly, or refused with nothing changed`, async () => {
    const sound = fc.asyncProperty(mutations(sample(`export-${version}`)), async (mutated) => {
      const tab = visit();
      const before = tab.device.stored;
      if (/wasn’t imported/.test(await tab.import(mutated)))
        assert.deepEqual(tab.device.stored, before);
      assert.equal(tab.reload().state.warning, null);
    });
    await fc.assert(sound, seeded);
  });

  test(`mutated version ${version} storage opens, or is kept aside with a message`, () => {
    const sound = fc.property(mutations(sample(`storage-${version}`)), (items) => {
      const isRow = (row) =>
        /^(game|note|play) /.test(row?.key) && Number.isInteger(row.revision ?? 0);
      const device = version < 5 ? holding(items) : holdingRows(items.filter(isRow));
      const { state } = device.open();
      for (const game of gamesOf(state)) assert.equal(positionOf(game).played.length, game.cursor);
      assert.ok(allRounds(state).every(({ holes }) => holes.length <= 9));
      const isNew = ({ key }) => !key.startsWith("settings:1");
      if (state.warning) assert.ok(state.aside.some(isNew));
      else if (version < 5) assert.ok(!state.aside.some(isNew));
      assert.equal(device.open().state.warning, null);
    });
    fc.assert(sound, seeded);
  });
}
