/** The review's lessons, puzzles, and what the engine works out ahead. One file shares its answers. */

import assert from "node:assert/strict";
import test from "node:test";
import { forecastQuestion } from "#page/engine/coach-messages.js";
import { packPosition } from "#page/engine/messages.js";
import { follow, turnsIn } from "#page/engine/turns.js";
import { LAYOUT as AT } from "#page/game/constants.js";
import { firstChain, playsOf } from "#page/game/position.js";
import { words } from "#page/language/catalogue.js";
import { unsolvedIn } from "#page/record/skill.js";
import { marksShown } from "#page/state/display.js";
import { lessonShown } from "#page/state/lessons.js";
import { headlineOf, reasonFor } from "#page/words/coach.js";
import { Device, visit } from "../device.js";
import { call, engine } from "../engine.js";
import { LONG, leftmostLine, runs, sample, W2 } from "../fixtures.js";

/** Some of its mistakes come late enough to make puzzles. */
const LINE = leftmostLine("W2", "3d221d244d76d");
/** Its longest chain is 5667535d. Its best are 5753d and 566753d. */
const PUZZLE = "?puzzle=S130130918&moves=ddd3d2d272474367d6d4d456d52d7d";

function workingAhead(query = "?deal=W2") {
  return Object.assign(new Device(), { worksAhead: true }).open(query);
}

async function reviewing(moves = LINE, code = "W2") {
  const tab = visit(`?deal=${code}`).play(moves);
  tab.act.openReview();
  return tab.idle();
}

const inProgress = () => visit().play("3d").device;
const lessonIn = (tab) => lessonShown(tab.state.viewing);

function assertHeard(tab, ...sentences) {
  const heard = tab.heard.at(-1);
  for (const text of sentences) assert.ok(heard.includes(text), `“${text}” is not in “${heard}”`);
}

test("the review tells of its key turns, then the best choice, then all", async () => {
  const tab = await reviewing();
  const { review } = tab.state.viewing;
  const [worst, ...others] = review.keyTurns.map((i) => review.turns[i]);
  assert.equal(tab.table, `W2 ${LINE.slice(0, worst.start)}`);
  assertHeard(tab, headlineOf(review), reasonFor(worst));
  assert.equal(others.length, 2);
  for (const turn of others) {
    tab.act.showTurn(review.turns.indexOf(turn));
    assertHeard(tab, reasonFor(turn));
    assert.equal(tab.state.viewing.cursor, turn.start);
    assert.equal(tab.heard.at(-1).includes(words("review.broken")), Boolean(turn.rule));
    assert.equal(lessonIn(tab).chains.played, firstChain(LINE.slice(turn.start)));
  }
  const { turn } = review.praise;
  tab.act.showTurn(turn);
  assertHeard(tab, words("aloud.best", { turn: turn + 1 }));
  assert.ok(lessonIn(tab).praised);
  assert.equal(lessonIn(tab).chains.better, review.turns[turn].chains.played);
  tab.act.showAllTurns();
  assert.deepEqual([tab.state.viewing.listing, lessonIn(tab)], [true, undefined]);
});

test("Undo and Redo step through a review by the turn, and stop at its ends", async () => {
  const tab = await reviewing();
  const starts = tab.state.viewing.review.turns.map(({ start }) => start);
  tab.play("u".repeat(starts.length));
  const cursors = starts.map(() => [tab.state.viewing.cursor, tab.play("r")][0]);
  assert.deepEqual([...cursors, tab.state.viewing.cursor], [...starts, starts.at(-1)]);
  assert.doesNotMatch(tab.heard.join(), /undefined|NaN/);
});

test("a review with nothing to tell, or of no moves, opens on its list", async () => {
  for (const moves of ["5", ""]) {
    const tab = await reviewing(moves);
    const { listing, review } = tab.state.viewing;
    assert.deepEqual([listing, review.turns.length], [true, moves.length]);
    assertHeard(tab, words("story.faultless_so_far"));
    tab.act.tryAgain();
    tab.act.showChain("better");
    assert.deepEqual([tab.play("ur").table, tab.state.viewing.purpose], ["W2", "review"]);
  }
});

