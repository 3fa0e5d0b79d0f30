/** The language files. Importing this gives the page its English words. */

import { readdirSync, readFileSync } from "node:fs";
import { useLanguage } from "#page/language/catalogue.js";

const FOLDER = new URL("../../src/golf_solitaire/page/locales/", import.meta.url);
export const TAGS = readdirSync(FOLDER).map((name) => name.replace(".json", ""));
export const textOf = (tag) => readFileSync(new URL(`${tag}.json`, FOLDER), "utf8");
export const messagesOf = (tag) => JSON.parse(textOf(tag));

export const speak = (tag, locale = tag) => useLanguage({ tag, locale, messages: messagesOf(tag) });

/** What `work` gives in another language. */
export function inLanguage(tag, work, locale = tag) {
  speak(tag, locale);
  try {
    return work();
  } finally {
    speak("en", "en-GB");
  }
}

export const MESSAGES = messagesOf("en");
speak("en", "en-GB");
