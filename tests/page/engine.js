/** The page's real engine, on this thread. */

import { readFileSync } from "node:fs";
import { analysisBy } from "#page/engine/analysis.js";
import { Queue } from "#page/engine/queue.js";

import { instantiate } from "../../src/golf_solitaire/page/worker/instance.js";
import "./languages.js";

const WASM = new URL("../../src/golf_solitaire/page/worker/engine.wasm", import.meta.url);
const run = await instantiate(readFileSync(WASM));
const answers = new Map();

/** Tests share their answers, which saves seconds. */
export async function call(entry, question) {
  const key = `${entry} ${question}`;
  if (!answers.has(key)) answers.set(key, run(entry, question));
  return answers.get(key);
}

export const engine = analysisBy(new Queue(call, () => false));

export const bestLine = async (code, moves = "") => (await engine.solve({}, code, moves)).moves;
