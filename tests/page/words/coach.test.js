import assert from "node:assert/strict";
import test from "node:test";
import { positionAfter } from "#page/game/position.js";
import { words } from "#page/language/catalogue.js";
import { percent } from "#page/language/formats.js";
import { holdingBack, remarksOn, wordOn } from "#page/words/coach.js";
import "../engine.js";
import { W2 } from "../fixtures.js";

const turn = (grade, played, better = played) => ({
  grade,
  fault: !["forced", "best", "good"].includes(grade),
  odds: { played, better },
});

test("a draw's luck is told if it changed the chance shown, and a fault gets no kind word", () => {
  const turns = [turn("forced", 0.61), turn("error", 0.2, 0.41), turn("best", 0.201)];
  const review = { turns, finalOdds: 0 };
  const luck = (before, after) => words("turn.draw", { card: "3♠", before, after });
  assert.deepEqual(
    [0, 1, 2].map((i) => remarksOn(review, i, "3S")),
    [
      `${words("turn.forced")} ${luck("61%", "41%")}`,
      "",
      `${words("turn.best")} ${luck("20%", "0%")}`,
    ],
  );
  assert.equal(remarksOn(review, 2, ""), words("turn.best"));
});

test("only the best chain is called right, and a settled game is judged by its score", () => {
  assert.deepEqual(
    ["best", "good", "strokes", "slip"].map((grade) => wordOn({ tried: turn(grade, 0.2, 0.25) })),
    ["right", "close", "wrong_score", "wrong"].map((key) =>
      words(`puzzle.${key}`, { lower: "20%", higher: "25%" }),
    ),
  );
});

test("a game being watched points out the cards that a draw keeps back", () => {
  const [opening, stuck] = ["", "3"].map((moves) => positionAfter(W2, moves));
  assert.deepEqual(
    [holdingBack(opening, "d"), holdingBack(opening, "3"), holdingBack(stuck, "d")],
    [words("watch.holding", { cards: "A♣ and A♥" }), "", ""],
  );
});

test("only certainties read as 0% and 100%", () => {
  assert.deepEqual([0, 0.001, 0.999, 1].map(percent), ["0%", "<1%", ">99%", "100%"]);
});
