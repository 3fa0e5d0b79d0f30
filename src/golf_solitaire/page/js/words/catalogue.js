/**
 * The catalogue: whole messages by key, from a file in locales/. Those are in i18next's JSON
 * format, version 4. `{{name}}` stands for a value, and a message that varies with `count` has a
 * key for each plural form, such as `key_one` and `key_other`. It may have `key_zero` too.
 */

/** @type {Record<string, string>} */
let messages = {};
const plurals = new Intl.PluralRules("en");

/**
 * Called again with the messages that load with the menu.
 * @param {Record<string, string>} loaded
 */
export function useCatalogue(loaded) {
  messages = { ...messages, ...loaded };
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function words(key, values = {}) {
  const zero = values.count === 0 && messages[`${key}_zero`];
  const message =
    zero || messages[key] || messages[`${key}_${plurals.select(Number(values.count))}`];
  return message.replace(/{{(\w+)}}/g, (_, name) => String(values[name]));
}
