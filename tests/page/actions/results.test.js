/** What counts, and what can never be lost. */

import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "../device.js";
import { bestLine, engine } from "../engine.js";
import { LOSS, leftmostLine, WIN } from "../fixtures.js";

const win = async (tab) => tab.play(await bestLine(tab.code));

test("a game counts once, and its best finish is its result", async () => {
  let tab = visit();
  assert.deepEqual(tab.counts, [0, 0, 0]);
  assert.deepEqual(tab.play(`${LOSS}uurr`).counts, [1, 0, 0]);
  tab = tab.reload();
  tab.act.restart();
  await tab.play(WIN).import(await tab.export());
  assert.deepEqual([tab.counts, tab.figures.bestScore], [[1, 0, 1], -7]);
});

test("a win outlives a restart and a loss", () => {
  const tab = visit().play(WIN);
  tab.act.restart();
  const { cleanWins, bestScore, bestStreak, streak } = tab.play(LOSS).reload().figures;
  assert.deepEqual([cleanWins, bestScore, bestStreak, streak], [1, -7, 1, 1]);
});

/** Wins so many deals in a row. */
async function winMany(tab, games, first = 3) {
  for (let n = first, won = 0; won < games; n++) {
    if (!(await engine.solve({}, `W${n}`, "")).winnable) continue;
    await win(tab.type(`W${n}`));
    won += 1;
  }
  return tab;
}

const form = ({ figures }) => [figures.streak, figures.bestStreak, figures.winShare];

test("a game in progress from another device takes nothing from four wins in a row", async () => {
  const [tab, other] = [await winMany(visit(), 2), visit("?deal=W99")];
  other.device.now = tab.device.now;
  const file = await other.play("dd").export();
  await (await winMany(tab, 2, 20)).import(file);
  assert.deepEqual(form(tab.reload()), [4, 4, 1]);
  await tab.import(await other.lose().export());
  assert.deepEqual(form(tab.reload()), [2, 4, 0.8]);
});

for (const [name, putAside] of Object.entries({
  "a link": (tab) => tab.device.open("?deal=W50"),
  "another mode": (tab) => tab.daily(),
  "a round": (tab) => tab.type("W1", "round"),
})) {
  test(`a game that ${name} puts aside is only in progress`, async () => {
    const tab = await putAside((await winMany(visit(), 2)).type("W99").play("d"));
    tab.play("d").act.newDeal();
    assert.equal(tab.plays.find(({ deal }) => deal === "W99").givenUp, undefined);
  });
}

test("a daily deal left unfinished is only in progress when the next day's is opened", async () => {
  const tab = (await (await winMany(visit(), 2)).daily()).play("d");
  await winMany(tab, 2, 20);
  tab.device.setClock("2027-02-01");
  assert.deepEqual(form((await tab.daily("2027-02-01")).play("d")), [4, 4, 1]);
});

test("dealing another game gives one up from that moment, unless that is taken back at once", async () => {
  const tab = visit().play("5");
  const { id } = tab.state.game;
  const later = await winMany(tab.device.open("?deal=W50"), 3);
  later.act.returnTo(id);
  later.act.newDeal();
  assert.deepEqual(form(later.reload()), [0, 3, 0.75]);
  assert.deepEqual(form(later.play("u").reload()), [3, 3, 1]);
  later.act.newDeal();
  later.play("d").act.returnTo(id);
  assert.deepEqual(form(later.play(WIN[1])), [0, 3, 0.75]);
  assert.deepEqual(form(later.play(WIN.slice(2))), [4, 4, 1]);
});

test("the longest chain outlives an undo, a restart and a better finish", () => {
  const tab = visit().play(WIN.slice(0, 12));
  assert.equal(tab.play("uuu").figures.longestChain, 8);
  tab.act.restart();
  assert.equal(tab.play(LOSS).reload().figures.longestChain, 8);
});

test("a win without help stays one, when help then finds a lower score", () => {
  const tab = visit().play(`${WIN.slice(0, -1)}`);
  const slower = leftmostLine("W2", `${WIN.slice(0, -1)}d`);
  tab.play(slower.slice(WIN.length - 1));
  assert.ok(tab.figures.bestScore > -7 && tab.counts[1] === 1);
  tab.act.restart();
  assert.deepEqual([tab.play(WIN).reload().counts, tab.figures.bestScore], [[1, 1, 0], -7]);
});

test("Undo then Redo leaves a clean daily win clean", async () => {
  const tab = await win(await visit().daily());
  tab.play("ur").act.share();
  await tab.idle();
  assert.deepEqual(tab.counts, [1, 1, 0]);
  assert.match(tab.device.clipboard, /No help/);
});

for (const [name, takeHelp] of Object.entries({
  "a hint": ({ act }) => act.hint(),
  "the solver": ({ act }) => act.askProspects(),
  Odds: ({ act }) => act.changeSettings({ odds: true }),
  Undo: (tab) => tab.play("du"),
})) {
  test(`${name} marks a win as assisted`, async () => {
    const tab = visit();
    takeHelp(tab);
    await tab.idle();
    tab.act.changeSettings({ odds: false });
    assert.deepEqual(tab.reload().play(WIN).counts, [1, 0, 1]);
  });
}

