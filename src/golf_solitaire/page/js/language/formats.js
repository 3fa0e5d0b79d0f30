/** Numbers, lists and dates as the player's language and region write them, by the browser's `Intl`. */

/** @type {Intl.DateTimeFormatOptions} */
const DAY_AND_MONTH = { day: "numeric", month: "short" };

let locale = new Intl.Locale("en");
let isRightToLeft = false;
/** @type {Map<string, any>} Making a formatter takes far longer than using one. */
const formatters = new Map();

/**
 * The digits and the calendar are always those of the cards and of a daily deal's code.
 * @param {string} tag
 * @param {boolean} rightToLeft
 */
export function useLocale(tag, rightToLeft) {
  locale = new Intl.Locale(tag, { numberingSystem: "latn", calendar: "gregory" });
  isRightToLeft = rightToLeft;
  formatters.clear();
}

/**
 * @param {"NumberFormat" | "ListFormat" | "DateTimeFormat"} kind
 * @param {object} options
 * @param {unknown} value
 * @returns {string}
 */
function format(kind, options, value) {
  const key = kind + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, Reflect.construct(Intl[kind], [locale, options]));
  return formatters.get(key).format(value);
}

/**
 * In a right-to-left language, keeps a value such as a code from being mixed up with its neighbours.
 * @param {string} text
 */
export const isolated = (text) => (isRightToLeft ? `\u2068${text}\u2069` : text);

/**
 * Keeps a chain's cards, or a percentage's signs, in their order in any language.
 * @param {string} text
 */
export const leftToRight = (text) => (isRightToLeft ? `\u2066${text}\u2069` : text);

/**
 * A number, with a true minus sign. Text, such as a dash that stands in for one, is left as it is.
 * @param {number | string} n
 */
export const figure = (n) =>
  typeof n === "number" ? format("NumberFormat", {}, n + 0).replace("-", "−") : n;

/**
 * To one decimal place.
 * @param {number} n
 */
export const decimal = (n) =>
  format("NumberFormat", { minimumFractionDigits: 1, maximumFractionDigits: 1 }, n);

/**
 * Only a certainty is rounded to 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const [sign, shown] =
    chance > 1e-6 && chance < 0.005
      ? ["<", 1]
      : chance < 1 - 1e-6 && chance >= 0.995
        ? [">", 99]
        : ["", Math.round(Math.abs(chance) * 100)];
  return leftToRight(sign + format("NumberFormat", { style: "percent" }, shown / 100));
}

/**
 * A right-to-left list stays so even if it begins with a Latin letter.
 * @param {Intl.ListFormatOptions} options
 * @param {string[]} parts
 */
const list = (options, parts) =>
  (isRightToLeft ? "\u200f" : "") + format("ListFormat", options, parts);

/**
 * "a, b and c".
 * @param {string[]} parts
 */
export const listed = (parts) => list({}, parts);

/**
 * "a, b or c".
 * @param {string[]} parts
 */
export const anyOf = (parts) => list({ type: "disjunction" }, parts);

/**
 * "a, b, c".
 * @param {string[]} parts
 */
export const series = (parts) => list({ style: "narrow" }, parts);

/**
 * Labels that each stand alone: "W2 · won · daily".
 * @param {(string | false | 0 | null | undefined)[]} labels Those that are missing are left out.
 */
export const facts = (...labels) =>
  labels.flatMap((label) => (label ? isolated(label) : [])).join(" · ");

/**
 * @param {string} date Such as "2027-01-31".
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const formatDate = (date, parts = DAY_AND_MONTH) =>
  format("DateTimeFormat", { ...parts, timeZone: "UTC" }, new Date(date));

/**
 * The day of a time on the player's own clock, such as "31 Jan".
 * @param {number} time
 */
export const dateOf = (time) => format("DateTimeFormat", DAY_AND_MONTH, time);

/**
 * From 1 for Monday to 7 for Sunday. It is Monday where the browser can't tell.
 * @returns {number}
 */
export function firstDayOfWeek() {
  const region = /** @type {any} */ (locale);
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
}
