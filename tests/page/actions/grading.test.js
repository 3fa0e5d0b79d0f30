import assert from "node:assert/strict";
import test from "node:test";
import { Device } from "../device.js";
import { WIN } from "../fixtures.js";

/** @param {string} query */
function ungraded(query) {
  const tab = Object.assign(new Device(), { worksAhead: true }).open(query);
  tab.act.changeSettings({ grading: false });
  return tab;
}

const topicsOf = (tab) => Object.keys(tab.state.answers).map((key) => key.split(" ")[0]);

test("with grading off, the engine neither reviews a game nor plays it unasked", async () => {
  const tab = await ungraded("?round=S1").lose().idle();
  assert.deepEqual(topicsOf(tab).sort(), ["difficulty", "solve"]);
  tab.act.nextHole();
  const [{ skill, rivals }] = (await tab.idle()).plays;
  assert.deepEqual([skill, rivals], [undefined, undefined]);
  assert.doesNotMatch(tab.heard.join(), /accuracy|beginner/i);
});

test("with grading off, a shared result has no accuracy, and a review is given if asked for", async () => {
  const tab = ungraded("?deal=W2").play(WIN);
  tab.act.openReview();
  assert.ok((await tab.idle()).state.viewing.review);
  tab.act.leaveViewer();
  tab.act.share();
  assert.match((await tab.idle()).device.clipboard, /\(target 2\)\nNo help\n/);
});
