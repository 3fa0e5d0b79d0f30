/** The rule sets with an empty foundation or jokers, through each of the page's modes. */

import assert from "node:assert/strict";
import test from "node:test";
import { RULE_SETS, rulesOf } from "#page/game/codes.js";
import { LEVELS, LONGEST_GAME } from "#page/game/constants.js";
import { dealOf, roundDeals } from "#page/game/deals.js";
import { isFinished } from "#page/game/game.js";
import { exposed, playable, positionAfter, scoreOf } from "#page/game/position.js";
import { words } from "#page/language/catalogue.js";
import { dailyStreak } from "#page/record/days.js";
import { accuraciesIn } from "#page/record/handicap.js";
import { rivalsScoresIn } from "#page/record/play.js";
import { matchesIn } from "#page/sheets/summaries.js";
import { marksShown, tipShown } from "#page/state/display.js";
import { allRounds } from "#page/state/games.js";
import { lessonShown } from "#page/state/lessons.js";
import { positionShown } from "#page/state/state.js";
import * as read from "#page/storage/readers.js";
import { stockAloud } from "#page/words/coach.js";
import { howToPlay, rulesTitle } from "#page/words/phrases.js";
import { Device, TODAY, visit } from "../device.js";
import { bestLine, engine } from "../engine.js";
import { CASES, exportOf, LONG, leftmostLine, losingLine } from "../fixtures.js";

/** Column 7 ends in a joker, over the 8♥. The other joker is covered. The 9♥ starts. */
const JOKER_EXPOSED = "J45";
/** A joker starts the foundation, and the other is in the stock. */
const JOKER_FIRST = "J50";

const scoreAfter = (code, moves) => scoreOf(positionAfter(dealOf(code), moves));

async function asked(tab, action) {
  tab.act[action]();
  return tab.idle();
}

test("an empty foundation takes any card or a draw, and Undo empties it again", () => {
  const tab = visit("?deal=F2");
  assert.equal(tab.notice, words("how.on_empty"));
  assert.match(tab.heard.at(-1), /The foundation is empty.*You can play any card: 6♠ in column 1/);
  const start = positionShown(tab.state);
  for (const move of "1234567d") {
    const card = move === "d" ? start.stock[0] : exposed(start, move);
    const { foundation, played } = positionShown(tab.play(move).state);
    assert.deepEqual([foundation, played], [card, []]);
    assert.deepEqual(positionShown(tab.play("u").state), start);
    assert.match(tab.heard.at(-1), /^Undid .*The foundation is empty/);
  }
  assert.equal(tab.play("13").notice, "The A♣ can’t go on the 6♠.");
});

test("a joker goes on any card, takes any card, and is named aloud", () => {
  const tab = visit(`?deal=${JOKER_EXPOSED}`);
  assert.equal(howToPlay(positionShown(tab.state)), words("how.with_joker", { card: "9♥" }));
  tab.play("7");
  assert.match(tab.heard.at(-1), /^Played the Joker★, uncovering the 8♥.*You can play any card/);
  assert.equal(playable(positionShown(tab.state)).join(""), "1234567");
  assert.match(stockAloud(dealOf(JOKER_FIRST)), /King and Joker\.$/);
});

test("a joker's two tips come once, however many games have been played", async () => {
  const tab = visit();
  await tab.import(exportOf(30));
  tab.act.declineDaily();
  const tips = [];
  for (const code of [JOKER_EXPOSED, JOKER_EXPOSED]) {
    tab.type(code);
    for (const move of "71d") {
      tips.push(tipShown(tab.state)?.name);
      tab.play(move);
    }
  }
  assert.deepEqual(
    tips.filter((name) => /joker/i.test(name)),
    ["joker", "onJoker"],
  );
});

test("a refused Ace or King gets its reason, and the rule set's title", () => {
  const tab = visit("?deal=J2").play("ddd32");
  assert.equal(
    tab.notice,
    "The K♣ can’t go on the A♣. Under Jokers rules, Ace and King don’t connect.",
  );
  assert.deepEqual([tab.state.tip.name, tipShown(tab.state)], ["noCorner", null]);
  assert.equal(visit("?deal=S11").play("1").notice, "Under Strict rules, nothing goes on the K♠.");
});

test("someone who knows only Wrap is told once that Ace and King don't connect", async () => {
  const tab = visit();
  await tab.import(exportOf(30));
  tab.act.declineDaily();
  // This deal opens with the K♠ on the foundation, and an Ace at the foot of a column.
  assert.notEqual(tipShown(tab.type("W11").state)?.name, "noCorner");
  const tip = () => tipShown(tab.type("J2").play("ddd3").state);
  assert.equal(tip()?.text, "Under Jokers rules, Ace and King don’t connect.");
  tab.play("d");
  assert.notEqual(tip()?.name, "noCorner");
});

