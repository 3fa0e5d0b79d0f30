import assert from "node:assert/strict";
import test from "node:test";
import { habitOf, trendOf } from "#page/sheets/summaries.js";

const judged = (accuracy, ...mistakes) => ({
  assisted: false,
  skill: { accuracy, mistakes: mistakes.map(([kind, cost]) => ({ kind, cost })) },
});

test("the form is the mean of the last ten games that have an accuracy", () => {
  const plays = [...Array(10).fill(judged(40)), {}, judged(null), ...Array(10).fill(judged(60))];
  const { games, forms, earlier } = trendOf(plays);
  assert.deepEqual([games.length, forms[9], forms[14], forms[19], earlier], [20, 40, 50, 60, 40]);
  assert.equal(trendOf(plays.slice(0, 10)).earlier, null);
});

test("the habit is the kind that has cost most of late, and not the commonest", () => {
  const slips = judged(70, ["wrong_column", 3], ["wrong_column", 4]);
  const plays = [judged(10, ["drew_early", 99]), ...Array(18).fill(judged(100)), slips];
  assert.equal(habitOf(plays).kind, "drew_early");
  assert.deepEqual(habitOf([...plays, judged(50, ["played_on", 30])]), {
    kind: "played_on",
    times: 1,
    cost: 30,
    games: 20,
  });
  assert.equal(habitOf([judged(100), {}]), null);
});
