/** The way through a course: its example, drills and holes, and the game that waits meanwhile. */

import assert from "node:assert/strict";
import test from "node:test";
import { countAfter, ruleBroken, whatWentWrong } from "#page/courses/reasons.js";
import { courseAfter, nextCourse, standingIn, totalsOf, visitsTo } from "#page/courses/visits.js";
import { playsOf } from "#page/game/position.js";
import { words } from "#page/language/catalogue.js";
import { accuraciesIn } from "#page/record/handicap.js";
import { gamesPlayed } from "#page/record/record.js";
import { rivalOf } from "#page/state/rivals.js";
import { COURSES, Device, visit } from "../device.js";
import { bestLine, engine } from "../engine.js";
import { LONG, leftmostLine, losingLine } from "../fixtures.js";
import { drill, FIRST, match, SECOND, starsIn } from "../tour.js";

const [{ drills: DRILLS, holes: HOLES }, NEXT_SET] = FIRST.sets;
const tableOf = ({ deal, moves }, more = "") => `${deal} ${moves}${more}`;
const lastVisit = (tab) => visitsTo(tab.state, FIRST.id).at(-1);

test("a course goes from its example through three drills to three holes, and earns stars", async () => {
  const tab = visit();
  tab.act.playCourse(FIRST.id);
  assert.equal(tab.table, tableOf(FIRST.picture));
  assert.ok(tab.heard.at(-1).includes(words(`rule.${FIRST.teaches}`)));
  await drill(tab);
  assert.deepEqual([tab.table, rivalOf(tab.state)], [HOLES[0].deal, FIRST.rival]);
  assert.deepEqual(starsIn(tab), ["drills"]);
  await match(tab);
  const { rival, margin } = totalsOf(lastVisit(tab));
  assert.equal(rival, HOLES[0].rival + HOLES[1].rival + HOLES[2].rival);
  assert.ok(tab.heard.at(-1).includes(`You won the match by ${margin}`));
  assert.deepEqual([starsIn(tab), nextCourse(tab.state)], [["drills", "match"], SECOND]);
});

test("either chain of the example can be played card by card, and no other move", () => {
  const { picture } = FIRST;
  for (const [chain, odds] of [
    [picture.answer, picture.odds],
    [picture.tempting, picture.temptingOdds],
  ]) {
    const tab = visit();
    tab.act.playCourse(FIRST.id);
    assert.equal(tab.play(chain).table, tableOf(picture, playsOf(chain)));
    if (chain.endsWith("d")) assert.ok(tab.notice.includes(`${Math.round(odds * 100)}%`));
    const stray = [..."1234567"].find(
      (move) =>
        ![picture.answer, picture.tempting].some((one) => one.startsWith(playsOf(chain) + move)),
    );
    assert.equal(tab.play(stray).table, tableOf(picture, playsOf(chain)));
    assert.equal(tab.notice, words("tour.off_chain"));
  }
});

test("a wrong try is counted by its rule, and neither a second try nor a reload wins its star", async () => {
  const tab = visit();
  tab.act.playCourse(FIRST.id);
  tab.act.passDrill();
  await tab.play(DRILLS[0].tempting).idle();
  assert.ok(
    tab.heard
      .at(-1)
      .includes(`Your chain: ${countAfter(DRILLS[0], DRILLS[0].tempting, DRILLS[0].answer)}`),
  );
  const again = tab.reload();
  assert.equal(again.table, tableOf(DRILLS[0]));
  (await again.play(DRILLS[0].answer).idle()).act.passDrill();
  again.act.showAnswer();
  (await again.idle()).act.passDrill();
  await again.play(DRILLS[2].answer).idle();
  assert.deepEqual([lastVisit(again).drills, starsIn(again)], [[false, false, true], []]);
  assert.deepEqual(again.state.tries, [], "a drill doesn't move the level of puzzles");
});

test("a wrong try hears of the drill's own rule if it broke that, and else that it didn't", () => {
  const course = COURSES.find(({ id }) => id === "jokers");
  const [, saving] = course.sets[0].drills;
  assert.match(whatWentWrong(course, saving, "d"), /^“Save the right joker” isn’t .* “Leave few/);
  assert.match(whatWentWrong(course, saving, saving.tempting), /^Think of “Save the right joker”/);
  const spending = course.sets[0].drills[2];
  assert.equal(ruleBroken({ uses: ["ready", "dig"] }, spending, spending.tempting), "dig");
});

