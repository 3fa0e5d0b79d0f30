/**
 * The catalogue: whole messages by key, from a file in locales/. Those are in i18next's JSON
 * format, version 4. `{{name}}` stands for a value, and a message that varies with `count` has a
 * key for each plural form, such as `key_one` and `key_other`. It may have `key_zero` too.
 */

import { figure, isolated, useLocale } from "./formats.js";

/**
 * @typedef {object} Language
 * @property {string} tag Its file's name, such as "pt-BR".
 * @property {string} locale For numbers and dates: the player's own variant, such as "pt-PT".
 * @property {Record<string, string>} messages
 *
 * @typedef {Record<string, string | number>} Values
 */

/** @type {Record<string, string>} */
let messages = {};
let plurals = new Intl.PluralRules("en");

/** @param {Language} language */
export function useLanguage(language) {
  messages = language.messages;
  plurals = new Intl.PluralRules(language.locale);
  useLocale(language.locale, messages["language.direction"] === "rtl");
}

/**
 * A message with its values filled in. It is only ever shown as text.
 * @param {string} key
 * @param {Values} values A number is written as the language writes it.
 */
export function words(key, values = {}) {
  const { count } = values;
  const message =
    messages[key] ||
    (count === 0 && messages[`${key}_zero`]) ||
    messages[`${key}_${plurals.select(Number(count))}`] ||
    messages[`${key}_other`] ||
    key;
  return message.replace(/{{(\w+)}}/g, (_, name) => isolated(figure(values[name])));
}

/**
 * A title as a sentence, so that a screen reader pauses after it.
 * @param {string} title
 */
export const withStop = (title) =>
  /[.!?。！？؟]$/.test(title) ? title : words("aloud.title", { title });

/**
 * Whole sentences, one after another. Chinese and Japanese put no space after their full stops.
 * @param {(string | false | 0 | null | undefined)[]} sentences Those that are missing are left out.
 */
export const together = (...sentences) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
