import assert from "node:assert/strict";
import test from "node:test";
import * as games from "#page/game/game.js";
import { W2 } from "../fixtures.js";

const { atBookmark, isStarted, mergeGames, moved, movesMade, restarted, rewound, undone } = games;
const after = (moves, game = games.newGame(W2, "a")) => [...moves].reduce(moved, game);

test("repeating an undone move keeps the rest to redo, and another move drops it", () => {
  const back = undone(undone(after("3dd")));
  assert.deepEqual([after("d", back).moves, after("d", back).cursor], ["3dd", 2]);
  assert.equal(after("5", undone(back)).moves, "5");
});

test("a game counts from its first move, whatever is taken back", () => {
  assert.equal(isStarted({ ...after(""), assisted: true }), false);
  assert.equal(isStarted(undone(after("d"))), true);
  assert.equal(isStarted(restarted(after("d"))), true);
});

test("a restart or a rewind returns to where it left from, redo included", () => {
  const game = undone(after("3ddd"));
  for (const left of [restarted(game), rewound(game, 1)]) {
    const back = atBookmark(left, 0);
    assert.deepEqual([back.moves, movesMade(back), back.bookmarks], ["3ddd", "3dd", []]);
  }
});

test("returning to a bookmark keeps the line played since", () => {
  const back = atBookmark(after("5d", restarted(after("3d"))), 0);
  assert.deepEqual([back.moves, atBookmark(back, 0).moves], ["3d", "5d"]);
});

test("of two copies the later is played on, and a line that parted from it is bookmarked", () => {
  const [mine, later] = [after("3d"), (moves) => ({ ...after(moves), updatedAt: 1 })];
  assert.deepEqual(mergeGames(mine, later("3dd")), later("3dd"));
  assert.equal(mergeGames(later("5"), mine).moves, "5");
  const parted = mergeGames(mine, later("5"));
  assert.deepEqual([parted.moves, atBookmark(parted, 0).moves], ["5", "3d"]);
});
