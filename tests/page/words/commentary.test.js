import assert from "node:assert/strict";
import test from "node:test";
import { commentOn, verdictOn } from "#page/words/commentary.js";
import { percent } from "#page/words/phrases.js";
import { W2 } from "../fixtures.js";

const LOSS = "dddddddddddddddd7644177";

const step = (move, more) => ({
  move,
  best: move,
  odds: 0.61,
  cost: 0,
  luck: 0,
  exact: true,
  ...more,
});
const comment = (move) => commentOn(W2, { moves: [move] }, 0);

test("a mistake names both cards and both chances", () => {
  assert.equal(
    comment(step("3", { best: "5", cost: 0.18, mistake: true })),
    "Playing the A♣ instead of the A♥ cut your chance from 61% to 43%.",
  );
});

test("a difference within the estimate's error is no mistake", () => {
  const close = step("3", { best: "5", cost: 0.01, exact: false });
  assert.equal(comment(close), "Playing the A♣ was close to the best: about 60%.");
});

test("a draw's luck is told apart from the choice", () => {
  assert.equal(
    comment(step("d", { luck: -0.2, fortune: -1 })),
    "Drawing kept your chance at 61%. The 3♠ was unlucky: down to 41%.",
  );
});

test("the engine's verdict leads, and the accounts follow", () => {
  const moves = [...LOSS].map((move) => step(move));
  assert.match(
    verdictOn({ moves, final_odds: 0, verdict: "bad_luck" }),
    /^You played well, and lost to the cards.*Luck: −61%/,
  );
});

test("mistakes are counted", () => {
  const moves = [step("3", { mistake: true }), step("d"), step("d", { mistake: true })];
  assert.match(verdictOn({ moves, final_odds: 0, verdict: "mistakes" }), /^2 mistakes\./);
});

test("only certainties read as 0% and 100%", () => {
  assert.deepEqual([0, 0.001, 0.999, 1].map(percent), ["0%", "<1%", ">99%", "100%"]);
});
