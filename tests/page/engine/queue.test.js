import assert from "node:assert/strict";
import test from "node:test";
import { Queue } from "#page/engine/queue.js";

const question = (n) => ({ entry: "double", numbers: [n] });
const idle = () => new Promise((resume) => setTimeout(resume, 30));

/** A queue in front of an engine that doubles a number, and fails on those in `faulty`. */
function engine() {
  const state = { calls: [], faulty: [], paused: false };
  async function call(_, [n]) {
    state.calls.push(n);
    await null;
    if (state.faulty.includes(n)) throw new Error(`no ${n}`);
    return [2 * n];
  }
  return Object.assign(state, { queue: new Queue(call, () => state.paused) });
}

test("a question is worked out once, however often it is asked", async () => {
  const { queue, calls } = engine();
  assert.deepEqual(await Promise.all([1, 1].map((n) => queue.ask(question(n)))), [[2], [2]]);
  assert.deepEqual(await queue.ask(question(1)), [2]);
  assert.deepEqual(calls, [1]);
});

test("requests go before likely questions, even those made one after another", async () => {
  const { queue, calls } = engine();
  queue.expect(() => [1, 2, 3].map(question).values());
  const working = queue.work();
  await queue.ask(question(8));
  await queue.ask(question(9));
  await working;
  assert.deepEqual(calls, [1, 8, 9, 2, 3]);
});

test("a likely question can depend on the answer to the one before", async () => {
  const { queue, calls } = engine();
  queue.expect(function* () {
    const [answer] = yield question(3);
    yield question(answer);
  });
  await queue.work();
  assert.deepEqual(calls, [3, 6]);
});

test("a dropped request is neither worked on nor answered", async () => {
  const { queue, calls } = engine();
  const leaving = new AbortController();
  const settled = [];
  for (const n of [1, 2]) queue.ask(question(n), leaving.signal).then(() => settled.push(n));
  leaving.abort();
  await queue.ask(question(3));
  assert.deepEqual([calls, settled], [[1, 3], []]);
});

test("nothing runs during a pause, and all is answered after it", async () => {
  const state = engine();
  state.paused = true;
  state.queue.expect(() => [question(2)].values());
  const answer = state.queue.ask(question(1));
  await idle();
  assert.deepEqual(state.calls, []);
  state.paused = false;
  await state.queue.work();
  assert.deepEqual(await answer, [2]);
  assert.deepEqual(state.calls, [1, 2]);
});

test("after a fault only a request tries again, and then working ahead resumes", async () => {
  const state = engine();
  state.faulty = [1];
  state.queue.expect(() => [1, 2].map(question).values());
  await state.queue.work();
  await state.queue.work();
  assert.deepEqual(state.calls, [1]);
  await assert.rejects(state.queue.ask(question(1)), /no 1/);
  state.faulty = [];
  await state.queue.ask(question(1));
  while (state.calls.length < 4) await idle();
  assert.deepEqual(state.calls, [1, 1, 1, 2]);
});

test("one question's fault is not another's", async () => {
  const state = engine();
  state.faulty = [1];
  const outcomes = await Promise.allSettled([1, 2].map((n) => state.queue.ask(question(n))));
  assert.deepEqual(
    outcomes.map(({ status }) => status),
    ["rejected", "fulfilled"],
  );
});

test("an unhurried question goes last, and doesn't restart a failed engine", async () => {
  const asked = [];
  const queue = new Queue(
    async (entry) => {
      asked.push(entry);
      if (entry === "fails") throw new Error("down");
      return [];
    },
    () => false,
  );
  const ask = (entry, unhurried) => queue.ask({ entry, numbers: [] }, undefined, unhurried);
  await assert.rejects(ask("fails"));
  const ahead = ask("ahead", true);
  await new Promise((resume) => setTimeout(resume, 10));
  assert.deepEqual(asked, ["fails"]);
  queue.expect(() => [{ entry: "likely", numbers: [] }].values());
  await Promise.all([ask("awaited"), ahead]);
  assert.deepEqual(asked, ["fails", "awaited", "likely", "ahead"]);
});

test("during a rest, only a question that someone waits for is begun", async (t) => {
  const { queue, calls } = engine();
  queue.expect(() => [question(1)].values());
  t.mock.timers.enable({ apis: ["setTimeout"] });
  queue.rest(300);
  await queue.work();
  assert.deepEqual(calls, []);
  await queue.ask(question(2));
  for (const ms of [299, 1]) {
    assert.deepEqual(calls, [2]);
    t.mock.timers.tick(ms);
    await new Promise(setImmediate);
  }
  assert.deepEqual(calls, [2, 1]);
});