test("the first card's example leads with its own idea", () => {
  const tab = visit();
  tab.act.playCourse("free");
  assert.ok(tab.heard.at(-1).startsWith(`The first card. ${words("tour.idea.first")}`));
});

test("odds that were left on cost no star, but odds that are asked for in a match stay on", async () => {
  const tab = visit();
  tab.act.changeSettings({ odds: true });
  await drill(tab);
  assert.deepEqual([tab.state.settings.odds, tab.state.game.assisted], [false, false]);
  assert.ok(tab.heard.at(-1).includes(words("tour.odds_off")));
  tab.act.changeSettings({ odds: true });
  await match(tab);
  assert.deepEqual([tab.state.settings.odds, starsIn(tab)], [true, ["drills"]]);
});

test("free play, a daily deal and a round are just as they were afterwards", async () => {
  for (const query of ["?deal=W2", "?daily=W2027-01-31", "?round=W5"]) {
    const tab = (await visit(query).idle()).play("dd");
    const [{ table }, kept] = [tab, tab.plays.map(({ id, moves }) => [id, moves, undefined])];
    const later = (await drill(tab)).play("d").reload();
    assert.equal(later.table, `${HOLES[0].deal} d`);
    later.act.leaveTour();
    assert.deepEqual([later.table, later.state.game.assisted], [table, false]);
    const own = later.plays.filter(({ course }) => !course);
    assert.deepEqual(
      own.map(({ id, moves, givenUp }) => [id, moves, givenUp]),
      kept,
    );
    later.act.playCourse(FIRST.id);
    assert.equal(later.table, `${HOLES[0].deal} d`);
  }
});

test("a review comes back when a course that it led to is closed", async () => {
  const tab = visit().play("d");
  tab.act.openReview();
  const { viewing } = (await tab.idle()).state;
  tab.act.openCourse(FIRST.id);
  tab.act.playCourse(FIRST.id);
  tab.act.passDrill();
  tab.act.back();
  assert.deepEqual(
    [tab.state.viewing.review, tab.state.viewing.turn],
    [viewing.review, viewing.turn],
  );
  assert.equal(tab.state.link, "");
});

test("a hole's first finish stands, and help or a tie loses the match's star", async () => {
  const helped = await match((await drill(visit())).play("du"));
  assert.ok(totalsOf(lastVisit(helped)).margin > 0);
  assert.deepEqual(starsIn(helped), ["drills"]);

  const device = new Device();
  const scores = await Promise.all(HOLES.map(({ deal }) => engine.solve({}, deal, "")));
  const holes = HOLES.map(({ deal }, i) => ({ deal, rival: scores[i].best_score }));
  for (const [lead, stars] of [
    [0, ["drills"]],
    [1, ["drills", "match"]],
  ]) {
    const tied = Object.assign(new Device(), {
      courses: [{ ...FIRST, lead, sets: [{ drills: DRILLS, holes }] }],
    });
    assert.deepEqual(starsIn(await match(await drill(tied.open()))), stars);
  }

  const tab = (await drill(device.open())).lose();
  const [first] = lastVisit(tab).holes;
  tab.act.restart();
  tab.play(await bestLine(tab.code));
  assert.deepEqual(lastVisit(tab).holes, [first]);
});

test("a repeat takes the next set that is unseen, and then random holes and the oldest drills", async () => {
  const device = new Device();
  device.courses = [{ ...FIRST, sets: FIRST.sets.slice(0, 2) }];
  const tab = await match(await drill(device.open()));
  assert.equal((await drill(tab)).code, NEXT_SET.holes[0].deal);
  await match(tab, losingLine);
  assert.deepEqual(starsIn(tab), ["drills", "match"], "a worse visit takes nothing back");
  tab.act.playCourse(FIRST.id);
  tab.act.passDrill();
  assert.equal(tab.table, tableOf(DRILLS[0]));
  for (const _ of DRILLS) tab.act.passDrill();
  assert.ok(!JSON.stringify(FIRST).includes(tab.code));

  const seen = visit(`?deal=${HOLES[1].deal}`).play("d");
  assert.equal((await drill(seen)).code, NEXT_SET.holes[0].deal);
});

test("courses that a later release adds take back no star, and come after the others", async () => {
  const device = Object.assign(new Device(), { courses: [FIRST] });
  const earlier = await match(await drill(device.open()));
  assert.equal(courseAfter(earlier.state, FIRST), undefined);
  device.courses = [FIRST, ...COURSES.filter(({ id }) => ["free", "jokers"].includes(id))];
  const later = await earlier.reload().idle();
  assert.deepEqual(starsIn(later), ["drills", "match"]);
  assert.deepEqual(
    [standingIn(later.state, FIRST).done, nextCourse(later.state).id],
    [true, "free"],
  );
});

