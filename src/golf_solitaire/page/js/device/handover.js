/** Hands things to the player: by the share sheet, the clipboard or a download. */

import { GolfError } from "../game/errors.js";

/** Some browsers read a download's address well after the click. */
const LINK_LIFE_MS = 60_000;

/** Plain http has none, and elsewhere the browser may refuse. The player is shown another way. */
const NO_CLIPBOARD = "No clipboard.";

/**
 * Nothing, where there is no phone's share sheet or it won't take this.
 * @param {ShareData} data
 * @returns {Promise<"shared" | "cancelled" | undefined>}
 */
async function bySheet(data) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return undefined;
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : undefined;
  }
}

/**
 * Uses a phone's own share sheet, or else the clipboard.
 * @param {string} message What goes before the link, if anything.
 * @param {string} url
 */
export async function share(message, url) {
  const text = `${message}\n${url}`.trim();
  // Given both a text and a link, many apps drop the text.
  return (await bySheet(message ? { text } : { url })) ?? copy(text);
}

/**
 * Safari allows this only during the tap, so a text that is still being made comes as a promise.
 * @param {string | Promise<string>} text
 */
export async function copy(text) {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else {
      const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
      // The write reports that, if it gets so far.
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return "copied";
  } catch {
    throw new GolfError(NO_CLIPBOARD);
  }
}

export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw new GolfError(NO_CLIPBOARD);
  }
}

/**
 * Uses a phone's own share sheet, or else downloads a file. False if the player cancels.
 * @param {string} json
 * @param {string} name Without an extension.
 */
export async function saveFile(json, name) {
  // Android's share sheet refuses a .json file, and takes a .txt.
  const how = await bySheet({ files: [new File([json], `${name}.txt`, { type: "text/plain" })] });
  if (how) return how === "shared";
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return true;
}
