import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { dealOf } from "#page/game/deals.js";
import { GolfError } from "#page/game/errors.js";
import * as positions from "#page/game/position.js";
import { W2, WIN } from "../fixtures.js";

const { legalMoves, longestChain, outcome, playable, positionAfter, scoreOf } = positions;
const DEALS = [W2, dealOf("C40000"), dealOf("S7")];

const lines = fc
  .tuple(fc.constantFrom(...DEALS), fc.array(fc.nat(), { maxLength: 51, size: "max" }))
  .map(([deal, picks]) => {
    let moves = "";
    for (const pick of picks) {
      const legal = legalMoves(positionAfter(deal, moves));
      moves += legal[pick % legal.length] ?? "";
    }
    return { deal, moves, position: positionAfter(deal, moves) };
  });

test("a win ends the game, and scores the unused stock", () => {
  const end = positionAfter(W2, WIN);
  assert.deepEqual([outcome(end), scoreOf(end), legalMoves(end)], ["won", -7, []]);
  assert.equal(scoreOf({ ...end, stock: [] }), 0);
});

test("an illegal move is named", () => {
  assert.throws(() => positionAfter(W2, "d1"), new GolfError("Move 2 is against the rules."));
  assert.throws(() => positionAfter(W2, "d".repeat(17)), /Move 17/);
});

test("no card is ever lost or doubled", () => {
  const whole = fc.property(lines, ({ position: { columns, foundation, played, stock } }) => {
    const cards = [...columns.flat(), foundation, ...played, ...stock];
    assert.deepEqual([cards.length, new Set(cards).size], [52, 52]);
  });
  fc.assert(whole, { seed: 1 });
});

test("the longest chain agrees with trying every line, and needs no stock", () => {
  const longest = (deal, moves) =>
    Math.max(0, ...playable(positionAfter(deal, moves)).map((m) => 1 + longest(deal, moves + m)));
  const agrees = fc.property(lines, ({ deal, moves, position: { stock: _, ...view } }) => {
    const { move, length } = longestChain(view);
    assert.equal(length, longest(deal, moves));
    assert.equal(length, move === "d" ? 0 : 1 + longest(deal, moves + move));
  });
  fc.assert(agrees, { seed: 1 });
});

test("of equal chains, the one from the taller column is taken", () => {
  const columns = [["3C"], ["9H", "9D", "3D"], ["9C", "3H"], [], [], [], []];
  assert.equal(longestChain({ columns, foundation: "2S", rules: W2.rules }).move, "2");
});
