/** Random players on two devices, who do everything but reset the record. */

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { isFinished, movesMade, positionOf } from "#page/game/game.js";
import { legalMoves } from "#page/game/position.js";
import { noticeShown } from "#page/state/display.js";
import { allRounds, gamesOf } from "#page/state/games.js";
import { playing } from "#page/state/state.js";
import { Device } from "../device.js";
import { bestLine } from "../engine.js";
import { LOSS, leftmostLine, runs, WIN } from "../fixtures.js";

const RUNS = runs(25, 400);
const among = (items, n) => items[n % items.length];

function finish(line) {
  return async ({ tab }) => {
    const made = movesMade(playing(tab.state));
    tab.play(await line(playing(tab.state).deal.deal, made));
  };
}

/** Each takes a player, the other player, and a number to choose by. */
const ACTIONS = {
  win: finish(bestLine),
  lose: finish((code, made) => leftmostLine(code, made).slice(made.length)),
  move: ({ tab }, _, n) =>
    tab.play(among([..."1234567d", ...legalMoves(positionOf(tab.state.game))], n)),
  undo: ({ tab }, _, n) => tab.play("u".repeat(1 + (n % 9))),
  redo: ({ tab }) => tab.play("rrr"),
  restart: ({ tab }) => tab.act.restart(),
  bookmark: ({ tab }) => tab.act.returnToBookmark(0),
  prospects: ({ tab }) => tab.act.askProspects(),
  puzzle: ({ tab }) => tab.act.startPuzzles({ letter: "W", level: "hard", passed: [] }),
  back: ({ tab }) => tab.act.back(),
  newDeal: ({ tab }) => tab.act.newDeal(),
  code: ({ tab }, _, n) => tab.type(among(["W2", "W3", "C2", "W477863062"], n)),
  daily: ({ tab }, _, n) => tab.act.openDaily(`W${among(["2027-01-31", "2027-01-30"], n)}`),
  today: ({ tab }) => tab.act.playToday(),
  challenge: ({ tab }, _, n) => tab.type(`?deal=W2&beat=${among([WIN, LOSS, "33"], n)}`),
  round: ({ tab }) => tab.type("W1", "round"),
  nextHole: ({ tab }) => tab.act.nextHole(),
  anyRound: ({ tab }, _, n) => tab.act.playRound(among(allRounds(tab.state), n)?.id),
  anyGame: ({ tab }, _, n) => tab.act.returnTo(among(gamesOf(tab.state), n).id),
  anyPlay({ tab }, _, n) {
    const play = among(tab.plays, n);
    if (play) tab.act[play.score === null ? "resume" : "replay"](play);
  },
  offer({ tab }, _, n) {
    const name = among(Object.keys(noticeShown(tab.state).offers ?? {}), n);
    if (name) tab.press(name);
  },
  clock: ({ tab }, _, n) =>
    tab.device.setClock(among(["2027-01-31", "2028-01-31", "2027-01-30"], n)),
  reload(player) {
    player.tab = player.tab.reload();
  },
  otherTab(player) {
    [player.tab, player.spare] = [player.spare ?? player.tab.device.open(), player.tab];
  },
  async export(player) {
    player.files.push(await player.tab.export());
  },
  async importNew({ tab }, other) {
    const file = await other.tab.export();
    assert.doesNotMatch(await tab.import(file), /wasn’t imported/);
    return file.results;
  },
  async importOld({ tab, files }, other, n) {
    const file = among([...files, ...other.files], n);
    if (file) assert.doesNotMatch(await tab.import(file), /wasn’t imported/);
    return file?.results;
  },
};

/** A finish may give way only to a better score or, as a loss always may, to a clean win. */
function assertKept(finish, plays) {
  const now = plays.find(({ id }) => id === finish.id);
  assert.ok(now && now.score !== null, "a finish was removed");
  const isCleanWin = (play) => play.score <= 0 && !play.assisted;
  if (isCleanWin(finish)) assert.ok(isCleanWin(now), "a clean win was touched");
  else if (isCleanWin(now)) return;
  assert.ok(now.score <= finish.score, "a finish was made worse");
  if (now.score === finish.score) assert.ok(now.assisted <= finish.assisted, "made assisted");
}

const names = [...Object.keys(ACTIONS), "win", "win", "lose", "lose", "importNew", "undo"];
const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...names), fc.nat(999)), {
  minLength: 20,
  maxLength: 40,
});

test("no sequence of actions or imports removes a finish, or makes one worse or assisted", async () => {
  let finishes = 0;
  const holds = fc.asyncProperty(steps, async (sequence) => {
    const players = [0, 1].map(() => ({ tab: new Device().open("?deal=W2"), files: [] }));
    for (const [who, name, n] of sequence) {
      const player = players[who];
      const before = player.tab.plays;
      const given = await ACTIONS[name](player, players[1 - who], n);
      const { tab } = player;
      (await tab.idle()).act.closeSheet();
      const stored = tab.reload();
      assert.deepEqual([stored.state.warning, stored.plays.length], ["", tab.plays.length]);
      for (const play of [...before, ...(Array.isArray(given) ? given : [])]) {
        if (play.score !== null) assertKept(play, stored.plays);
      }
      finishes += Number(isFinished(tab.state.game));
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: RUNS });
  assert.ok(finishes > RUNS);
});
