import assert from "node:assert/strict";
import test from "node:test";
import { RULES } from "#page/game/constants.js";
import { addDays } from "#page/game/dates.js";
import { STANDARDS } from "#page/record/handicap.js";
import { daysFinished, finishedInWeek, habitOf, trendOf } from "#page/sheets/summaries.js";

const judged = (...mistakes) => ({
  skill: { mistakes: mistakes.map(([rule, cost]) => ({ rule, cost })) },
});
const { leftmost, longest, method } = STANDARDS;
const games = (count, { accuracy }) => Array(count).fill(accuracy);

test("the trend has the handicap after each of the last 20 games, and its change in ten", () => {
  const { handicaps, change } = trendOf([...games(20, longest), ...games(20, method)]);
  assert.deepEqual([handicaps.length, handicaps[19]], [20, method.handicap]);
  assert.deepEqual(
    handicaps,
    [...handicaps].sort((a, b) => b - a),
  );
  assert.equal(change, handicaps[19] - handicaps[9]);
  assert.deepEqual(trendOf(games(3, leftmost)), {
    handicaps: [leftmost.handicap],
    games: 0,
    change: 0,
  });
  assert.deepEqual(trendOf(games(2, method)).handicaps, []);
});

test("a habit is the costliest rule of those broken in three recent games", () => {
  const [first, second] = RULES;
  const disaster = judged([first, 90], [first, 50], [first, 40], [undefined, 99]);
  const slips = Array(3).fill(judged([second, 5]));
  assert.equal(habitOf([disaster]), null);
  assert.equal(habitOf(slips.map((play) => ({ ...play, course: {} }))), null);
  assert.deepEqual(habitOf([disaster, {}, ...slips]), {
    rule: second,
    cost: 15,
    count: 3,
    games: 4,
  });
  assert.equal(habitOf([disaster, disaster, disaster, ...slips]).rule, first);
  assert.equal(habitOf([...slips, ...Array(18).fill(judged())]), null);
});

test("a week or a month counts its finished days, lost and late ones too", () => {
  const play = (date, score, late = false, deal = "W5") => {
    return { id: date, deal, moves: "d", undos: 0, score, daily: { date, late } };
  };
  const record = [
    [
      play("2027-01-31", -2),
      play("2027-02-01", 9),
      play("2027-02-02", 4, true),
      play("2027-02-03", null),
      play("2027-02-04", 0, false, "C5"),
    ],
  ];
  assert.equal(daysFinished(record, "W", "2027-01-31", 7), 3);
  assert.equal(daysFinished(record, "W", "2027-02-01", 28), 2);
});

test("a week that has earned its star keeps it, whichever day the calendar begins on", () => {
  const days = (first, length) => Array.from({ length }, (_, i) => addDays(first, i));
  const starts = ["2027-02-06", "2027-02-07", "2027-02-08"]; // Saturday, Sunday and Monday.
  for (const [played, length] of starts.flatMap((start) => [
    [start, 7],
    [start, 6],
  ])) {
    const plays = days(played, length).map((date) => {
      return { id: date, deal: "W5", moves: "d", undos: 0, score: 3, daily: { date, late: false } };
    });
    const stars = starts.map((start) => finishedInWeek([plays], "W", days(start, 7)) === 7);
    assert.deepEqual(stars, Array(3).fill(length === 7), `${length} days from ${played}`);
  }
});
