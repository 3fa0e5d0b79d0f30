import assert from "node:assert/strict";
import test from "node:test";
import { matchesIn } from "#page/sheets/summaries.js";
import { headlineShown } from "#page/state/display.js";
import { headlineFor } from "#page/words/ending.js";
import { TODAY, visit } from "../device.js";
import { LOSS, leftmostLine, WIN } from "../fixtures.js";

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
  assert.equal(tab.device.open("?deal=W2").state.game.friend, WIN);
});

test("a player who opens their own challenge is told so, and a reply is set against their game", () => {
  const { device } = visit().play(WIN);
  const own = device.open(`?deal=W2&beat=${WIN}`);
  assert.deepEqual([/your own game/.test(own.notice), own.state.game.friend], [true, undefined]);
  const { game } = device.open(`?deal=W2&beat=${LOSS}`).state;
  assert.deepEqual([game.moves, game.friend], [WIN, LOSS]);
});

const queryOf = (text) => text.slice(text.lastIndexOf("?"));
const matches = (tab) =>
  matchesIn(tab.reload().state.record, "W").map(({ lead, answered }) => [lead, answered]);

/** The one who sent WIN, the friend who answered with LOSS, and the queries of their links. */
async function exchange() {
  const sender = visit().play(WIN);
  const challenge = queryOf(await sent(sender, "challenge"));
  const friend = visit(challenge).play(LOSS);
  return { sender, friend, challenge, reply: queryOf(await sent(friend, "reply")) };
}

for (const [when, reach] of Object.entries({
  "with the game on the table": (tab) => tab,
  "after a restart": (tab) => tab.act.restart() ?? tab,
  "21 deals later": (tab) => Array.from({ length: 21 }, () => tab.act.newDeal()) && tab,
  "in another browser": () => visit("?deal=W3").play("d"),
})) {
  test(`a reply gives its verdict ${when}, asks for no reply, and adds no game`, async () => {
    const { sender, reply } = await exchange();
    assert.equal(reply, `?deal=W2&reply=${WIN}&beat=${LOSS}`);
    const { device, table, counts } = reach(sender);
    for (const tab of [device.open(reply), device.open(reply)]) {
      assert.deepEqual(
        [tab.table, headlineShown(tab.state)],
        [`W2 ${WIN}`, "You beat your friend!"],
      );
      assert.match(tab.heard.at(-1), /you scored −7, and your friend 28\. You beat your friend!/);
      assert.deepEqual([matches(tab), tab.counts], [[[35, true]], counts]);
      tab.act.endPractice();
      assert.deepEqual([tab.table, tab.state.link], [table, ""]);
    }
  });

  if (when.includes("browser")) continue;
  test(`a challenge to a deal already finished gives its verdict ${when}`, () => {
    const tab = reach(visit().play(WIN)).device.open(`?deal=W2&beat=${LOSS}`);
    assert.deepEqual([tab.table, headlineShown(tab.state)], [`W2 ${WIN}`, "You beat your friend!"]);
    assert.deepEqual(matches(tab), [[35, false]]);
  });
}

test("neither the player's own links nor a cut-off one change a friend's game", async () => {
  const { sender, friend, challenge, reply } = await exchange();
  sender.device.open(`?deal=W2&beat=${LOSS}`);
  for (const query of [challenge, challenge.slice(0, -5), reply.slice(0, -5)]) {
    assert.match(sender.device.open(query).notice, /your own game|is damaged/);
    const { state } = sender.device.open("?deal=W2");
    assert.deepEqual([state.game.friend, headlineShown(state)], [LOSS, "You beat your friend!"]);
  }
  const own = friend.device.open(reply);
  assert.deepEqual([headlineShown(own.state), matches(own)], ["Your friend wins", [[-35, true]]]);
});

test("someone else's reply is one more friend's game, and never the player's own", async () => {
  const { challenge, reply } = await exchange();
  const third = visit(challenge).play("3");
  assert.match(third.device.open(reply).notice, /to another player/);
  const line = leftmostLine("W2");
  const tab = third.play(line.slice(1)).device.open(reply);
  assert.deepEqual([tab.table, tab.state.practice.friend], [`W2 ${line}`, LOSS]);
  assert.deepEqual(matches(tab).sort(), [
    [-11, false],
    [24, false],
  ]);
});

test("a challenger who only tapped their own link elsewhere still gets their own verdict", async () => {
  const { challenge, reply } = await exchange();
  const tab = visit(challenge).device.open(reply);
  assert.deepEqual([tab.table, headlineShown(tab.state)], [`W2 ${WIN}`, "You beat your friend!"]);
});

