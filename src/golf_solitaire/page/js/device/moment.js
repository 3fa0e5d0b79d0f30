/** The clock, and chance. */

import { localDate } from "../game/dates.js";

/** Looking often, not once at midnight, survives sleep and changes of clock or zone. */
const CHECK_MS = 5000;

/** @returns {import("../state/state.js").Moment} */
export const moment = () => ({
  now: Date.now(),
  today: localDate(),
  // Not randomUUID, which is missing on plain http.
  id: Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) =>
    n.toString(36).padStart(7, "0"),
  ).join(""),
  chance: Math.random(),
});

/** @param {() => void} onNewMinute */
export function watchClock(onNewMinute) {
  const minuteNow = () => Math.floor(Date.now() / 60_000);
  let minute = minuteNow();
  setInterval(() => {
    if (minute === minuteNow()) return;
    minute = minuteNow();
    onNewMinute();
  }, CHECK_MS);
}
