/** The Tour's progress: stored, exported, merged and erased. */

import assert from "node:assert/strict";
import test from "node:test";
import { standingIn } from "#page/courses/visits.js";
import { stampName, withStamps } from "#page/record/stamps.js";
import { Device, visit } from "../device.js";
import { losingLine } from "../fixtures.js";
import { drill, FIRST, match, starsIn } from "../tour.js";

const names = ({ state }) => state.stamps.map(stampName).sort();
/** Two devices on the same visit: one has the drills' star, and the other the match's. */
const driller = async () => match(await drill(visit()), losingLine);
const winner = async () => match(await drill(visit(), FIRST, ["tempting", "answer", "answer"]));

test("two records merge as a union, in either order and however often", async () => {
  const [a, b] = [await driller(), await winner()];
  assert.deepEqual([starsIn(a), starsIn(b)], [["drills"], ["match"]]);
  const [ofA, ofB] = [await a.export(), await b.export()];
  assert.match(await a.import(ofB), /your progress on the Tour/);
  await b.import(ofA);
  assert.match(await b.import(ofA), /no new results/);
  assert.deepEqual(names(a.reload()), names(b.reload()));
  assert.deepEqual(starsIn(b.reload()), ["drills", "match"]);
});

test("no stamp takes a star away, in whatever order they arrive", async () => {
  const reviews = [1, 2, 3].flatMap((number) =>
    [0, 2].map((faults) => ({ course: FIRST.id, visit: 1, number, kind: "reviewed", faults })),
  );
  const all = [...(await driller()).state.stamps, ...(await winner()).state.stamps, ...reviews];
  for (let seed = 1; seed <= 30; seed++) {
    const keyed = all.map((stamp, i) => [Math.sin(seed * 100 + i * i), stamp]);
    let [stamps, stars] = [[], []];
    for (const [, stamp] of keyed.sort(([x], [y]) => x - y)) {
      stamps = withStamps(stamps, [stamp]);
      const now = standingIn({ stamps }, FIRST).stars;
      assert.ok(
        stars.every((star) => now.includes(star)),
        `seed ${seed}`,
      );
      stars = now;
    }
    assert.deepEqual(stars, ["drills", "match", "rules"]);
  }
});

test("a course goes on from the same move on another device, and in another tab", async () => {
  const tab = (await drill(visit())).lose();
  const other = tab.device.open();
  tab.act.playCourse(FIRST.id);
  tab.play("dd");
  const elsewhere = visit().play("3");
  await elsewhere.import(await tab.export());
  assert.equal(elsewhere.table, "W2 3");
  for (const one of [elsewhere, other]) {
    one.act.playCourse(FIRST.id);
    assert.equal(one.table, `${FIRST.sets[0].holes[1].deal} dd`);
  }
});

test("an import with a bad stamp is refused whole, with the cause", async () => {
  const file = await (await driller()).export();
  const played = file.stamps.find(({ kind }) => kind === "played");
  for (const [change, cause] of [
    [{ kind: "bought" }, /stamps\[0\]\.kind/],
    [{ number: 4 }, /stamps\[0\]\.number/],
    [{ assisted: undefined }, /stamps\[0\]\.assisted/],
    [{ moves: "d" }, /“stamps\[0\]”/],
    [{ moves: "d".repeat(17) }, /Move 17 is against the rules/],
  ]) {
    const tab = visit();
    assert.match(await tab.import({ ...file, stamps: [{ ...played, ...change }] }), cause);
    assert.deepEqual([tab.state.stamps, tab.plays], [[], []]);
  }
});

test("a damaged row costs only its own stamp, and an unknown course's stamps are kept", async () => {
  const { device, state } = await winner();
  const key = [...device.disk.rows.keys()].find((one) => one.includes('"passed"'));
  device.disk.rows.set(key, { key, value: "?" });
  device.courses = device.courses.slice(1);
  const tab = device.open();
  assert.deepEqual(tab.state.warning, ["storage.damaged"]);
  assert.equal((await tab.export()).stamps.length, state.stamps.length - 1);
  assert.deepEqual(starsIn(tab), ["match"]);
});

test("a reset erases the stars and the course in hand, in every tab", async () => {
  const device = new Device();
  const tab = (await drill(device.open())).lose();
  const other = device.open();
  tab.act.resetRecord();
  other.refresh();
  for (const one of [tab, other, device.open()]) {
    assert.deepEqual([one.state.stamps, one.state.game.course], [[], undefined]);
  }
});