test("a hole is reviewed with grading off, after a reload, and counts in no figure", async () => {
  const device = new Device();
  device.courses = [
    { ...FIRST, sets: [{ drills: DRILLS, holes: HOLES.map(({ deal }) => ({ deal })) }] },
  ];
  const tab = await drill(device.open());
  tab.act.changeSettings({ grading: false });
  tab.play(leftmostLine(tab.code)).act.leaveTour();
  device.worksAhead = true;
  const later = tab.reload();
  await later.until(() => lastVisit(later).holes[0].faults !== undefined);
  const [{ deal, moves, faults, rival }] = lastVisit(later).holes;
  const { turns } = await engine.review({}, deal, moves);
  assert.equal(faults, turns.filter((turn) => turn.fault && FIRST.uses.includes(turn.rule)).length);
  assert.equal(rival, (await engine.rival({}, FIRST.rival, deal)).score);
  device.worksAhead = false;
  later.act.reviewPlay(later.plays[0]);
  assert.ok((await later.idle()).plays[0].skill);
  assert.equal(gamesPlayed(later.state.record), 0);
  assert.deepEqual([later.counts, accuraciesIn(later.state.record)], [[0, 0, 0], []]);
});

test("the method's own moves earn all three stars", LONG, async () => {
  const device = Object.assign(new Device(), { worksAhead: true });
  const byMethod = async (code) => (await engine.rival({}, "method", code)).moves;
  const tab = await match(await drill(device.open()), byMethod);
  assert.deepEqual(starsIn(await tab.idle()), ["drills", "match", "rules"]);
});

test("with no engine a drill says why it can't be judged, and the match can still be won", async () => {
  const tab = Object.assign(new Device(), { fault: "wasm" }).open();
  tab.act.playCourse(FIRST.id);
  tab.act.passDrill();
  await tab.play(DRILLS[0].answer).idle();
  assert.match(tab.notice, /^The coach /);
  for (const _ of DRILLS) tab.act.passDrill();
  assert.deepEqual(starsIn(await match(tab)), ["match"]);
});

test("a link opens a course over the game, and a bad one says why and changes nothing", () => {
  const device = new Device();
  device.open("?deal=W2").play("3d");
  const stored = device.stored;
  const linked = device.open(`?course=${SECOND.id.toUpperCase()}&amp;utm_source=mail.`);
  assert.deepEqual([linked.state.sheet.course, linked.table], [SECOND.id, "W2 3d"]);
  linked.act.closeSheet();
  assert.equal(linked.reload().state.sheet, null);
  for (const [id, cause] of [
    ["putting", /no course called “putting”/],
    ["constructor", /no course called/],
    ["", /names no course/],
  ]) {
    const tab = device.open(`?course=${id}`);
    assert.match(tab.notice, cause);
    assert.deepEqual([tab.table, tab.state.sheet], ["W2 3d", null]);
    assert.match(tab.type(`https://golf.example/?course=${id}`).note, cause);
  }
  assert.deepEqual(device.stored, stored);
});

test("the Tour is offered from a third game until it is answered, and not to one who has found it", () => {
  const afterTwoGames = (tab) => {
    for (const _ of [1, 2]) {
      assert.notEqual(tab.state.tip?.name, "tour");
      assert.notEqual(tab.lose().state.tip?.name, "tour");
      tab.act.newDeal();
    }
    return tab;
  };
  const tab = afterTwoGames(visit());
  assert.equal(tab.state.tip.text, words("tip.tour"));
  assert.equal(tab.play("dd").reload().state.tip.name, "tour");
  assert.ok(!tab.heard.at(-1).includes(words("tip.tour")));
  assert.notEqual(tab.play(leftmostLine(tab.code, "dd").slice(2)).state.tip?.name, "tour");
  tab.act.newDeal();
  tab.play("d").act.takeOffer(tab.state.tip.offers[1][1]);
  tab.act.newDeal();
  assert.notEqual(tab.reload().play("d").state.tip?.name, "tour");

  const keen = afterTwoGames(visit());
  keen.act.takeOffer(keen.state.tip.offers[0][1]);
  assert.equal(keen.state.sheet.name, "tour");

  const early = visit();
  early.act.playCourse(FIRST.id);
  early.act.leaveViewer();
  assert.notEqual(afterTwoGames(early).state.tip?.name, "tour");
});
