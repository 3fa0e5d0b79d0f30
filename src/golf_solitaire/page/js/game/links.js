/** The links that name a deal, a day or a round. */

import { parseCode, parseDay } from "./codes.js";

/**
 * @import {RuleSet} from "./codes.js"
 * @import {Game} from "./game.js"
 * @typedef {{kind: "deal" | "daily" | "round", code: string}} Link
 */

const KINDS = /** @type {const} */ (["deal", "daily", "round"]);
/** What a sentence leaves stuck to the end of a link. */
const PUNCTUATION = /[.,;:!?…)\]>"'’”»。]{1,9}$/;

/** @param {Link} link */
export const queryOf = ({ kind, code }) => `?${kind}=${code}`;

/**
 * The query of the link that recreates a game's start.
 * @param {Game} game
 */
export function linkTo({ deal, daily, round }) {
  if (round) return queryOf({ kind: "round", code: round.code });
  if (daily) return queryOf({ kind: "daily", code: deal.deal[0] + daily.date });
  return queryOf({ kind: "deal", code: deal.deal });
}

/**
 * What a query names, if anything. A bare number takes `rules`.
 * @param {string} query
 * @param {RuleSet} rules
 * @returns {Link | null}
 */
export function parseLink(query, rules) {
  const given = new URLSearchParams(query);
  const kind = KINDS.find((name) => given.has(name));
  if (!kind) return null;
  const text = String(given.get(kind)).replace(PUNCTUATION, "");
  return { kind, code: kind === "daily" ? parseDay(text, rules) : parseCode(text, rules, kind) };
}

/**
 * The query of a link anywhere in pasted text, or "".
 * @param {string} text
 */
export const queryIn = (text) => /\?[^\s#]+/.exec(text)?.[0] ?? "";
