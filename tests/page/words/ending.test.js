import assert from "node:assert/strict";
import test from "node:test";
import { inCards } from "#page/words/ending.js";
import { againstRival, matchInWords } from "#page/words/rivals.js";
import "../engine.js";

test("a score is told as the cards that it counts", () => {
  assert.deepEqual(
    [-7, -1, 0, 1, 3].map((score) => inCards("you", score)),
    ["7 cards to spare", "1 card to spare", "No cards to spare", "1 card left", "3 cards left"],
  );
  assert.equal(inCards("friend", -1), "Your friend had 1 card to spare.");
});

for (const [score, theirs, sentence] of [
  [-7, -1, "You beat the Pro, who had 1 card to spare."],
  [0, 3, "You beat the Pro, who had 3 cards left."],
  [2, 2, "You tied with the Pro."],
  [3, -2, "The Pro did better, and won with 2 cards to spare."],
  [3, 1, "The Pro did better, with 1 card left."],
]) {
  test(`${score} against the Pro's ${theirs}`, () => {
    assert.equal(againstRival("pro", theirs, score), sentence);
  });
}

test("a round's match is told while it lasts, and when it is over", () => {
  assert.deepEqual(
    [false, true].flatMap((isOver) =>
      [4, 0, -4].map((lead) => matchInWords({ isOver }, "pro", lead)),
    ),
    [
      "You lead the Pro by 4 in this round.",
      "You are tied with the Pro in this round.",
      "The Pro leads by 4 in this round.",
      "You beat the Pro by 4.",
      "You tied with the Pro.",
      "The Pro beat you by 4.",
    ],
  );
});
