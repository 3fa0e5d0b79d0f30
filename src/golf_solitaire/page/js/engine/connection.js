/** The engine's worker: started when it is needed, and let go after any fault. */

/** @typedef {"wasm" | "simd" | "download" | "memory" | "crash"} Fault */

/**
 * A worker that the browser kills sends no event, so only its silence shows it. The hardest
 * question takes a desktop processor about a second, which leaves room for a slow phone.
 */
const SILENT_SECONDS = 30;

/** Its message is a `Fault`. */
export class EngineFault extends Error {}

/** @type {Worker | null} */
let worker = null;
let hasLoaded = false;

/**
 * Calls one of the engine's entry points. Wait for each answer before the next call.
 * @param {string} entry
 * @param {number[]} question
 * @returns {Promise<number[]>}
 */
export async function call(entry, question) {
  if (!globalThis.WebAssembly || !globalThis.Worker) throw new EngineFault("wasm");
  worker ??= new Worker(new URL("../../worker/worker.js", import.meta.url), { type: "module" });
  const { answer, fault } = await exchange(worker, { entry, question });
  hasLoaded ||= Boolean(answer);
  if (answer) return answer;
  worker.terminate();
  worker = null;
  throw new EngineFault(fault ?? "crash");
}

/**
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<{answer?: number[], fault?: Fault}>}
 */
function exchange(worker, message) {
  let clock = 0;
  return new Promise((resolve) => {
    // Counting ticks leaves out the time that a phone spends asleep.
    let seconds = 0;
    const fault = hasLoaded ? "crash" : "download";
    clock = setInterval(() => ++seconds > SILENT_SECONDS && resolve({ fault }), 1000);
    worker.onmessage = ({ data }) => resolve(data);
    // A script that can't be fetched gives a bare event, and one that throws gives an ErrorEvent.
    worker.onerror = (event) => resolve({ fault: event.message ? "crash" : "download" });
    worker.postMessage(message);
  }).finally(() => clearInterval(clock));
}
