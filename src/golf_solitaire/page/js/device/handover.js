/** Hands things to the player: a link to the share sheet or the clipboard, and a file to save. */

import { GolfError } from "../game/errors.js";

/** Some browsers read a download's address well after the click. */
const LINK_LIFE_MS = 60_000;

/**
 * Uses a phone's own share sheet, or else the clipboard.
 * @param {string} words What goes before the link, if anything.
 * @param {string} url
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function share(words, url) {
  const text = `${words}\n${url}`.trim();
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      // Given both a text and a link, many apps drop the text.
      await navigator.share(words ? { text } : { url });
      return false;
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (cancelled) return false;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    throw new GolfError("Plain http has no clipboard, and elsewhere the browser may refuse.");
  }
}

/**
 * @param {string} json
 * @param {string} name
 */
export function download(json, name) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
