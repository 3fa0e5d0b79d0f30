import assert from "node:assert/strict";
import test from "node:test";
import { dealOf, KIND_DEALS } from "#page/game/deals.js";
import { legalMoves, outcome, playable, positionAfter } from "#page/game/position.js";
import { tipShown } from "#page/state/display.js";
import { positionShown } from "#page/state/state.js";
import { howToPlay } from "#page/words/phrases.js";
import { visit } from "../device.js";
import { LOSS } from "../fixtures.js";

/** Plays to the end, where the tips point or else whatever fits, and lists the tips. */
function followTips(tab) {
  const tips = [];
  for (;;) {
    const tip = tipShown(tab.state);
    const move = tip?.move ?? legalMoves(positionShown(tab.state))[0];
    if (tip && !(tip.stays && tips.includes(tip.name))) tips.push(tip.name);
    if (!move) return tips;
    tab.play(move);
    assert.equal(tab.state.refusal, null);
  }
}

for (const code of KIND_DEALS) {
  test(`${code} is won by any player who draws only when nothing fits`, () => {
    const seen = new Set();
    function wins(moves) {
      const position = positionAfter(dealOf(code), moves);
      const key = [...moves].sort().join("") + position.foundation;
      if (seen.has(key)) return true;
      seen.add(key);
      if (outcome(position)) return outcome(position) === "won";
      const plays = playable(position);
      return (plays.length ? plays : ["d"]).every((move) => wins(moves + move));
    }
    assert.ok(wins(""));
  });

  test(`${code} teaches everything once, and none of it counts as help`, () => {
    const tab = visit(`?deal=${code}`);
    assert.deepEqual(followTips(tab), ["play", "chain", "corner", "draw", "par"]);
    assert.deepEqual(tab.counts, [1, 1, 0]);
    tab.type("W2").play(LOSS);
    assert.match(tipShown(tab.state).text, /^Each card left in the columns scores 1/);
    tab.act.newDeal();
    assert.deepEqual(followTips(tab.reload()), ["tour"]);
  });
}

test("a first visit gets a kind deal, and its tip is part of the one announcement", () => {
  const tab = visit("");
  assert.ok(KIND_DEALS.includes(tab.code));
  assert.deepEqual([tab.heard.length, tab.state.invited], [1, false]);
  assert.match(tab.heard[0], /on the foundation.*tap a card one higher or lower/);
});

test("neither a reload nor a new deal uses up the tip that states the goal", () => {
  const tab = visit("").reload().reload();
  assert.equal(tab.state.tip.name, "play");
  assert.equal(tab.type("W2").state.tip.name, "play");
  assert.notEqual(tab.play("5").reload().state.tip?.name, "play");
});

test("a tip outlasts a refused card, and stands beside a damaged link's message", () => {
  for (const tab of [visit().play("1"), visit("?deal=W2&beat=x")]) {
    assert.deepEqual([tab.notice !== "", tipShown(tab.state).name], [true, "play"]);
  }
});

test("someone who has played before is taught nothing, and only offered the Tour", () => {
  const tab = visit();
  for (let n = 3; n < 9; n++) tab.type(`W${n}`).play("d");
  tab.device.disk.rows.delete("note told");
  assert.deepEqual(followTips(tab.device.open("?deal=W2")), ["tour"]);
});

test("the opening line never asks for a card that isn't there", () => {
  const lines = ["", "5"].map((moves) => howToPlay(positionAfter(dealOf("C2"), moves)));
  assert.deepEqual(lines, [
    "Play a card one higher or lower than the 2♠.",
    "No uncovered card is one higher or lower than the A♥. Tap the stock to draw another.",
  ]);
});

test("a tip doesn't deny a Queen that strict rules keep off a King", () => {
  const number = Array.from({ length: 999 }, (_, n) => n + 1).find((n) => {
    const { foundation, columns } = dealOf(`S${n}`);
    return foundation[0] === "K" && columns.some((cards) => cards.at(-1)[0] === "Q");
  });
  assert.match(
    visit(`?deal=S${number}`).state.tip.text,
    /^Under these rules nothing goes on the K/,
  );
});
