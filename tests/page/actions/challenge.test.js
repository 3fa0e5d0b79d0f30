import assert from "node:assert/strict";
import test from "node:test";
import { headlineFor, partingInWords } from "#page/words/ending.js";
import { TODAY, visit } from "../device.js";
import { LOSS, leftmostLine, W2, WIN } from "../fixtures.js";

async function sent(tab, action) {
  tab.act[action]();
  return (await tab.idle()).device.clipboard;
}

test("a challenge carries the moves, and the friend is told only the score", async () => {
  const text = await sent(visit().play(WIN), "challenge");
  const query = `?deal=W2&beat=${WIN}`;
  assert.equal(
    text,
    `I scored −7 at Golf Solitaire. Your turn: the lower score wins.\nhttps://golf.example/${query}`,
  );
  const friend = visit(query);
  assert.deepEqual(
    [friend.table, friend.notice],
    ["W2", "Your friend scored −7 on this deal. The lower score wins."],
  );
  // It stays in the address, in case a chat app's browser hands that on to another.
  assert.equal(friend.state.link, query);
  friend.play("3").act.watchFriend();
  assert.equal(friend.state.viewing, null);
  assert.equal(await sent(friend, "share"), "https://golf.example/?deal=W2");
  assert.equal(friend.plays[0].assisted, false);
});

test("a challenge stays with its game, and a pasted one is taken up too", () => {
  const tab = visit("?deal=W3").type(
    `Look: https://golf.example/?deal=W2&beat=${WIN.toUpperCase()}.`,
  );
  tab.play("3").act.newDeal();
  assert.equal(tab.device.open("?deal=W2").state.game.rival, WIN);
});

test("a player who opens their own challenge is told so, and a reply is set against their game", () => {
  const { device } = visit().play(WIN);
  const own = device.open(`?deal=W2&beat=${WIN}`);
  assert.deepEqual([/your own game/.test(own.notice), own.state.game.rival], [true, undefined]);
  const { game } = device.open(`?deal=W2&beat=${LOSS}`).state;
  assert.deepEqual([game.moves, game.rival], [WIN, LOSS]);
});

test("a challenge on a daily deal counts for the friend's streak", async () => {
  const text = await sent((await visit().daily()).lose(), "challenge");
  const query = text.slice(text.lastIndexOf("?"));
  assert.match(query, new RegExp(`^\\?daily=W${TODAY}&beat=d{16}`));
  const friend = (await visit(query).idle()).lose();
  assert.deepEqual([friend.streak, friend.state.game.rival], [1, friend.plays[0].moves]);
});

for (const [beat, reason] of [
  ["", "its moves can’t be read"],
  ["5d<b>", "its moves can’t be read"],
  [`55${WIN}`, "its move 2 is illegal"],
  [`${WIN}d`, "its move 45 is illegal"],
  ["d".repeat(5000), "its move 17 is illegal"],
  [WIN.slice(0, -1), "its moves stop before the game ends"],
]) {
  test(`a challenge of “${beat.slice(0, 9)}” (${beat.length}) opens the plain deal`, () => {
    const tab = visit(`?deal=W2&beat=${beat}`);
    assert.equal(tab.notice, `That challenge is damaged: ${reason}. Here is the plain deal.`);
    assert.deepEqual([tab.play("3").table, tab.state.game.rival], ["W2 3", undefined]);
  });
}

test("the ending says who won and where the games parted, and shows the friend's from there", () => {
  assert.deepEqual(
    [-8, -7, 3].map((score) => headlineFor(score, -7)),
    ["You beat your friend!", "A tie with your friend", "Your friend wins"],
  );
  assert.equal(
    partingInWords(W2, LOSS, WIN),
    "The games parted at move 1: you drew, and they played the A♥.",
  );
  assert.equal(partingInWords(W2, WIN, WIN), "Your friend made the very same moves.");
  const tab = visit(`?deal=W2&beat=${WIN}`).play(`5d${"d".repeat(15)}`);
  tab.play(leftmostLine("W2", tab.state.game.moves).slice(17)).act.watchFriend();
  assert.deepEqual([tab.table, tab.state.viewing.moves], ["W2 5d", WIN]);
});

test("a shared result pictures each turn, with the score and accuracy, and names no card", async () => {
  const lines = (await sent(visit().play(WIN), "share")).split("\n");
  assert.deepEqual(lines.slice(0, 4), [
    "Golf Solitaire (wrap)",
    "🟨🟨🔥🔥🔥🔥",
    "🔥🟨🟨🟨⛳",
    "Cleared! Score −7, 9 under par",
  ]);
  assert.match(lines[4], /^Accuracy \d+\/100 · No help$/);
  assert.deepEqual(lines.slice(5), ["https://golf.example/?deal=W2"]);
});

test("with no engine, a result is shared without its accuracy", async () => {
  const tab = visit();
  tab.device.fault = "wasm";
  assert.match(await sent(tab.play(LOSS), "share"), /\n⬜⬜⬜⬜⬜⬜\n.*over par\nNo help\n/s);
});
