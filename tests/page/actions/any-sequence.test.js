/** Random players on two devices, who do everything but reset the record. */

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { drillShown } from "#page/courses/courses.js";
import { starsEarned } from "#page/courses/visits.js";
import { RULE_SETS } from "#page/game/codes.js";
import { addDays } from "#page/game/dates.js";
import { movesMade, positionOf } from "#page/game/game.js";
import { legalMoves } from "#page/game/position.js";
import { dayIn } from "#page/record/days.js";
import { isCleanWin } from "#page/record/play.js";
import { roundsOf } from "#page/record/rounds.js";
import { figuresOf, matchesIn } from "#page/sheets/summaries.js";
import { noticeShown } from "#page/state/display.js";
import { allRounds, gamesOf } from "#page/state/games.js";
import { playing } from "#page/state/state.js";
import { COURSES, Device, textsOf } from "../device.js";
import { bestLine } from "../engine.js";
import { LOSS, leftmostLine, runs, WIN } from "../fixtures.js";

const RUNS = runs(12, 400);
const DATES = [-1, 0, 1, 2].map((days) => addDays("2027-01-31", days));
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
  begin: finish(async (code, made) => (await bestLine(code, made)).slice(0, 9)),
  lose: finish((code, made) => leftmostLine(code, made).slice(made.length)),
  move: ({ tab }, _, n) =>
    tab.play(among([..."1234567d", ...legalMoves(positionOf(tab.state.game))], n)),
  undo: ({ tab }, _, n) => tab.play("u".repeat(1 + (n % 9))),
  redo: ({ tab }) => tab.play("rrr"),
  restart: ({ tab }) => tab.act.restart(),
  bookmark: ({ tab }) => tab.act.returnToBookmark(0),
  prospects: ({ tab }) => tab.act.askProspects(),
  puzzle: ({ tab }) => tab.act.startPuzzles({ letter: "W", passed: [] }),
  course: ({ tab }, _, n) => tab.act.playCourse(COURSES[Number(n % 9 === 0)].id),
  async drills({ tab }, _, n) {
    for (let left = 2 + (n % 9); left && drillShown(tab.state); left--) {
      await tab.play(drillShown(tab.state).drill[(n + left) % 7 ? "answer" : "tempting"]).idle();
      tab.act.passDrill();
    }
  },
  leaveTour: ({ tab }) => tab.act.leaveTour(),
  back: ({ tab }) => tab.act.back(),
  newDeal: ({ tab }) => tab.act.newDeal(),
  code: ({ tab }, _, n) => tab.type(among(["W2", "W3", "C2", "F2", "J2", "W477863062"], n)),
  daily: ({ tab }, _, n) => tab.act.openDaily(`W${among(DATES, n)}`),
  today: ({ tab }) => tab.act.playToday(),
  challenge: ({ tab }, _, n) => tab.type(`?deal=W2&beat=${among([WIN, LOSS, "33"], n)}`),
  async send({ tab, links }, _, n) {
    tab.act[among(["challenge", "reply", "share"], n)]();
    links.push(...((await tab.idle()).device.clipboard.match(/\?\S+$/) ?? []));
  },
  link(player, other, n) {
    const query = among([...player.links, ...other.links], n) ?? "?deal=W3";
    player.tab = player.tab.device.open(n % 7 ? query : query.slice(0, -3));
  },
  round: ({ tab }) => tab.type("W1", "round"),
  nextHole: ({ tab }) => tab.act.nextHole(),
  anyRound: ({ tab }, _, n) => tab.act.playRound(among(allRounds(tab.state), n)?.id),
  anyGame: ({ tab }, _, n) => tab.act.returnTo(among(gamesOf(tab.state), n).id),
  anyPlay({ tab }, _, n) {
    const play = among(tab.plays, n);
    if (play) tab.act[play.score === null ? "resume" : "replay"](play);
  },
  offer({ tab }, _, n) {
    const name = among(textsOf(noticeShown(tab.state).offers), n);
    if (name) tab.press(name);
  },
  clock: ({ tab }, _, n) => tab.device.setClock(among([...DATES, "2028-01-31", "2026-01-31"], n)),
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
    assert.doesNotMatch(await tab.import(await other.tab.export()), /wasn’t imported/);
    return earnedIn(other.tab.state);
  },
  async importOld({ tab, files }, other, n) {
    const file = among([...files, ...other.files], n);
    if (file) assert.doesNotMatch(await tab.import(file), /wasn’t imported/);
  },
};

