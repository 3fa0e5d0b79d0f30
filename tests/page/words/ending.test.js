import assert from "node:assert/strict";
import test from "node:test";
import { againstCaddie, inCards, matchInWords } from "#page/words/ending.js";
import "../engine.js";

test("a score is told as the cards that it counts", () => {
  assert.deepEqual(
    [-7, -1, 0, 1, 3].map((score) => inCards("you", score)),
    ["7 cards to spare", "1 card to spare", "No cards to spare", "1 card left", "3 cards left"],
  );
  assert.equal(inCards("friend", -1), "Your friend had 1 card to spare.");
});

for (const [score, caddies, sentence] of [
  [-7, -1, "You beat the caddie, who had 1 card to spare."],
  [0, 3, "You beat the caddie, who had 3 cards left."],
  [2, 2, "You tied with the caddie."],
  [3, -2, "The caddie did better: it won with 2 cards to spare."],
  [3, 1, "The caddie did better, with 1 card left."],
]) {
  test(`${score} against the caddie's ${caddies}`, () => {
    assert.equal(againstCaddie(score, caddies), sentence);
  });
}

test("a round's match is told while it lasts, and when it is over", () => {
  assert.deepEqual(
    [9, 10].flatMap((next) => [4, 0, -4].map((lead) => matchInWords({ next }, lead))),
    [
      "You lead the caddie by 4 in this round.",
      "You are tied with the caddie in this round.",
      "The caddie leads by 4 in this round.",
      "You beat the caddie by 4.",
      "You tied with the caddie.",
      "The caddie beat you by 4.",
    ],
  );
});
