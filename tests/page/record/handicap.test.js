import assert from "node:assert/strict";
import test from "node:test";
import { RIVALS } from "#page/game/constants.js";
import { accuraciesIn, handicapOf, nearestRival, STANDARDS } from "#page/record/handicap.js";

const handicapAt = (accuracy) => handicapOf(Array(20).fill(accuracy));

test("a player as accurate as a rival has its handicap, and meets it", () => {
  for (const name of RIVALS) {
    const { accuracy, handicap } = STANDARDS[name];
    assert.deepEqual([handicapAt(accuracy), nearestRival(handicap)], [handicap, name]);
  }
});

test("more accuracy never raises the handicap, from 0 to 100", () => {
  const handicaps = Array.from({ length: 101 }, (_, accuracy) => handicapAt(accuracy));
  assert.deepEqual(
    handicaps,
    [...handicaps].sort((a, b) => b - a),
  );
  assert.ok(handicaps[0] > STANDARDS.leftmost.handicap);
  assert.deepEqual([...new Set(handicaps.map(nearestRival))], RIVALS);
});

test("it takes three games, and forgets all but the last 20", () => {
  assert.deepEqual([handicapOf([100, 100]), nearestRival(null)], [null, "leftmost"]);
  assert.equal(handicapOf(Array(10).fill(100)), 0);
  assert.equal(handicapOf([0, ...Array(20).fill(100)]), 0);
  assert.ok(handicapOf([0, ...Array(19).fill(100)]) > 0);
});

test("three flattering games move a newcomer up by one rival at most", () => {
  assert.equal(nearestRival(handicapOf([100, 100, 100])), "longest");
});

test("it goes by rated games without help under any rules, whatever their scores", () => {
  const play = (order, accuracy, more) => ({
    id: `p${order}`,
    deal: "W5",
    order,
    skill: { accuracy },
    ...more,
  });
  const record = [
    [play(5, 50, { deal: "S5", score: 20 }), play(2, 99, { assisted: true }), play(3, null)],
    [play(4, 98, { skill: undefined }), play(1, 10, { score: -5 })],
  ];
  assert.deepEqual(accuraciesIn(record), [10, 50]);
});
