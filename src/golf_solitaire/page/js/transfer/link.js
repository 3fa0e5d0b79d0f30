/** An export as the end of a link, which needs no file: compressed, and then in base 64. */

import { GolfError } from "../game/errors.js";
import { words } from "../language/catalogue.js";

/** @param {string} json */
export async function pack(json) {
  if (!globalThis.CompressionStream) {
    throw new GolfError(words("import.old_browser"));
  }
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed Whatever follows the letters, such as a full stop, is left out.
 * @param {number} most A short link can unpack to any size, so this stops just past so many bytes.
 */
export async function unpack(packed, most) {
  if (!globalThis.DecompressionStream) throw new GolfError(words("import.old_browser"));
  /** @type {BlobPart[]} */
  const parts = [];
  try {
    const [code] = /^[\w-]*/.exec(packed) ?? [""];
    const letters = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    for (let size = 0, reader = stream.getReader(); size <= most; ) {
      const { value } = await reader.read();
      if (!value) break;
      parts.push(value);
      size += value.length;
    }
  } catch {
    throw new GolfError(words("import.link_cut"));
  }
  return new Blob(parts);
}
