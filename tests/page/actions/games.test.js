/** Whatever takes a game off the table leads back to it. */

import assert from "node:assert/strict";
import test from "node:test";
import { rulesOf } from "#page/game/codes.js";
import { words } from "#page/language/catalogue.js";
import { canUndo } from "#page/state/display.js";
import { gamesPutAway } from "#page/state/games.js";
import { Device, visit } from "../device.js";
import { LOSS, WIN } from "../fixtures.js";

const putAway = (tab) => gamesPutAway(tab.state).map(({ deal }) => deal.deal);

for (const [name, change] of Object.entries({
  "a new deal": (act) => act.newDeal(),
  "a restart": (act) => act.restart(),
  "a change of rules": (act) => act.newDeal(rulesOf("S")),
})) {
  test(`one Undo takes back ${name}, after a reload too`, () => {
    const tab = visit().play("3dddu");
    change(tab.act);
    assert.equal(tab.table, tab.code);
    assert.equal(tab.code[0], name.includes("rules") ? "S" : "W");
    const reloaded = tab.reload();
    assert.equal(reloaded.play("u").table, "W2 3dd");
    assert.equal(reloaded.play("r").table, "W2 3ddd");
  });
}

test("new deals are taken back one by one", () => {
  const tab = visit().play("3d");
  tab.act.newDeal();
  const first = tab.code;
  tab.act.newDeal();
  assert.deepEqual([tab.play("u").table, tab.play("u").table], [first, "W2 3d"]);
  assert.equal(canUndo(tab.play("uu").state), false);
});

test("games in progress outlast any number of untouched deals on the shelf", () => {
  const tab = visit("?round=W1").play("d").type("W2", "round").type("W3").play("dd");
  for (let i = 0; i < 40; i++) tab.act.newDeal();
  const { shelf } = tab.reload().state;
  assert.equal(shelf.length, 20);
  assert.deepEqual(shelf.flatMap(({ moves }) => moves || []).sort(), ["d", "dd"]);
});

test("Undo straight after opening a link says where that deal went, and leads back", () => {
  const tab = visit().play("3d").device.open("?deal=C7").play("u");
  assert.deepEqual([tab.table, tab.notice], ["W2 3d", words("game.in_menu")]);
  assert.deepEqual(
    putAway(tab.press("Back to deal C7").press("Back to deal W2").play("d").reload()),
    ["C7"],
  );
});

test("a second restart keeps the first line of play", () => {
  const tab = visit();
  for (const line of ["3d", "5d"]) tab.play(line).act.restart();
  assert.match(tab.notice, /2 earlier tries are in the menu/);
  const reloaded = tab.play("d").reload();
  for (const table of ["W2 3d", "W2 5d", "W2 d"]) {
    reloaded.act.returnToBookmark(0);
    assert.equal(reloaded.table, table);
  }
});

test("each mode keeps its own game", async () => {
  let tab = await visit().play("3").daily();
  const daily = tab.play("dd").table;
  tab.act.newRound(rulesOf("W"));
  const hole = tab.play("ddd").table;
  tab = tab.device.open();
  assert.equal(tab.table, hole);
  tab.act.freePlay();
  assert.equal(tab.table, "W2 3");
  assert.equal((await tab.daily()).device.open().table, daily);
  tab.act.openScorecard();
  tab.act.playRound(tab.state.sheet.round);
  assert.equal(tab.table, hole);
  tab.act.newDeal();
  assert.equal(tab.press("Back to round").table, hole);
  tab.act.freePlay();
  assert.equal(tab.table, "W2 3");
});

test("reloading a link restores the game with its history", () => {
  const tab = visit().play("3dddu").reload();
  assert.deepEqual([tab.table, tab.play("r").table], ["W2 3dd", "W2 3ddd"]);
  assert.equal(tab.device.open().play("uuuu").table, "W2");
});