test("a lesson's chain is played on the table, and stops before its draw", async () => {
  const tab = await reviewing();
  const [{ cursor }, { better }] = [tab.state.viewing, lessonIn(tab).chains];
  tab.act.showChain("better");
  for (const _ of [...better, "and longer"]) await tab.endTimers();
  assert.equal(tab.table, `W2 ${LINE.slice(0, cursor)}${playsOf(better)}`);
  assert.equal(marksShown(tab.state).move, "d");
  tab.act.showChain("better");
  assert.equal(tab.table, `W2 ${LINE.slice(0, cursor)}`);
});

test("Try again hides the answer, judges each chain, and leads back to the review", async () => {
  const tab = await reviewing();
  const [{ cursor }, lesson, stored] = [tab.state.viewing, lessonIn(tab), tab.device.stored];
  const { played, better } = lesson.chains;
  tab.act.tryAgain();
  const { move, tags } = marksShown(tab.state);
  assert.deepEqual([move, tags], [null, {}]);
  await tab.play(played).idle();
  assert.match(tab.heard.at(-1), /^Not the best/);
  assert.deepEqual(tab.state.viewing.puzzle.attempt.tried.odds, lesson.odds);
  assert.equal(lessonIn(tab), undefined);
  assert.equal(tab.table, `W2 ${LINE.slice(0, cursor)}${playsOf(played)}`);
  tab.act.retry();
  assertHeard(await tab.play(better).idle(), words("puzzle.right"));
  tab.act.back();
  assert.deepEqual([tab.state.viewing.purpose, lessonIn(tab)], ["review", lesson]);
  assert.deepEqual(tab.device.stored, stored);
});

test("Try again faults a chain whose moves each cost too little to be a fault", LONG, async () => {
  const tab = await reviewing("432d22dd117ddd1dd1ddd22d313747dd34dd556", "W22");
  tab.act.showTurn(tab.state.viewing.review.turns.findIndex(({ start }) => start === 21));
  tab.act.tryAgain();
  await tab.play("2673741d").idle();
  assert.match(tab.heard.at(-1), /^Not the best/);
  assert.ok(tab.state.viewing.puzzle.attempt.tried.fault);
});

test("a game that a blunder threw away is not blamed on a draw", LONG, async () => {
  const tab = await reviewing("5dd5d15263254d325ddd4d22d143d3d3d617d1d4dd", "W21");
  assertHeard(tab, words("story.thrown_away", { turn: 5 }));
  assert.equal(lessonIn(tab).chains.played, "325d");
});

test("the stock's order is in no question for a hint, a review or a try", async () => {
  const [device, asked] = [new Device(), []];
  device.call = (entry, numbers) => {
    asked.push({ entry, numbers });
    return call(entry, numbers);
  };
  const tab = device.open("?deal=W2").play(LINE.slice(0, 8));
  tab.act.hint();
  (await tab.idle()).play(LINE.slice(8)).act.openReview();
  (await tab.idle()).act.tryAgain();
  await tab.play("d").idle();

  const tables = turnsIn(W2, LINE).map(({ position }) => packPosition(position).slice(0, AT.STOCK));
  const startsView = (numbers, at) =>
    tables.some((table) => table.every((number, i) => numbers[at + i] === number));
  for (const wanted of ["forecast", "hint", "judge", "review"]) {
    const questions = asked.filter(({ entry }) => entry === wanted);
    assert.ok(questions.length, wanted);
    for (const { numbers } of questions) {
      const views = [...numbers.keys()].filter((at) => startsView(numbers, at));
      assert.equal(views.length, wanted === "review" ? turnsIn(W2, LINE).length : 1);
      for (const at of views) {
        const stock = numbers.slice(at + AT.STOCK, at + AT.POSITION_SIZE).filter((n) => n >= 0);
        assert.deepEqual(
          stock,
          stock.toSorted((a, b) => a - b),
        );
      }
    }
  }
});

test("the caddie follows the present turn first, and the earlier ones only for a review", async () => {
  const line = { deal: W2, moves: LINE, cursor: 8 };
  const turns = turnsIn(W2, LINE.slice(0, 8)).map(({ position }) => forecastQuestion(position));
  for (const forReview of [true, false]) {
    const [swept, inquiries] = [[], []];
    follow({ expect: (inquire) => inquiries.push(inquire()) }, line, forReview);
    for (let step = inquiries[0].next(); !step.done; ) {
      const { entry, numbers } = step.value;
      if (entry === "forecast" && numbers[0] === AT.NONE) swept.push(step.value);
      step = inquiries[0].next(await call(entry, numbers));
    }
    assert.deepEqual(swept, forReview ? turns.toReversed() : turns.slice(-1));
  }
});

