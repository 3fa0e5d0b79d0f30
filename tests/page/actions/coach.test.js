/** The review's lessons, puzzles, and what the engine works out ahead. One file shares its answers. */

import assert from "node:assert/strict";
import test from "node:test";
import { dealOf } from "#page/game/deals.js";
import { firstChain, playsOf, positionAfter, scoreOf } from "#page/game/position.js";
import { unsolvedIn } from "#page/record/skill.js";
import { matchIn } from "#page/state/ahead.js";
import { marksShown } from "#page/state/display.js";
import { allRounds } from "#page/state/games.js";
import { Device, visit } from "../device.js";
import { engine } from "../engine.js";
import { leftmostLine, runs } from "../fixtures.js";

const LINE = leftmostLine("W2");
/** Its longest chain is 5667535d. Its best are 5753d and 566753d. */
const PUZZLE = "?puzzle=S130130918&moves=ddd3d2d272474367d6d4d456d52d7d";

function workingAhead(query = "?deal=W2") {
  return Object.assign(new Device(), { worksAhead: true }).open(query);
}

async function reviewing() {
  const tab = visit().play(LINE);
  tab.act.openReview();
  return tab.idle();
}

const inProgress = () => visit().play("3d").device;

test("the review opens on its costliest lesson, and Next mistake goes round them all", async () => {
  const tab = await reviewing();
  const { review, cursor, lesson } = tab.state.viewing;
  assert.deepEqual([cursor, lesson.played[0]], [review.costliest[0], LINE[cursor]]);
  assert.match(tab.heard.at(-1), /^Accuracy \d+\. \d mistakes\..* Blunder\..* The best chain: /);
  const mistakes = review.moves.flatMap(({ mistake, grade }, at) =>
    mistake || ["strokes", "last_chance"].includes(grade) ? at : [],
  );
  const visited = [];
  for (const _ of mistakes) {
    tab.act.nextMistake();
    assert.ok((await tab.idle()).state.viewing.lesson);
    visited.push(tab.state.viewing.cursor);
  }
  assert.deepEqual([visited.toSorted((a, b) => a - b), visited.at(-1)], [mistakes, cursor]);
});

test("a lesson's chain is played on the table, and stops before its draw", async () => {
  const tab = await reviewing();
  const { cursor, lesson } = tab.state.viewing;
  tab.act.showChain("better");
  for (const _ of [...lesson.better, "and longer"]) await tab.endTimers();
  assert.equal(tab.table, `W2 ${LINE.slice(0, cursor)}${playsOf(lesson.better)}`);
  assert.equal(marksShown(tab.state).move, "d");
  tab.act.showChain("better");
  assert.equal(tab.table, `W2 ${LINE.slice(0, cursor)}`);
});

test("Try again hides the answer, judges each chain, and leads back to the review", async () => {
  const tab = await reviewing();
  const [{ cursor, lesson }, stored] = [tab.state.viewing, tab.device.stored];
  tab.act.tryAgain();
  assert.deepEqual(marksShown(tab.state), { move: null, tags: {} });
  await tab.play(lesson.played).idle();
  assert.match(tab.heard.at(-1), /^Not the best/);
  assert.equal(tab.state.viewing.lesson, undefined);
  assert.equal(tab.table, `W2 ${LINE.slice(0, cursor)}${playsOf(lesson.played)}`);
  tab.act.retry();
  await tab.play(lesson.better).idle();
  assert.match(tab.heard.at(-1), /^Right!/);
  tab.act.back();
  assert.deepEqual([tab.state.viewing.purpose, tab.state.viewing.lesson], ["review", lesson]);
  assert.deepEqual(tab.device.stored, stored);
});

test("any chain as good as the best is right, and the puzzle ends with its lesson", async () => {
  for (const answer of ["5753d", "566753d"]) {
    const tab = await (await visit(PUZZLE).idle()).play(answer).idle();
    assert.match(tab.heard.at(-1), /^Right! .* The best chain: /);
    assert.deepEqual(tab.state.viewing.lesson.odds, { played: 0.125, better: 0.5 });
  }
});

test("a try can be taken back, and giving up shows the lesson", async () => {
  const tab = await visit(PUZZLE).idle();
  const start = tab.table;
  assert.equal(tab.play("56uuu").table, start);
  await tab.play("5d").idle();
  assert.equal(tab.play("7").notice, "Press Try again first.");
  assert.equal(tab.play("u7").table, `${start}57`);
  tab.act.showAnswer();
  assert.match((await tab.idle()).heard.at(-1), /^Here is the best chain/);
});

test("puzzles have links, and never disturb the game in progress", async () => {
  const device = inProgress();
  const stored = device.stored;
  const tab = await device.open(PUZZLE).idle();
  await tab.play("5753d").idle();
  tab.act.nextPuzzle();
  const next = (await tab.idle()).table;
  tab.act.share();
  assert.equal((await tab.idle()).device.clipboard, `https://golf.example/${tab.state.link}`);
  assert.equal((await tab.reload().idle()).table, next);
  assert.notEqual(tab.state.link, PUZZLE);
  tab.act.back();
  const rows = Object.entries(device.stored).filter(([key]) => !key.startsWith("try "));
  assert.deepEqual([tab.table, tab.state.link, Object.fromEntries(rows)], ["W2 3d", "", stored]);
});

