/** Tries at puzzles: what is kept of them, how they merge, and the level that follows. */

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { keepPuzzle } from "#page/actions/findings.js";
import { playOf } from "#page/record/play.js";
import { firstTries, levelAfter, withTries } from "#page/record/puzzles.js";
import { solvedByLevel } from "#page/sheets/summaries.js";
import { nextMined } from "#page/state/ahead.js";
import { Device, visit } from "../device.js";
import { exportOf, LOSS, runs, sample, triesOf } from "../fixtures.js";

const [A, B] = ["W5", "W6"].map((code) => ({ code, moves: "d", level: "easy" }));

function attempt(tab, puzzle, ...rights) {
  for (const right of rights) tab.act.takeOffer((state) => keepPuzzle(state, puzzle, right));
  return tab;
}

const kept = ({ state }) => state.tries.map(({ deal, right }) => `${deal} ${right}`);
const solved = ({ state }) => solvedByLevel(state.tries, "W").map(({ count }) => count);

test("the level rises after three first tries that are right, and falls after two that are wrong", () => {
  for (const [marks, level] of Object.entries({
    "": "easy",
    "++": "easy",
    "++-++": "easy",
    "----+++": "medium",
    "+++++": "medium",
    "+++-+-": "medium",
    "+++--": "easy",
    "++++++": "hard",
    "++++++++++++--": "medium",
    "++++++---": "medium",
    "++++++----": "easy",
  })) {
    assert.equal(levelAfter(triesOf(marks)), level, marks);
  }
});

test("puzzles are mined at the player's level", () => {
  const state = { seeds: { puzzle: 7 }, tries: triesOf("+++") };
  assert.equal(nextMined(state, { letter: "W" }).given[2], "medium");
});

test("tries merge alike in any order, however often, and nothing solved is lost", () => {
  const tries = fc.array(
    fc.record(
      {
        deal: fc.constantFrom("W5", "W6", "W7", "W8"),
        moves: fc.constantFrom("d", "dd"),
        level: fc.constantFrom("easy", "hard"),
        order: fc.nat(4),
        right: fc.boolean(),
      },
      { noNullPrototype: true },
    ),
  );
  const total = (list) => solvedByLevel(list, "W").reduce((sum, { count }) => sum + count, 0);
  const union = fc.property(tries, tries, tries, (a, b, c) => {
    const all = [a, b, c].reduce(withTries, []);
    assert.deepEqual([c, a, b.toReversed(), a].reduce(withTries, []), all);
    assert.equal(withTries(all, structuredClone(b)), all);
    assert.ok(total(all) >= total(withTries([], a)));
  });
  fc.assert(union, { seed: 1, numRuns: runs(100, 5000) });
});

test("only a puzzle's first try and first solve are kept, so a second look never raises the level", () => {
  const tab = attempt(attempt(visit(), A, false, false).reload(), A, true, false, true);
  attempt(tab, B, true, false, true);
  assert.deepEqual(kept(tab.reload()), ["W5 false", "W5 true", "W6 true"]);
  assert.deepEqual(
    firstTries(tab.state.tries).map(({ right }) => right),
    [false, true],
  );
  assert.deepEqual(solved(tab), [2, 0, 0]);
});

test("a clock that is put back can't turn a later solve into the first try", () => {
  const tab = attempt(visit(), A, false);
  tab.device.setClock("2020-01-01");
  assert.deepEqual(kept(attempt(tab, A, true).reload()), ["W5 false", "W5 true"]);
});

test("the player's own mistakes leave no try, even when a link gives them a level", () => {
  const { state } = visit().play(LOSS);
  const skill = { accuracy: 0, mistakes: [{ at: 3, kind: "drew_early", cost: 30, puzzle: true }] };
  const reviewed = { ...state, record: [[{ ...playOf(state.game), skill }]] };
  for (const puzzle of [
    { ...A, level: "own" },
    { ...A, level: undefined },
    { code: "W2", moves: "ddd", level: "easy" },
  ]) {
    assert.equal(keepPuzzle(reviewed, puzzle, true), reviewed);
  }
});