test("the record takes every rule set's lowest score and longest game", () => {
  for (const { stockSize } of RULE_SETS) assert.equal(read.score(-stockSize), -stockSize);
  assert.throws(() => read.score(-19), /wrong/);
  assert.equal(read.moves("d".repeat(LONGEST_GAME)).length, 35 + 18);
});

test("a deal's cards are known from another rule set only if the two share a deck", () => {
  const tab = visit("?deal=W2").lose();
  const assisted = ["F2", "J2"].map((code) => tab.type(code).lose().figures.plays[0].assisted);
  assert.deepEqual(assisted, [true, false]);
});

for (const [code, rules] of ["F2", JOKER_EXPOSED].map((one) => [one, rulesOf(one)])) {
  const { letter, name } = rules;

  test(`${name}: a win is kept, exported, imported and sent as a challenge`, async () => {
    const moves = await bestLine(code);
    const tab = visit(`?deal=${code.toLowerCase()}`).play(moves).reload();
    const score = scoreAfter(code, moves);
    assert.deepEqual([tab.counts, tab.figures.bestScore], [[1, 1, 0], score]);

    const other = visit(`?deal=${letter}9`);
    await other.import(await tab.export());
    assert.deepEqual(other.figures, tab.figures);

    const [query] = (await asked(tab, "challenge")).device.clipboard.match(/\?\S+$/);
    const { record } = visit(query).lose().state;
    const lead = score - scoreAfter(code, losingLine(code));
    assert.equal(matchesIn(record, letter)[0].lead, lead);
  });

  test(`${name}: a day has its deal and its own streak, and a round its holes`, async () => {
    const tab = (await visit(`?daily=${letter}${TODAY}`).idle()).lose();
    assert.equal(tab.code, CASES.dailies[letter + TODAY]);
    assert.deepEqual([dailyStreak(tab.state.record, letter, TODAY), tab.streak], [1, 0]);

    tab.type(`${letter}1-3`, "round");
    for (const _ of "123") tab.lose().act.nextHole();
    const { holes, isOver } = allRounds(tab.reload().state)[0];
    const codes = roundDeals(`${letter}1-3`).map(({ deal }) => deal);
    assert.deepEqual([holes.map(({ deal }) => deal), isOver], [codes, true]);
    const { clipboard } = (await asked(tab, "share")).device;
    assert.ok(clipboard.includes(`(${rulesTitle(rules)})`));
  });

  test(`${name}: with no engine, Hint's longest chains play a whole game`, async () => {
    const tab = Object.assign(new Device(), { fault: "download" }).open(`?deal=${code}`);
    while (!isFinished(tab.state.game)) {
      tab.play(marksShown((await asked(tab, "hint")).state).move);
      assert.equal(tab.state.refusal, null);
    }
    assert.equal(tab.reload().figures.bestScore, scoreAfter(code, tab.state.game.moves));
    assert.equal((await asked(tab, "newDeal")).code[0], letter);
  });

  test(`${name}: a game has odds, a rival, an accuracy and a turn to try again`, LONG, async () => {
    const tab = Object.assign(new Device(), { worksAhead: true }).open(`?deal=${code}`);
    await tab.play(leftmostLine(code)).idle();
    const [play] = tab.plays;
    assert.equal(rivalsScoresIn(play).leftmost, play.score);
    assert.deepEqual(accuraciesIn(tab.state.record), [play.skill.accuracy]);

    const { better } = lessonShown((await asked(tab, "openReview")).state.viewing).chains;
    tab.act.tryAgain();
    await tab.play(better).idle();
    assert.ok(tab.heard.at(-1).includes(words("puzzle.right")), tab.heard.at(-1));
    assert.doesNotMatch(tab.heard.join("\n"), /undefined|null|NaN|\{\{|the [.,]/);

    const fresh = visit(`?deal=${code}`);
    fresh.act.changeSettings({ odds: true });
    const { tags } = marksShown((await fresh.idle()).state);
    assert.deepEqual(Object.keys(tags), [...playable(dealOf(code)), "d"]);
  });

  test(`${name}: there are puzzles at each level, and easy and hard deals`, LONG, async () => {
    for (const level of LEVELS)
      assert.equal((await engine.mine({}, letter, 1, level)).level, level);
    const tab = visit();
    tab.act.startPuzzles({ letter });
    const { table } = await tab.idle();
    assert.deepEqual([table[0], (await tab.reload().idle()).table], [letter, table]);
    for (const level of ["easy", "hard"]) {
      const { deal } = await engine.pick({}, letter, level, 1);
      assert.equal((await engine.difficulty({}, deal)).level, level);
    }
  });
}
