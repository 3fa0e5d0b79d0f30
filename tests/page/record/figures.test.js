import assert from "node:assert/strict";
import test from "node:test";
import { DEFAULT_RULES } from "#page/game/codes.js";
import { dailyStreak, streakToSave } from "#page/record/days.js";
import { withBestStreaks } from "#page/record/figures.js";
import { NO_PLAYS, withPlays } from "#page/record/record.js";
import { figuresOf } from "#page/sheets/summaries.js";

const play = (score, more) => ({
  deal: "W2",
  moves: "d",
  score,
  undos: 0,
  assisted: false,
  ...more,
});
const recordOf = (plays) =>
  withPlays(
    NO_PLAYS,
    plays.map((one, order) => ({ id: `p${order}`, order, ...one })),
  );

test("the figures of a record", () => {
  const record = recordOf([
    play(-2),
    play(0, { assisted: true }),
    play(null, { moves: "123d1234d", givenUp: true }),
    play(8),
    play(-1),
    play(9, { deal: "C2" }),
    play(null, { moves: "" }),
    play(null),
  ]);
  const { plays, ...figures } = figuresOf(withBestStreaks(record), DEFAULT_RULES);
  assert.equal(plays.length, 6);
  assert.deepEqual(figures, {
    games: 6,
    cleanWins: 2,
    assistedWins: 1,
    winShare: 0.6,
    putRight: 0,
    streak: 1,
    bestStreak: 2,
    longestChain: 4,
    scores: [-2, -1, 0, 8].map((score) => ({ score, times: 1 })),
    bestScore: -2,
    bestRound: null,
  });
});

test("only a round with nine scores can be the best", () => {
  const holes = (id, length, score) =>
    Array.from({ length }, (_, i) => play(score, { round: { id, code: "W1", hole: i + 1 } }));
  const record = recordOf([...holes("a", 9, 3), ...holes("b", 8, -5), ...holes("c", 9, 2)]);
  assert.equal(figuresOf(record, DEFAULT_RULES).bestRound, 18);
});

test("the daily streak waits for today, and stops at a gap or a late day", () => {
  const streak = (...plays) => dailyStreak(recordOf(plays), "W", "2028-03-01");
  const day = (date, late = false, score = 9) =>
    play(score, { daily: { date: `2028-${date}`, late } });
  assert.equal(streak(day("02-29"), day("02-28"), day("02-26")), 2);
  assert.equal(streak(day("03-01"), day("02-29", true), day("02-28")), 1);
  assert.equal(streak(day("02-29", false, null), day("02-28")), 2);
  assert.equal(streakToSave(recordOf([day("02-28"), day("02-27")]), "W", "2028-03-01"), 2);
});
