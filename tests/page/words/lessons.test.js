import assert from "node:assert/strict";
import test from "node:test";
import { dealOf } from "#page/game/deals.js";
import { positionAfter } from "#page/game/position.js";
import { explanation, tipFor } from "#page/words/lessons.js";
import { engine } from "../engine.js";
import { CASES } from "../fixtures.js";

test("lessons have the same words as in Python", async () => {
  assert.ok(CASES.lessons.length > 10);
  for (const { deal, before, move, reason, text, tip } of CASES.lessons) {
    const lesson = await engine.lesson({}, deal, before, move);
    const position = positionAfter(dealOf(deal), before);
    assert.deepEqual(
      [lesson.reason, explanation(position, lesson), tipFor(lesson)],
      [reason, text, tip],
    );
  }
});