test("a bad puzzle link says why, and changes nothing", async () => {
  for (const [query, cause] of [
    ["?puzzle=X9&moves=d", /“X9” is not a deal code/],
    ["?puzzle=W9&moves=3x", /link is damaged: “3x” is not a line of moves/],
    ["?puzzle=W2&moves=d11", /damaged: in deal W2, move 2 is illegal/],
    [`?puzzle=W2&moves=${"d".repeat(5000)}`, /move 17 is illegal/],
    ["?puzzle=W2", /not a puzzle/],
    [`?puzzle=W2&moves=${LINE}`, /not a puzzle/],
  ]) {
    const device = inProgress();
    const stored = device.stored;
    const tab = await device.open(query).idle();
    assert.match(tab.notice, cause);
    assert.deepEqual([tab.table, device.stored], ["W2 3d", stored]);
  }
});

test("mined puzzles have the level or the kind of mistake asked for", async () => {
  for (const level of ["easy", "hard"]) {
    assert.equal((await engine.mine({}, "C", 1, level, "")).level, level);
  }
  for (const kind of ["played_on", "drew_early", "wrong_direction", "wrong_column"]) {
    const { code, moves, tempting } = await engine.mine({}, "W", 1, "", kind);
    assert.equal((await engine.attempt({}, code, moves, "", tempting)).lesson.kind, kind);
  }
});

test("a finished game gets its accuracy and the caddie's score, even once it is off the table", async () => {
  const tab = workingAhead().play(LINE).type("W2");
  const [play] = (await tab.idle()).reload().plays;
  const [review, game] = [await engine.review({}, "W2", LINE), await engine.caddie({}, "W2")];
  assert.deepEqual(
    [play.skill.accuracy, play.skill.mistakes.length, play.caddie, play.assisted],
    [review.accuracy, review.moves.filter(({ mistake }) => mistake).length, game.score, false],
  );
  assert.equal(scoreOf(positionAfter(dealOf("W2"), game.moves)), game.score);
  assert.equal((await engine.review({}, "W2", game.moves)).accuracy, 100);
});

test("an older game gets the caddie's score unasked, and its accuracy when it is reviewed", async () => {
  const { device } = visit().play(LINE).type("W2");
  device.setClock("2027-03-01");
  const tab = await Object.assign(device, { worksAhead: true }).open().idle();
  const { score } = await engine.caddie({}, "W2");
  assert.deepEqual([tab.plays[0].skill, tab.plays[0].caddie], [undefined, score]);
  tab.act.reviewPlay(tab.plays[0]);
  assert.ok((await tab.idle()).plays[0].skill.accuracy > 0);
});

test("the player's own mistake returns until it is solved, on any device", async () => {
  const tab = await reviewing();
  const file = await tab.export();
  const own = { letter: "W", passed: [] };
  const [{ at }, ...others] = unsolvedIn(tab.state.record);
  tab.act.startPuzzles(own);
  assert.equal(tab.table, `W2 ${LINE.slice(0, at)}`);
  await tab.play(firstChain(LINE.slice(at))).idle();
  tab.act.showAnswer();
  const { better } = tab.state.viewing.lesson;

  const again = tab.reload();
  again.act.startPuzzles(own);
  assert.equal(again.table, `W2 ${LINE.slice(0, at)}`);
  await again.play(better).idle();
  const elsewhere = visit("");
  for (const each of [await again.export(), file]) await elsewhere.import(each);
  assert.equal(unsolvedIn(elsewhere.reload().state.record).length, others.length);
});

test("the caddie's game can be watched, and a round is a match against it", async () => {
  const tab = workingAhead("?round=S1");
  const [first, score] = [tab.code, tab.lose().plays[0].score];
  const game = await engine.caddie({}, first);
  await tab.idle();
  tab.act.watchCaddie();
  await tab.idle();
  for (const _ of "123") await tab.endTimers();
  assert.equal(tab.table, `${first} ${game.moves.slice(0, 3)}`);
  const { state } = tab.reload();
  const match = { scores: [game.score], sum: game.score, lead: game.score - score };
  assert.deepEqual(matchIn(state, allRounds(state)[0]), match);
});

test("easy and hard deals are winnable, and are ready before they are asked for", async () => {
  for (const deals of runs(["easy"], ["easy", "hard"])) {
    const tab = workingAhead();
    tab.act.changeSettings({ deals });
    const release = (await tab.idle()).device.holdEngine();
    const codes = new Set([tab.code]);
    for (const _ of "123") {
      tab.act.newDeal();
      await tab.until(() => !codes.has(tab.code));
      codes.add(tab.code);
      assert.equal((await engine.difficulty({}, tab.code)).level, deals);
      assert.ok((await engine.solve({}, tab.code, "")).winnable);
    }
    tab.act.changeSettings({ deals: "any" });
    release();
  }
});