test("any chain as good as the best is right, and is shown as the player's own", async () => {
  for (const answer of ["5753d", "566753d"]) {
    const tab = await (await visit(PUZZLE).idle()).play(answer).idle();
    const lesson = lessonIn(tab);
    assertHeard(tab, words("puzzle.right"), reasonFor(lesson));
    assert.deepEqual(
      [lesson.praised, lesson.chains, lesson.odds],
      [true, { played: "5667535d", better: answer }, { played: 0.125, better: 0.5 }],
    );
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
  await tab.idle();
  assertHeard(tab, words("puzzle.answer"), reasonFor(lessonIn(tab)));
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
    ["?puzzle=W9&moves=3x", /link is damaged: “3x” is not a list of moves/],
    ["?puzzle=W2&moves=d11", /in deal W2 is damaged. Move 2 is against the rules/],
    [`?puzzle=W2&moves=${"d".repeat(5000)}`, /Move 17 is against the rules/],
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

test("a fault of the method's own is called an exception, and never a broken rule", async () => {
  const { moves } = await engine.rival({}, "method", "W2");
  const tab = visit().play(moves);
  tab.act.openReview();
  const { keyTurns } = (await tab.idle()).state.viewing.review;
  assert.ok(keyTurns.length > 0);
  for (const turn of keyTurns) {
    tab.act.showTurn(turn);
    assertHeard(tab, words("review.exception"));
    assert.equal(lessonIn(tab).rule, undefined);
  }
});

test("mined puzzles have the level asked for", async () => {
  for (const level of ["easy", "hard"]) {
    assert.equal((await engine.mine({}, "C", 1, level)).level, level);
  }
});

test("a finished game gets its accuracy, even once it is off the table", async () => {
  const tab = workingAhead().play(LINE).type("W2");
  const [play] = (await tab.idle()).reload().plays;
  const review = await engine.review({}, "W2", LINE);
  assert.deepEqual(
    [play.skill.accuracy, play.skill.mistakes.length, play.assisted],
    [review.accuracy, review.turns.filter(({ mistake }) => mistake).length, false],
  );
});

test("an older game gets its accuracy when it is reviewed", async () => {
  const { device } = visit().play(LINE).type("W2");
  device.setClock("2027-03-01");
  const tab = await Object.assign(device, { worksAhead: true }).open().idle();
  assert.equal(tab.plays[0].skill, undefined);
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
  const { better } = lessonIn(tab).chains;

  const again = tab.reload();
  again.act.startPuzzles(own);
  assert.equal(again.table, `W2 ${LINE.slice(0, at)}`);
  await again.play(better).idle();
  const elsewhere = visit("");
  for (const each of [await again.export(), file]) await elsewhere.import(each);
  assert.equal(unsolvedIn(elsewhere.reload().state.record).length, others.length);
});

test("a waiting puzzle from an earlier version can be solved, though it is in mid-chain", async () => {
  for (const version of [3, 4]) {
    // The samples' one puzzle was solved, so this takes that mark off.
    const file = sample(`export-${version}`);
    for (const play of file.results) delete play.solved;
    const tab = visit("");
    await tab.import(file);
    const [{ at, key, play }] = unsolvedIn(tab.state.record);
    assert.notEqual(play.moves[at - 1], "d");
    tab.act.startPuzzles({ letter: "W", passed: [] });
    assert.equal(tab.table, key);
    assert.equal((await tab.reload().idle()).table, key);
    await tab.play(firstChain(play.moves.slice(at))).idle();
    const { tried } = tab.state.viewing.puzzle.attempt;
    assert.deepEqual([tried.fault, unsolvedIn(tab.state.record).length], [true, 1]);
    tab.act.retry();
    assertHeard(await tab.play(tried.chains.better).idle(), words("puzzle.right"));
    assert.deepEqual(unsolvedIn(tab.reload().state.record), []);
  }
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
