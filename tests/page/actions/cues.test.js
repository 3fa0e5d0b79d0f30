import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "../device.js";
import { WIN } from "../fixtures.js";

test("each move's cue counts the chain, and marks a long one, a cleared column and the win", () => {
  const tab = visit();
  const cues = [...WIN].map((move) => tab.play(move).state.cue);
  const where = (name) => cues.flatMap((cue, i) => (cue[name] ? i : []));
  assert.deepEqual(
    cues.slice(0, 13).map(({ chain }) => chain),
    [1, 0, 1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0],
  );
  assert.deepEqual(where("milestone"), [8, 17, 23, 30, 36]);
  assert.deepEqual(cues.flatMap(({ emptied }) => emptied || []).sort(), [..."1234567"]);
  assert.deepEqual(where("won"), [WIN.length - 1]);
});

for (const [name, losses, line, best] of [
  ["beats three finishes", 3, WIN, true],
  ["has too few finishes to beat", 2, WIN, false],
  ["took help", 3, `du${WIN}`, false],
]) {
  test(`a game that ${name} is ${best ? "a" : "no"} personal best`, () => {
    const tab = visit();
    for (let n = 0; n < losses; n++) tab.type(`W${n + 3}`).lose();
    assert.equal(tab.type("W2").play(line).state.cue.best, best);
    assert.equal(tab.type("W9").lose().state.cue.best, false);
  });
}
