/** The thread that the engine runs on. It answers each message with numbers, or with a fault. */

import { instantiate } from "./instance.js";

class DownloadError extends Error {}

async function download() {
  try {
    const response = await fetch(new URL("engine.wasm", import.meta.url));
    if (response.ok) return await response.arrayBuffer();
  } catch {
    // A lost connection and a missing file are the same to the player.
  }
  throw new DownloadError();
}

/**
 * @param {unknown} error
 * @returns {"download" | "simd" | "memory" | "crash"}
 */
function faultOf(error) {
  if (error instanceof DownloadError) return "download";
  if (error instanceof WebAssembly.CompileError) return "simd";
  return error instanceof RangeError ? "memory" : "crash";
}

const engine = download().then(instantiate);
engine.catch(() => {}); // The first question hears of it.

addEventListener("message", async ({ data: { entry, question } }) => {
  try {
    postMessage({ answer: (await engine)(entry, question) });
  } catch (error) {
    postMessage({ fault: faultOf(error) });
  }
});