test("Odds switched on elsewhere is no help to a hidden tab", () => {
  const tab = visit().play("5");
  tab.act.deviceChanged({ hidden: true });
  const other = tab.device.open("?deal=W3");
  for (const odds of [true, false]) {
    other.act.changeSettings({ odds });
    tab.refresh();
  }
  tab.act.deviceChanged({ hidden: false });
  assert.deepEqual(tab.play(WIN.slice(1)).counts, [1, 1, 0]);
});

test("reviewing an unfinished game is help", () => {
  const tab = visit().play(WIN.slice(0, 3));
  tab.act.reviewPlay(tab.plays[0]);
  tab.act.leaveViewer();
  assert.deepEqual(tab.play(WIN.slice(3)).counts, [1, 0, 1]);
});

test("looking back at a clean win keeps it clean, and stores nothing", async () => {
  const tab = visit().play(WIN);
  const { act, device } = tab;
  const before = device.stored;
  act.askProspects();
  (await tab.idle()).press("Show me");
  await tab.idle();
  for (const next of [act.leaveViewer, act.openReview, act.leaveViewer, act.hint]) next();
  assert.deepEqual([tab.counts, device.stored], [[1, 1, 0], before]);
});

for (const [route, reach] of Object.entries({
  "its code": (tab) => tab.type("W2"),
  "its link": (tab) => tab.device.open("?deal=W2"),
  "the record": (tab) => {
    tab.act.replay(tab.plays[0]);
    return tab;
  },
})) {
  test(`a deal lost long ago is assisted when reached by ${route}`, () => {
    const first = visit().play(LOSS);
    for (let i = 0; i < 30; i++) first.act.newDeal();
    const tab = reach(first);
    assert.match(tab.notice, /counts as played with help/);
    assert.deepEqual(tab.play(WIN).counts, [2, 0, 1]);
  });
}

test("so is a finished daily deal, typed as a code", async () => {
  const tab = (await visit().daily()).lose();
  assert.deepEqual((await win(tab.type(tab.code))).counts, [2, 0, 1]);
});

test("so are the same cards under other rules, in a round, or seen on another device", async () => {
  assert.deepEqual(visit("?deal=C2").lose().type("W2").play(WIN).counts, [1, 0, 1]);
  const golfer = visit("?deal=W265020165").lose().type("W12345", "round");
  assert.deepEqual((await win(golfer)).counts, [2, 0, 1]);
  const importer = visit("?deal=W3");
  await importer.import(await visit().play("dd").export());
  assert.deepEqual(importer.type("W2").play(WIN).counts, [2, 0, 1]);
});

test("so is a deal whose solution was watched before any move", async () => {
  const tab = visit();
  tab.act.askProspects();
  await (await tab.idle()).press("Show me").idle();
  for (let i = 0; i < 30; i++) tab.act.newDeal();
  assert.deepEqual(tab.counts, [0, 0, 0]);
  assert.deepEqual(tab.type("W2").play(WIN).counts, [1, 0, 1]);
});

test("so is a game put away while its deal was played to the end", () => {
  const tab = visit().play(WIN.slice(0, 3));
  const { id } = tab.state.game;
  tab.type("W2").play(LOSS).act.returnTo(id);
  assert.deepEqual(tab.play(WIN.slice(3)).counts, [2, 0, 1]);
});

test("a game that has left the shelf can be resumed from the record, or by its link", () => {
  const tab = visit().play("3d");
  for (let i = 0; i < 30; i++) {
    tab.act.newDeal();
    tab.play("d");
  }
  assert.equal(tab.device.open("?deal=W2").table, "W2 3d");
  tab.act.resume(tab.plays[1]);
  assert.equal(tab.play("d").table, `${tab.plays[1].deal} dd`);
  assert.equal(tab.plays.length, 31);
});

for (const wrong of ["2028-01-31", "2026-01-31"]) {
  test(`one game under a clock that says ${wrong} skews no streak`, async () => {
    const tab = await win(await visit().daily("2027-01-31"));
    tab.device.setClock(wrong);
    (await tab.daily(wrong)).lose();
    tab.device.setClock("2027-02-01");
    tab.act.offerDaily();
    assert.ok(tab.state.invited);
    tab.act.playToday();
    await win(await tab.idle());
    tab.type("W2").play(WIN);
    assert.deepEqual([tab.reload().figures.streak, tab.streak], [2, 2]);
  });
}

test("after a reset, today's daily deal can be played again and counts", async () => {
  for (const elsewhere of [false, true]) {
    const tab = (await visit().daily()).lose();
    const { code } = tab;
    if (elsewhere) tab.act.newDeal();
    tab.act.resetRecord();
    const reopened = await tab.reload().daily();
    assert.deepEqual([reopened.table, reopened.plays], [code, []]);
    assert.deepEqual([(await win(reopened)).counts, reopened.streak], [[1, 1, 0], 1]);
  }
});

test("a reset keeps games in progress, and no other tab brings the record back", async () => {
  const tab = visit().play(LOSS);
  const other = (await tab.device.open().daily()).lose();
  tab.type("W3").play("dd").act.resetRecord();
  other.refresh();
  assert.deepEqual([other.table, other.plays, other.streak], [other.code, [], 0]);
  assert.deepEqual([tab.reload().table, tab.reload().plays], ["W3 dd", []]);
});
