/** Which of the game's languages a player gets. */

export const ENGLISH = "en";

/**
 * Its language, script and region, the likeliest standing in for any that the tag leaves out.
 * @param {string} tag
 */
function partsOf(tag) {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [language, script, region];
  } catch {
    // Some systems give the browser a name such as "C" or "en-US@posix".
    return [];
  }
}

/**
 * The nearest variant of the same language, if there is any.
 * @param {string} wanted
 * @param {string[]} tags
 */
const nearest = (wanted, tags) =>
  [3, 2, 1].flatMap((parts) => {
    const start = (/** @type {string} */ tag) => partsOf(tag).slice(0, parts).join();
    return tags.filter((tag) => start(tag) === start(wanted));
  })[0];

/**
 * @param {string} chosen In Settings. Empty to follow the browser.
 * @param {readonly string[]} preferred The browser's list.
 * @param {string[]} available
 */
export const languageFor = (chosen, preferred, available) =>
  [chosen, ...preferred].map((tag) => nearest(tag, available)).find(Boolean) ?? ENGLISH;

/**
 * The player's own variant of a language, which decides how numbers and dates are written. Whoever
 * reads English as a second language gets it with their own region's dates.
 * @param {string} tag
 * @param {readonly string[]} preferred The browser's list.
 */
export function localeFor(tag, preferred) {
  const writing = (/** @type {string} */ one) => String(partsOf(one).slice(0, 2));
  const own = preferred.find((one) => writing(one) === writing(tag));
  const [, , region] = partsOf(preferred[0]);
  return own ?? (tag === ENGLISH && region ? `${tag}-${region}` : tag);
}
