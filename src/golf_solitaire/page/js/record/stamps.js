/**
 * What the record keeps of the Tour. A stamp notes one thing done on one visit to a course, and never
 * changes, so two lists of stamps merge as a plain union. courses/visits.js reads the stars from them.
 */

/**
 * @typedef {object} Place
 * @property {string} course Its id.
 * @property {number} visit From 1. It chooses the set of drills and holes.
 * @property {number} number The drill's or the hole's, from 1. Before the drills it is 0.
 *
 * @typedef {{kind: "begun", lead: number} | {kind: "passed"} | {kind: "tried", right: boolean} |
 *   {kind: "played", deal: string, moves: string, assisted: boolean} |
 *   {kind: "matched", deal: string, score: number} | {kind: "reviewed", faults: number}} Deed
 *   docs/storage.md explains each kind.
 *
 * @typedef {Place & Deed} Stamp
 */

/** A course has this many drills, and as many holes. */
export const STEPS = 3;

/**
 * Tells a stamp from every other.
 * @param {Stamp} stamp
 */
export const stampName = (stamp) => JSON.stringify(stamp, Object.keys(stamp).sort());

/**
 * @param {Stamp[]} stamps
 * @param {Stamp[]} more
 * @returns {Stamp[]} The same list, if `more` adds nothing to it.
 */
export function withStamps(stamps, more) {
  if (!more.length) return stamps;
  const known = new Set(stamps.map(stampName));
  const fresh = more.filter((one) => !known.has(stampName(one)) && known.add(stampName(one)));
  return fresh.length ? [...stamps, ...fresh] : stamps;
}