test("two tabs keep each other's tries, and a stale one can't make a miss a first-try solve", () => {
  const first = visit();
  const stale = Object.assign(first.device.open(), { isDeaf: true });
  attempt(first, A, false);
  attempt(attempt(stale, A, true), B, false);
  first.database.deliver();
  stale.refresh();
  for (const tab of [first, stale, first.reload()]) {
    assert.deepEqual(kept(tab), ["W5 false", "W5 true", "W6 false"]);
  }
});

test("a try outlives a page that closes at once, and storage that was full for a while", () => {
  const tab = visit();
  tab.device.disk.trouble = "full";
  attempt(tab, A, true);
  tab.device.disk.trouble = null;
  tab.play("d");
  tab.device.disk.isSlow = true;
  attempt(tab, B, true).close();
  tab.device.disk.isSlow = false;
  assert.deepEqual(kept(tab.device.open()), ["W5 true", "W6 true"]);
});

test("a reset erases the tries in every tab, and a stale tab doesn't bring them back", () => {
  const tab = attempt(visit(), A, true);
  const [awake, stale] = [tab.device.open(), Object.assign(tab.device.open(), { isDeaf: true })];
  tab.act.resetRecord();
  awake.database.deliver();
  attempt(stale, B, true);
  for (const each of [tab, awake, stale, tab.reload()]) assert.deepEqual(kept(each), []);
  assert.deepEqual(kept(attempt(tab, A, false).reload()), ["W5 false"]);
});

test("tries travel by file and by link, and a second import adds nothing", async () => {
  const home = attempt(attempt(visit(), A, false, true), B, false);
  const [file, away] = [await home.export(), attempt(visit(), B, true)];
  assert.equal(await away.import(file), "Imported your results in 2 puzzles.");
  assert.equal(await away.import(file), "There are no new results or games in it.");
  away.act.sendRecord();
  home.act.enterLink((await away.idle()).device.clipboard);
  assert.deepEqual((await home.idle()).reload().state.tries, away.reload().state.tries);
  assert.deepEqual(solved(home), [2, 0, 0]);
});

test("an import with a bad try says which, and changes nothing", async () => {
  const [good, other] = triesOf("++");
  for (const [tries, cause] of [
    [[good, { ...other, level: "own" }], /tries\[1\].level” is missing or wrong/],
    [[good, { ...other, right: 1 }], /tries\[1\].right” is missing or wrong/],
    [[good, { ...other, deal: "W2", moves: "11" }], /Its puzzle from deal W2 fails when replayed/],
    [{}, /tries” is missing or wrong/],
  ]) {
    const tab = visit();
    const before = tab.device.stored;
    assert.match(await tab.import({ ...sample("export-5"), tries }), cause);
    assert.deepEqual([tab.device.stored, tab.state.tries], [before, []]);
  }
});

for (const spoil of [{ level: 7 }, { moves: "1".repeat(9) }]) {
  test(`a stored try with ${JSON.stringify(spoil)} costs only itself, and is exported aside`, async () => {
    const tab = attempt(attempt(visit().play("d"), A, true), B, true);
    const row = [...tab.device.disk.rows.values()].find(({ value }) => value.deal === "W5");
    const text = JSON.stringify(Object.assign(row.value, spoil));
    const file = await tab.reload().export();
    assert.deepEqual(
      [file.tries.map(({ deal }) => deal), file.results.length, file.aside.map((one) => one.text)],
      [["W6"], 1, [text]],
    );
    assert.match(await visit().import(file), /^Imported 1 game in progress. .* 1 puzzle.$/);
  });
}

test("with thousands of tries, all come back, and a move or a try writes only its own rows", async () => {
  const device = new Device();
  await device.open().import({ ...exportOf(3), tries: triesOf("+".repeat(5000)) });
  const [tab, listener] = [device.open("?deal=W2"), device.disk.connect()];
  assert.deepEqual([solved(tab), levelAfter(tab.state.tries)], [[5000, 0, 0], "hard"]);
  const { tries } = tab.state;
  assert.equal(tab.play("5d").state.tries, tries);
  attempt(tab, A, false);
  const written = listener.mail.flatMap(({ rows }) => rows);
  assert.equal(written.filter(({ key }) => key.startsWith("try ")).length, 1);
});
