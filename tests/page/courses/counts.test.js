/** What the page counts for a lesson, against the drills that the kernels decided. */

import assert from "node:assert/strict";
import test from "node:test";
import { COUNTS, gapsIn, readyIn, ruleBetween, snagsIn, strandedIn } from "#page/courses/counts.js";
import { positionIn } from "#page/courses/courses.js";
import { countAfter, howItApplies } from "#page/courses/reasons.js";
import { LABEL } from "#page/game/cards.js";
import { dealOf } from "#page/game/deals.js";
import { COURSES } from "../device.js";

test("snags, gaps, stranded cards and ready ranks are counted as the rules say", () => {
  const table = (code) => ({
    columns: [["7C", "8C", "3D"], ["KS", "AS"], ["3H"], [], [], [], []],
    stock: ["2C", "9C", "QC"],
    follows: dealOf(code).follows,
  });
  const [wrap, classic] = [table("W1"), table("C1")];
  assert.deepEqual(
    [wrap, classic].map((one) => snagsIn(one).flat()),
    [["3D"], ["3D", "AS"]],
  );
  assert.deepEqual(gapsIn(wrap), ["2", "456", "9TJQ"]);
  const inner = (one) => gapsIn({ ...one, columns: [["3D", "5D"]] });
  assert.deepEqual([wrap, classic].map(inner), [["4", "6789TJQKA2"], ["4"]]);
  assert.deepEqual(strandedIn(wrap), [{ cards: ["3D", "3H"], under: ["2", "4"], left: 1 }]);
  assert.deepEqual(readyIn(wrap), ["2"]);
});

test("in every example and drill, its own rule is the first to decide, and for the answer", () => {
  for (const { uses, picture, sets } of COURSES) {
    for (const drill of [picture, ...sets.flatMap(({ drills }) => drills)]) {
      const [better, worse] = [drill.answer, drill.tempting].map((one) => positionIn(drill, one));
      assert.equal(ruleBetween(uses, better, worse), drill.rule, drill.deal);
      const [lower, higher] = [better, worse].map(COUNTS[drill.rule]);
      assert.ok(lower.map((count, i) => count - higher[i]).find(Boolean) < 0, drill.deal);
      assert.notEqual(countAfter(drill, drill.answer), countAfter(drill, drill.tempting));
      assert.ok(howItApplies(drill).match(LABEL), `${drill.deal} names no card`);
      assert.doesNotMatch(howItApplies(drill), /undefined/);
    }
  }
});