/** All that a record shows as earned, by name. Each is a number that must never fall. */
function earnedIn(state) {
  const { record } = state;
  const earned = new Map([["stars", starsEarned(state)]]);
  for (const rules of RULE_SETS) {
    const { plays, bestScore, bestRound, ...all } = figuresOf(record, rules);
    const figures = {
      games: plays.length,
      wins: all.cleanWins + all.assistedWins,
      cleanWins: all.cleanWins,
      bestStreak: all.bestStreak,
      longestChain: all.longestChain,
      bestScore: -(bestScore ?? Infinity),
      bestRound: -(bestRound ?? Infinity),
    };
    assert.ok(all.bestStreak >= all.streak, "the best streak is less than the present one");
    for (const name in figures) earned.set(`${rules.name} ${name}`, figures[name]);
    for (const { code, theirs, lead } of matchesIn(record, rules.letter)) {
      earned.set(`match ${code} ${theirs}`, lead ?? -Infinity);
    }
  }
  for (const play of record.flat().filter(({ score }) => score !== null)) {
    earned.set(`play ${play.id}`, -play.score).set(`clean ${play.id}`, Number(isCleanWin(play)));
  }
  for (const date of DATES) {
    const day = dayIn(record, `W${date}`);
    if (day)
      earned
        .set(`day ${date}`, -(day.play.score ?? Infinity))
        .set(`kept ${date}`, Number(!day.late));
  }
  for (const { id, holes } of roundsOf(record).values()) {
    for (const { number, score } of holes) earned.set(`hole ${number} ${id}`, -score);
  }
  return earned;
}

/** A run mixes a few kinds of action with one theme's, so that it goes deep into that theme. */
const THEMES = [
  ["win", "win", "win", "lose", "newDeal", "newDeal", "newDeal", "importNew"],
  ["win", "lose", "daily", "today", "clock", "importNew"],
  ["win", "lose", "round", "nextHole", "restart", "importNew"],
  ["win", "lose", "challenge", "send", "link", "restart"],
  ["course", "course", "drills", "drills", "win", "win", "lose", "importNew"],
  ["begin", "begin", "undo", "restart", "lose", "importNew"],
];
const steps = fc
  .tuple(fc.constantFrom(...THEMES), fc.subarray(Object.keys(ACTIONS), { maxLength: 6 }))
  .chain(([theme, others]) =>
    fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...theme, ...theme, ...others), fc.nat(999)), {
      minLength: 30,
      maxLength: 50,
    }),
  );

test("no sequence of actions, imports, links or dates takes back anything earned", async () => {
  const kinds = new Set();
  const holds = fc.asyncProperty(steps, async (sequence) => {
    const players = [0, 1].map(() => ({
      tab: new Device().open("?deal=W2"),
      files: [],
      links: [],
    }));
    for (const [who, name, n] of sequence) {
      const player = players[who];
      const before = earnedIn(player.tab.state);
      const given = await ACTIONS[name](player, players[1 - who], n);
      const { tab } = player;
      (await tab.idle()).act.closeSheet();
      const stored = tab.device.open("?deal=S1");
      assert.deepEqual([stored.state.warning, stored.plays.length], [null, tab.plays.length]);
      for (const after of [tab, stored].map(({ state }) => earnedIn(state))) {
        for (const [what, value] of [...before, ...(given instanceof Map ? given : [])]) {
          assert.ok(
            after.get(what) >= value,
            `${name} took ${what} from ${value} to ${after.get(what)}`,
          );
          kinds.add(what.split(" ")[0]);
        }
      }
      stored.close();
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: RUNS });
  for (const kind of ["match", "play", "day", "kept", "hole"]) assert.ok(kinds.has(kind), kind);
});
