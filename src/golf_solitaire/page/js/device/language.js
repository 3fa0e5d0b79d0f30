/** Keeps the catalogue in the player's language: the table's words first, and then the menu's. */

import { useLanguage } from "../language/catalogue.js";
import { ENGLISH, languageFor, localeFor } from "../language/choice.js";
import { keepForOffline } from "./offline.js";

/** @import {Language} from "../language/catalogue.js" */

/**
 * The folder of each part of a language, and how long it may take before English stands in. The
 * menu's part shares the line with the menu's scripts and the engine.
 */
const TABLE = { folder: "", seconds: 8 };
const MENU = { folder: "sheets/", seconds: 60 };
const RETRY_MS = 3000;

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
    const content = await fetch(file, { cache, signal })
      .then((response) => response.json())
      .catch(() => null);
    // A published file counts its messages, which tells it from a damaged one or a host's error.
    const { size, ...messages } = content ?? {};
    if (size === Object.keys(messages).length) return messages;
  }
  fetched.delete(file);
  return undefined;
}

/** @type {(tag: string, part: typeof TABLE) => string} */
const fileOf = (tag, { folder }) =>
  new URL(`../../locales/${folder}${tag}.json`, import.meta.url).href;

/**
 * @param {string} tag
 * @param {typeof TABLE} part
 */
function messagesIn(tag, part) {
  const file = fileOf(tag, part);
  if (!fetched.has(file)) {
    const signal = tag === ENGLISH ? null : AbortSignal.timeout(part.seconds * 1000);
    fetched.set(file, download(file, signal));
  }
  return fetched.get(file);
}

/**
 * The first of these languages that can be fetched, if any can.
 * @param {string[]} tags
 * @param {boolean} withMenu
 * @returns {Promise<Language | undefined>}
 */
async function firstToCome(tags, withMenu) {
  for (const tag of new Set(tags.filter(Boolean))) {
    const table = await messagesIn(tag, TABLE);
    const menu = table && withMenu ? await messagesIn(tag, MENU) : {};
    if (!table || !menu) continue;
    return { tag, locale: localeFor(tag, navigator.languages), messages: { ...table, ...menu } };
  }
  return undefined;
}

/** The languages that were kept for offline play. Plain http has no caches. */
async function keptOffline() {
  const tags = Object.keys(LANGUAGES);
  const copies = tags.map((tag) => globalThis.caches?.match(fileOf(tag, TABLE)).catch(() => null));
  const kept = await Promise.all(copies);
  return tags.filter((_, i) => kept[i]);
}

/**
 * If the language that is wanted can't be fetched, the one on show stays. Failing that, English
 * stands in or, with no network, any that was kept.
 * @param {() => string} chosen In Settings. Empty to follow the browser.
 * @param {(tag: string, wanted: string) => void} onShown
 */
export function followLanguage(chosen, onShown) {
  const wanted = () => languageFor(chosen(), navigator.languages, Object.keys(LANGUAGES));
  let [shown, lastChosen, needsMenu] = ["", "", false];
  /** @type {Promise<boolean> | undefined} */
  let menuWords;

  /** @returns {Promise<boolean>} Whether any language came. */
  async function show(first = wanted()) {
    const [asked, withMenu] = [wanted(), needsMenu];
    lastChosen = chosen();
    const language =
      (await firstToCome([first, shown, ENGLISH], withMenu)) ??
      (await firstToCome(shown ? [] : await keptOffline(), withMenu));
    // A late answer never stands in for a later choice.
    if (asked !== wanted() || withMenu !== needsMenu) return show();
    if (!language) return false;
    shown = language.tag;
    useLanguage(language);
    onShown(shown, asked);
    if (withMenu) keepForOffline(shown);
    return true;
  }

  return {
    /** Ends once the table has its words. */
    async start() {
      while (!(await show())) await new Promise((resume) => setTimeout(resume, RETRY_MS));
      for (const type of ["languagechange", "online"]) addEventListener(type, () => show());
    },
    /** Ends once the menu has its words. It doesn't wait again for a language that has failed. */
    async withMenu() {
      needsMenu = true;
      menuWords ??= show(shown);
      if (!(await menuWords)) throw new Error("The menu's words could not be fetched.");
    },
    /** Call this when the settings may have changed. */
    refresh() {
      if (chosen() !== lastChosen) show();
    },
  };
}
