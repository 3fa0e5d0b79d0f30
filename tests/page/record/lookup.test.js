import assert from "node:assert/strict";
import test from "node:test";
import { indexedBy } from "#page/record/record.js";

test("plays are found by tag in every batch, however many tags have been asked for", () => {
  const plays = Array.from({ length: 90 }, (_, n) => ({ id: `p${n}`, deal: `W${n % 30}` }));
  const record = [plays.slice(0, 50), plays.slice(50)];
  const withDeal = indexedBy(({ deal }) => deal);
  for (let turn = 0; turn < 60; turn++) {
    const n = turn % 30;
    assert.deepEqual(withDeal(record, `W${n}`), [plays[n], plays[n + 30], plays[n + 60]]);
    assert.deepEqual(withDeal(record, "W30"), []);
  }
});
