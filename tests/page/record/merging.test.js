import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { dayIn } from "#page/record/days.js";
import { isCleanWin, mergePlays, solvedIn } from "#page/record/play.js";
import { NO_PLAYS, withPlays } from "#page/record/record.js";
import { roundsOf } from "#page/record/rounds.js";

const few = (...values) => fc.constantFrom(...values);
// Few values for each field, so that copies of one play meet, and tie on all but one.
const play = fc
  .record(
    {
      id: few("a", "b"),
      deal: few("W2", "W2", "W3"),
      moves: few("d", "dd", "3", "34d"),
      givenUp: few(undefined, true),
      friends: few(undefined, [{ moves: "d" }], [{ moves: "d", against: "3" }]),
      sent: few(undefined, ["d"], ["3"]),
      score: few(null, null, -7, 0, 5),
      assisted: fc.boolean(),
      undos: few(0, 1),
      against: few(undefined, "chain", "pro"),
      startedAt: few(0, 1),
      order: few(0, 1),
      updatedAt: few(1, 2),
      daily: few(undefined, ...[true, false].map((late) => ({ date: "2027-01-31", late }))),
      round: few(undefined, ...["", "W1"].map((code) => ({ id: "r", code, hole: 1 }))),
    },
    { noNullPrototype: true },
  )
  .map((one) => (one.score === null ? one : { ...one, givenUp: undefined }));
const skill = (accuracy) => ({ accuracy, mistakes: [] });
const findings = fc.record(
  {
    skill: few(skill(40), skill(null)),
    solved: few([0], [1], [0, 2]),
    caddie: few(0, -3),
    rivals: few({ chain: 2 }, { chain: 3, pro: -1 }, { leftmost: 9 }),
    streak: few(1, 2),
  },
  { requiredKeys: [], noNullPrototype: true },
);
// Copies of one finish, which differ only in their findings, must be likely too.
const finish = (assisted) => ({
  id: "a",
  deal: "W2",
  moves: "ddd",
  score: 5,
  assisted,
  undos: 0,
  startedAt: 0,
  order: 0,
  updatedAt: 1,
  daily: undefined,
  round: undefined,
});
const judged = fc
  .tuple(fc.boolean(), findings)
  .map(([helped, more]) => ({ ...finish(helped), ...more }));
const records = fc
  .array(fc.oneof(play, judged), { maxLength: 6 })
  .map((plays) => withPlays(NO_PLAYS, plays));
const merge = (a, b) => withPlays(a, b.flat());
/** As stored, and whichever batches its plays are in. */
const plain = (record) =>
  JSON.parse(
    JSON.stringify(record.flat().sort((a, b) => (a.id + a.deal < b.id + b.deal ? -1 : 1))),
  );
const assertSame = (a, b) => assert.deepEqual(plain(a), plain(b));
const seeded = { seed: 1, numRuns: 1000 };

test("merging is commutative", () => {
  const holds = (a, b) => assertSame(merge(a, b), merge(b, a));
  fc.assert(fc.property(records, records, holds), seeded);
});

test("merging is associative", () => {
  const holds = (a, b, c) => assertSame(merge(merge(a, b), c), merge(a, merge(b, c)));
  fc.assert(fc.property(records, records, records, holds), seeded);
});

test("merging is idempotent", () => {
  function holds(a, b) {
    const both = merge(a, b);
    assert.equal(merge(a, a), a);
    assert.equal(merge(both, b), both);
  }
  fc.assert(fc.property(records, records, holds), seeded);
});

test("days and scorecards don't depend on the order of merging", () => {
  const daysOf = (record) => dayIn(record, "W2027-01-31") ?? null;
  const text = (value) => JSON.parse(JSON.stringify(value));
  function holds(a, b) {
    for (const derive of [
      daysOf,
      (record) => [...roundsOf(record).values()].map(({ holes }) => holes),
    ]) {
      assert.deepEqual(text(derive(merge(a, b))), text(derive(merge(b, a))));
    }
  }
  fc.assert(fc.property(records, records, holds), { seed: 1 });
});

test("a copy keeps the best finish, with the help taken up to it", () => {
  const copy = (score, assisted, updatedAt) => ({ ...finish(assisted), score, updatedAt });
  for (const [kept, other] of [
    [copy(5, false, 1), copy(null, true, 2)],
    [copy(5, false, 1), copy(5, true, 2)],
    [copy(-7, true, 2), copy(5, false, 1)],
    [copy(-7, true, 2), copy(-2, false, 1)],
    [copy(-7, true, 1), copy(5, true, 2)],
  ]) {
    const { score, assisted } = mergePlays(other, kept);
    assert.deepEqual([score, assisted], [kept.score, kept.assisted]);
  }
});

test("a better finish starts without a review, and keeps all that was earned", () => {
  const earned = { score: -2, moves: "123d", skill: skill(40), solved: [2], caddie: -3, streak: 4 };
  const merged = mergePlays({ ...finish(false), ...earned }, { ...finish(true), score: -7 });
  const { score, chain, caddie, streak } = merged;
  assert.deepEqual([score, merged.skill, chain, caddie, streak], [-7, undefined, 3, -3, 4]);
  assert.deepEqual([isCleanWin(merged), solvedIn(merged)], [true, ["12"]]);
});