test("a latecomer who opens the reply first keeps a fair try, and then has their own verdict", async () => {
  const { challenge, reply } = await exchange();
  const line = leftmostLine("W2");
  for (const watches of [false, true]) {
    const tab = visit(reply);
    if (watches) tab.act.watchFriend();
    const { plays } = tab.device.open(challenge).play(line);
    assert.deepEqual(
      plays.map(({ assisted }) => assisted),
      [watches],
    );
    assert.equal(tab.device.open(reply).table, `W2 ${line}`);
    assert.deepEqual(matches(tab).sort(), [
      [-11, false],
      [24, false],
    ]);
  }
});

test("a link to a finish that has since been bettered is still the player's own", async () => {
  const tab = visit().play(LOSS);
  const query = queryOf(await sent(tab, "challenge"));
  tab.act.restart();
  assert.match(tab.play(WIN).device.open(query).notice, /your own game/);
});

test("a verdict outlives a restart and a worse finish", () => {
  const tab = visit(`?deal=W2&beat=${leftmostLine("W2")}`).play(WIN);
  tab.act.restart();
  assert.equal(headlineShown(tab.play(LOSS).state), "You beat your friend!");
});

test("a screen reader hears that the friend won, though the table is clear", () => {
  const tab = visit(`?deal=W2&beat=${WIN}`).play(leftmostLine("W2", `${WIN.slice(0, -1)}d`));
  for (const heard of [tab.heard.at(-1), tab.reload().heard.at(-1)]) {
    assert.match(heard, /The table is clear.*Your friend wins/);
    assert.doesNotMatch(heard, /You won/);
  }
  assert.match(visit().play(WIN).heard.at(-1), /Score −7\. You won!/);
});

test("a challenge on a daily deal counts for the friend's streak", async () => {
  const text = await sent((await visit().daily()).lose(), "challenge");
  const query = text.slice(text.lastIndexOf("?"));
  assert.match(query, new RegExp(`^\\?daily=W${TODAY}&beat=d{16}`));
  const friend = (await visit(query).idle()).lose();
  assert.deepEqual([friend.streak, friend.state.game.friend], [1, friend.plays[0].moves]);
});

for (const [beat, reason] of [
  ["", "The moves can’t be read"],
  ["5d<b>", "The moves can’t be read"],
  [`55${WIN}`, "Move 2 is against the rules"],
  [`${WIN}d`, "Move 45 is against the rules"],
  ["d".repeat(5000), "Move 17 is against the rules"],
  [WIN.slice(0, -1), "The moves stop before the game ends"],
]) {
  test(`a challenge of “${beat.slice(0, 9)}” (${beat.length}) opens the plain deal`, () => {
    const tab = visit(`?deal=W2&beat=${beat}`);
    assert.equal(tab.notice, `That challenge is damaged. ${reason}. Here is the deal without it.`);
    assert.deepEqual([tab.play("3").table, tab.state.game.friend], ["W2 3", undefined]);
  });
}

test("the ending says who won, and shows the friend's game from where the two parted", () => {
  assert.deepEqual(
    [1, 0, -10].map((lead) => headlineFor(0, lead)),
    ["You beat your friend!", "A tie with your friend", "Your friend wins"],
  );
  const tab = visit(`?deal=W2&beat=${WIN}`).play(`5d${"d".repeat(15)}`);
  tab.play(leftmostLine("W2", tab.state.game.moves).slice(17)).act.watchFriend();
  assert.deepEqual([tab.table, tab.state.viewing.moves], ["W2 5d", WIN]);
});

test("a shared result pictures each turn, with the score and accuracy, and names no card", async () => {
  const lines = (await sent(visit().play(WIN), "share")).split("\n");
  assert.deepEqual(lines.slice(0, 4), [
    "Golf Solitaire (Relaxed)",
    "🟨🟨🔥🔥🔥🔥",
    "🔥🟨🟨🟨⛳",
    "Cleared! Score −7 (target 2)",
  ]);
  assert.match(lines[4], /^Accuracy \d+\/100 · No help$/);
  assert.deepEqual(lines.slice(5), ["https://golf.example/?deal=W2"]);
});

test("with no engine, a result is shared without its accuracy", async () => {
  const tab = visit();
  tab.device.fault = "wasm";
  assert.match(
    await sent(tab.play(LOSS), "share"),
    /\n⬜⬜⬜⬜⬜⬜\n.*Score 28 \(target 2\)\nNo help\n/s,
  );
});