test("a new deal takes the link out of the address, and so survives a reload", () => {
  const tab = visit();
  assert.equal(tab.play("d").state.link, "?deal=W2");
  tab.act.newDeal();
  assert.deepEqual([tab.state.link, tab.play("dd").reload().table], ["", `${tab.code} dd`]);
});

test("any link keeps the game in progress, and says so", async () => {
  for (const query of ["?deal=c7", "?round=W1", "?daily=W2027-01-31"]) {
    const tab = await visit().play("3d").device.open(query).idle();
    assert.equal(tab.notice, words("game.kept"));
    const linked = tab.press("Back to deal W2").device.open(query);
    assert.equal(tab.table, "W2 3d");
    assert.equal(linked.play("d").device.open(query).table, `${linked.code} d`);
  }
});

for (const [query, words] of [
  ["?deal=X9", "1 to 999,999,999"],
  ["?deal=z9", "No rules have the letter Z"],
  ["?round=Z9-3", "No rules have the letter Z"],
  ["?daily=Z2027-01-31", "No rules have the letter Z"],
  ["?puzzle=Z9&moves=d", "No rules have the letter Z"],
  ["?round=0", "not a round code"],
  ["?daily=W2027-02-30", "not a daily deal"],
  ["?daily=W2900-01-01", "isn’t out yet"],
  ["?daily=W1900-01-01", "2000"],
]) {
  test(`${query} says why it fails, leaves the game, and stays in the address`, () => {
    const tab = visit().play("3d").device.open(query);
    assert.deepEqual([tab.table, tab.state.link], ["W2 3d", query]);
    assert.ok(tab.notice.includes(words), tab.notice);
    assert.ok(new Device().open(query).notice.includes(words));
  });
}

test("a link to a finished deal offers to play it", async () => {
  const tab = visit().play(WIN).device.open("?deal=W2");
  assert.deepEqual([tab.table, tab.press("Play it again").table], [`W2 ${WIN}`, "W2"]);
  const daily = (await visit().daily()).lose().device.open("?daily=W2027-01-31");
  assert.equal(daily.press("Play it again").table, daily.code);
});

for (const [text, code] of [
  [" c32001 ", "C32001"],
  ["W 2", "W2"],
  ["W999,999,999", "W999999999"],
  ["http://localhost:4653/?deal=S7", "S7"],
  ["Try https://golf.example/?deal=S7.", "S7"],
  ["Can you beat this? (https://golf.example/?utm=x&deal=S7#top)", "S7"],
  ["“https://golf.example/?round=W12345”!", "W265020165"],
  ["https://golf.example/?daily=W2027-01-31.", "W477863062"],
]) {
  test(`typing ${text} deals ${code}`, async () => {
    const tab = await visit().play("3d").type(text).idle();
    assert.deepEqual([tab.table, tab.state.sheet], [code, null]);
  });
}

test("an address that ends in a full stop opens its deal", () => {
  assert.equal(visit("?deal=S7.").table, "S7");
});

test("a wrong code gets the valid range, and leaves the game alone", () => {
  for (const wrong of ["W0", "1000000000", "<b>x</b>"]) {
    const tab = visit().play("3d").type(wrong);
    assert.equal(tab.table, "W2 3d");
    assert.match(tab.note, new RegExp(`^“${wrong}” is not a deal code.*1 to 999,999,999`));
  }
});

test("a bare round code takes the rules chosen in the sheet", () => {
  const tab = visit();
  tab.act.openSheet("newRound");
  tab.act.changeSheet({ rules: rulesOf("C") });
  tab.act.enterCode("round", "12345");
  assert.equal(tab.code, "C265020165");
});

test("Back closes the sheet, and then the review", () => {
  const tab = visit().play(LOSS);
  tab.act.openReview();
  tab.act.openSheet("menu");
  const layers = () => [tab.state.sheet, tab.state.viewing].map(Boolean);
  for (const expected of [
    [false, true],
    [false, false],
  ]) {
    tab.act.back();
    assert.deepEqual(layers(), expected);
  }
});
