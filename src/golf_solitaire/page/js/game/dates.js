/** Calendar dates as "2027-01-31". Sums are done in UTC, where no day has 23 or 25 hours. */

const DAY = 86_400_000;

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** The date on the player's own clock. */
export const localDate = (at = new Date()) =>
  utcDate(Date.UTC(at.getFullYear(), at.getMonth(), at.getDate()));

/** @param {string} date @param {number} days */
export const addDays = (date, days) => utcDate(Date.parse(date) + days * DAY);

/** @param {unknown} text */
export const isDate = (text) =>
  typeof text === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  addDays(text, 0) === text;

/** @param {string} date */
export const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/**
 * Until the player's own date changes, rounded up.
 * @param {number} now
 */
export const minutesToMidnight = (now) =>
  Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 60_000);
