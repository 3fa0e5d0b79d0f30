/** The codes and links that name deals, rounds and days. A code starts with its rule set's letter. */

import { isDate } from "./dates.js";
import { GolfError } from "./errors.js";

/**
 * @import {Game} from "./game.js"
 *
 * @typedef {object} Link
 * @property {"deal" | "daily" | "round" | "puzzle"} kind
 * @property {string} code
 * @property {string} [moves] Those that lead to a puzzle.
 * @property {string} [beat] A friend's game on a deal or a daily deal, not yet checked.
 */

export const RULE_SETS = [
  {
    name: "wrap",
    letter: "W",
    title: "Wrap",
    line: "Ace and King connect, so runs go round.",
    aceMeetsKing: true,
    queenOnKing: true,
    par: 2,
  },
  {
    name: "classic",
    letter: "C",
    title: "Classic",
    line: "Ace and King don’t connect.",
    aceMeetsKing: false,
    queenOnKing: true,
    par: 5,
  },
  {
    name: "strict",
    letter: "S",
    title: "Strict",
    line: "No King on an Ace, and nothing on a King.",
    aceMeetsKing: false,
    queenOnKing: false,
    par: 7,
  },
];

/** @typedef {typeof RULE_SETS[number]} RuleSet */

export const DEFAULT_RULES = RULE_SETS[0];

/** @param {string} code */
export const rulesOf = (code) => RULE_SETS.find((r) => r.letter === code[0]) ?? DEFAULT_RULES;

/** @param {string} text */
const quoted = (text) => `“${text.length > 16 ? `${text.slice(0, 16)}…` : text}”`;

/** As people type one: "W2", "w 12,345", "999 999 999", or "W2." at the end of a sentence. */
const CODE = /^([WCS]?)\s*(\d+|\d{1,3}(?:[,\s]\d{3})+)\.?$/i;

/**
 * A typed code in its plain form. A bare number takes `rules`.
 * @param {string} text @param {RuleSet} rules
 */
export function parseCode(text, rules, kind = "deal") {
  const [, letter, digits = ""] = CODE.exec(text.trim()) ?? [];
  const number = Number(digits.replace(/\D/g, ""));
  if (number >= 1 && number <= 999_999_999) return (letter.toUpperCase() || rules.letter) + number;
  throw new GolfError(
    `${text.trim() ? quoted(text) : "That"} is not a ${kind} code. Use W, C or S and a number from 1 to 999,999,999.`,
  );
}

/** A daily deal's code, such as "W2027-01-31". @param {string} text @param {RuleSet} rules */
export function parseDay(text, rules) {
  const [, letter, date] = /^([WCS]?)(.*)$/is.exec(text.trim()) ?? [];
  if (isDate(date)) return (letter.toUpperCase() || rules.letter) + date;
  throw new GolfError(`${quoted(text)} is not a daily deal. One looks like W2027-01-31.`);
}

/** @param {string} text */
function parseMoves(text) {
  const moves = text.replace(/\s/g, "").toLowerCase();
  if (/^[1-7d]*$/.test(moves)) return moves;
  throw new GolfError(`That puzzle link is damaged: ${quoted(text)} is not a line of moves.`);
}

const KINDS = /** @type {const} */ (["puzzle", "deal", "daily", "round"]);
/** What a sentence leaves stuck to the end of a link. */
const PUNCTUATION = /[.,;:!?…)\]>"'’”»。]{1,9}$/;

/** @param {Link} link */
export const queryOf = ({ kind, code, moves, beat }) =>
  `?${new URLSearchParams({ [kind]: code, ...(moves && { moves }), ...(beat && { beat }) })}`;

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
  const [text, moves, beat] = [kind, "moves", "beat"].map((name) =>
    (given.get(name) ?? "").replace(PUNCTUATION, ""),
  );
  if (kind === "puzzle") return { kind, code: parseCode(text, rules), moves: parseMoves(moves) };
  const code = kind === "daily" ? parseDay(text, rules) : parseCode(text, rules, kind);
  return given.has("beat") && kind !== "round" ? { kind, code, beat } : { kind, code };
}

/**
 * The query of a link anywhere in pasted text, or "".
 * @param {string} text
 */
export const queryIn = (text) => /\?[^\s#]+/.exec(text)?.[0] ?? "";
