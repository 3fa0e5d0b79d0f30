/** Keeps the catalogue in the player's language: the table's words first, and then the menu's. */

import { useLanguage } from "../language/catalogue.js";
import { ENGLISH, languageFor, localeFor } from "../language/choice.js";
import { keepForOffline } from "./offline.js";

/** @import {Language} from "../language/catalogue.js" */

/**
 * The folder of each part of a language, and how long it may take before English stands in. The
 * menu's part shares the line with the menu's scripts and the engine.
 */
const PARTS = [
  { folder: "", seconds: 8 },
  { folder: "sheets/", seconds: 60 },
];

/** @type {Record<string, string>} Each language's own name, by its tag. */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

/** @type {Map<string, Promise<Record<string, string> | undefined>>} By file, unless it failed. */
const fetched = new Map();

/**
 * Nothing, if the file can't be fetched.
 * @param {string} file
 * @param {AbortSignal | null} signal
 */
async function download(file, signal) {
  // The browser's own copy may be a wrong answer from before.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const content = await fetch(new URL(file, import.meta.url), { cache, signal })
      .then((response) => response.json())
      .catch(() => null);
    // A published file counts its messages, which tells it from a damaged one or a host's error.
    const { size, ...messages } = content ?? {};
    if (size === Object.keys(messages).length) return messages;
  }
  fetched.delete(file);
  return undefined;
}

/**
 * @param {string} tag
 * @param {typeof PARTS[number]} part
 */
function messagesIn(tag, { folder, seconds }) {
  const file = `../../locales/${folder}${tag}.json`;
  if (!fetched.has(file)) {
    fetched.set(file, download(file, tag === ENGLISH ? null : AbortSignal.timeout(seconds * 1000)));
  }
  return fetched.get(file);
}

/**
 * English stands in for a language that can't be fetched. With no network English may be out of
 * reach too, and then whichever language was kept for offline play does.
 * @param {string} wanted
 * @param {boolean} withMenu
 * @returns {Promise<Language>}
 */
async function fetchLanguage(wanted, withMenu) {
  for (const tag of new Set([wanted, ENGLISH, ...Object.keys(LANGUAGES)])) {
    const table = await messagesIn(tag, PARTS[0]);
    const menu = table && withMenu ? await messagesIn(tag, PARTS[1]) : {};
    if (!table || !menu) continue;
    return { tag, locale: localeFor(tag, navigator.languages), messages: { ...table, ...menu } };
  }
  throw new Error("No language could be fetched.");
}

/**
 * Follows the browser's list, and tries a failed language again when the network returns.
 * @param {() => string} chosen In Settings. Empty to follow the browser.
 * @param {(tag: string, wanted: string) => void} onShown
 */
export function followLanguage(chosen, onShown) {
  const wanted = () => languageFor(chosen(), navigator.languages, Object.keys(LANGUAGES));
  let needsMenu = false;
  /** @type {Promise<void> | undefined} */
  let menuWords;

  /** @returns {Promise<void>} */
  async function show() {
    const [tag, withMenu] = [wanted(), needsMenu];
    const language = await fetchLanguage(tag, withMenu);
    // A late answer never stands in for a later choice.
    if (tag !== wanted() || withMenu !== needsMenu) return show();
    useLanguage(language);
    onShown(language.tag, tag);
    if (withMenu) keepForOffline(language.tag);
  }

  function withMenu() {
    needsMenu = true;
    menuWords ??= show();
    return menuWords;
  }

  // If no language at all can be fetched, the words on show stay.
  const refresh = () => show().catch(() => {});
  for (const type of ["languagechange", "online"]) addEventListener(type, refresh);
  return { show, withMenu, refresh };
}
