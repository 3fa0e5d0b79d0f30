/** Hands things to the player: text to the clipboard, and a file to save. */

import { GolfError } from "../game/errors.js";

/** Some browsers read a download's address well after the click. */
const LINK_LIFE_MS = 60_000;

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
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
