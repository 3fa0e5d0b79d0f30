/** The thread that the engine runs on. It answers each message with numbers, or with a fault. */

import { instantiate } from "./instance.js";

class DownloadError extends Error {}

/**
 * The module ends with a digest of its sources. That tells it from half an upload, and from the
 * HTML that some hosts send for a missing file: neither is the browser's fault.
 * @param {ArrayBuffer} bytes
 */
const isWhole = (bytes) => /^[\da-f]{64}$/.test(new TextDecoder().decode(bytes.slice(-64)));

async function download() {
  // The browser's own copy may be a wrong answer from before.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const bytes = await fetch(new URL("engine.wasm", import.meta.url), { cache })
      .then((response) => response.arrayBuffer())
      .catch(() => null);
    if (bytes && isWhole(bytes)) return bytes;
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
