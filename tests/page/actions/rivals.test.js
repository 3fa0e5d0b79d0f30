import assert from "node:assert/strict";
import test from "node:test";
import { analysisBy } from "#page/engine/analysis.js";
import { Queue } from "#page/engine/queue.js";
import { STANDARDS } from "#page/record/handicap.js";
import { allRounds } from "#page/state/games.js";
import { matchIn, rivalOf } from "#page/state/rivals.js";
import { Device, visit } from "../device.js";
import { call } from "../engine.js";
import { exportOf, sample } from "../fixtures.js";

const engine = analysisBy(
  new Queue(
    async (...question) => call(...question),
    () => false,
  ),
);
const workingAhead = (query) => Object.assign(new Device(), { worksAhead: true }).open(query);

/** An export of ten games, played as accurately as a rival. */
function playedLike(rival) {
  const [file, skill] = [exportOf(10), { accuracy: STANDARDS[rival].accuracy, mistakes: [] }];
  return { ...file, results: file.results.map((play) => ({ ...play, skill })) };
}

test("the rival is the nearest to the player's level, unless another is chosen", async () => {
  const tab = visit();
  assert.equal(rivalOf(tab.state), "leftmost");
  await tab.import(playedLike("chain"));
  assert.equal(rivalOf(tab.state), "chain");
  tab.act.changeSettings({ rival: "pro" });
  assert.equal(rivalOf(tab.reload().state), "pro");
  tab.act.changeSettings({ rival: "nearest" });
  assert.equal(rivalOf(tab.state), "chain");
});

test("a game keeps the rival of its first move, and a round that of its first hole", async () => {
  for (const query of ["?deal=W2", "?round=W1-3"]) {
    const tab = visit(query).play("d");
    await tab.import(playedLike("method"));
    tab.act.changeSettings({ rival: "caddie" });
    tab.play("u").lose().act.nextHole();
    assert.equal(rivalOf(tab.reload().state), "leftmost");
    tab.act.newDeal();
    assert.equal(rivalOf(tab.state), "caddie");
  }
});

test("a round that was begun before there were rivals goes on against the caddie", async () => {
  const tab = visit();
  await tab.import(sample("export-4"));
  const [round] = allRounds(tab.state);
  assert.equal(matchIn(tab.state, round).rival, "caddie");
  tab.act.playRound(round.id);
  assert.equal(rivalOf(tab.play("d").state), "caddie");
});

test("a rival's game can be watched, and the record keeps a round's match", async () => {
  const tab = workingAhead("?round=S1-3");
  tab.act.changeSettings({ rival: "method" });
  const [first, score] = [tab.code, tab.lose().plays[0].score];
  const game = await engine.rival({}, "method", first);
  await tab.idle();
  tab.act.watchRival("method", first);
  await tab.idle();
  for (const _ of "123") await tab.endTimers();
  assert.equal(tab.table, `${first} ${game.moves.slice(0, 3)}`);
  const { state } = tab.reload();
  const match = {
    rival: "method",
    scores: [game.score],
    sum: game.score,
    lead: game.score - score,
  };
  assert.deepEqual(matchIn(state, allRounds(state)[0]), match);
});

test("the review finds no fault with the caddie's own game", async () => {
  const { moves } = await engine.rival({}, "caddie", "W2");
  assert.equal((await engine.review({}, "W2", moves)).accuracy, 100);
});

test("an export that names an unknown rival is refused, and changes nothing", async () => {
  const [tab, file] = [visit(), exportOf(1)];
  file.results[0].against = "solver";
  assert.match(await tab.import(file), /against” is missing or wrong/);
  assert.deepEqual(tab.plays, []);
});
