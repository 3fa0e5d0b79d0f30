/** The codes and links that name deals, rounds and days. A code starts with its rule set's letter. */

import { together, words } from "../language/catalogue.js";
import { anyOf } from "../language/formats.js";
import { HOLES, LAST_DEAL, RULE_SETS, SHORT_ROUND } from "./constants.js";
import { isDate } from "./dates.js";
import { GolfError } from "./errors.js";

/**
 * @import {Game} from "./game.js"
 *
 * @typedef {object} Link
 * @property {"deal" | "daily" | "round" | "puzzle" | "course"} kind
 * @property {string} code
 * @property {string} [moves] Those that lead to a puzzle.
 * @property {string} [beat] A friend's game on a deal or a daily deal, not yet checked.
 * @property {string} [reply] A second line of moves in a deal's link, not yet checked.
 */

/** @typedef {typeof RULE_SETS[number]} RuleSet */

export { RULE_SETS };
export const DEFAULT_RULES = RULE_SETS[0];
const LETTERS = RULE_SETS.map(({ letter }) => letter).join("");
const UNKNOWN_LETTER = RegExp(String.raw`^(?![${LETTERS}])[A-Z](?=\s*\d)`);

/**
 * The letter that starts a code, if no rule set has it. A later release may have written it.
 * @param {string} code
 */
export const unknownLetterIn = (code = "") => UNKNOWN_LETTER.exec(code)?.[0];

/** @param {string} code A code, or only its letter. */
export function rulesOf(code) {
  const rules = RULE_SETS.find(({ letter }) => letter === code[0]);
  if (!rules) throw new GolfError(words("error.letter", { letter: code[0] }));
  return rules;
}

/**
 * As much of the player's own text as a message quotes.
 * @param {string} text
 */
export const shortened = (text) => (text.length > 16 ? `${text.slice(0, 16)}…` : text);

/**
 * Unicode puts each script's digits in a run of ten, from 0 to 9.
 * @param {string} digit
 */
function latinDigit(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/**
 * Text as an English keyboard would have typed it, without the marks that can't be seen.
 * @param {string} text
 */
const plain = (text) =>
  text
    .replace(/[\p{Cf}\p{M}]/gu, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/[\p{Pd}−ー]/gu, "-")
    .replace(/[،٬、]/g, ",")
    .replace(/。/g, ".");

/**
 * Refuses a text, and names a letter that is to blame.
 * @param {string} text
 * @param {string} kind "deal", "round" or "daily".
 * @param {string} advice
 */
function refusal(text, kind, advice) {
  const letter = unknownLetterIn(plain(text).trim().toUpperCase());
  const verdict = words(`error.code.${text.trim() ? kind : "none"}`, { text: shortened(text) });
  return new GolfError(together(verdict, letter && words("error.letter", { letter }), advice));
}

/** As people type one: "W2", "w 12,345", "999 999 999", or "W2." at the end of a sentence. */
const CODE = RegExp(String.raw`^([${LETTERS}]?)\s*(\d+|\d{1,3}(?:[,\s]\d{3})+)\.?$`, "i");

/**
 * A typed code in its plain form. A bare number takes `rules`.
 * @param {string} text @param {RuleSet} rules
 */
export function parseCode(text, rules, kind = "deal") {
  const [, letter, digits = ""] = CODE.exec(plain(text).trim()) ?? [];
  const number = Number(digits.replace(/\D/g, ""));
  if (number >= 1 && number <= LAST_DEAL) return (letter.toUpperCase() || rules.letter) + number;
  const letters = anyOf([...LETTERS]);
  throw refusal(text, kind, words("error.code.form", { letters, last: LAST_DEAL }));
}

/** How a short round's code ends, as in "W12345-3". */
export const SHORT_ENDING = `-${SHORT_ROUND}`;

/** @param {{code: string}} round */
export const holesIn = ({ code }) => (code.endsWith(SHORT_ENDING) ? SHORT_ROUND : HOLES);

/** @param {string} text @param {RuleSet} rules */
export function parseRound(text, rules) {
  const [, start] = RegExp(`^(.*\\d)\\s*-\\s*${SHORT_ROUND}\\.?$`).exec(plain(text).trim()) ?? [];
  return start ? parseCode(start, rules, "round") + SHORT_ENDING : parseCode(text, rules, "round");
}

/** A daily deal's code, such as "W2027-01-31". @param {string} text @param {RuleSet} rules */
export function parseDay(text, rules) {
  const [, letter, date] = RegExp(`^([${LETTERS}]?)(.*)$`, "is").exec(plain(text).trim()) ?? [];
  if (isDate(date)) return (letter.toUpperCase() || rules.letter) + date;
  throw refusal(text, "daily", words("error.code.daily_form", { example: "W2027-01-31" }));
}

/** @param {string} text */
function parseMoves(text) {
  const moves = text.replace(/\s/g, "").toLowerCase();
  if (/^[1-7d]*$/.test(moves)) return moves;
  throw new GolfError(words("error.puzzle_moves", { text: shortened(text) }));
}

const KINDS = /** @type {const} */ (["puzzle", "deal", "daily", "round", "course"]);
/** An ampersand as HTML writes it, even twice over. */
const AMPERSAND = /&(?:amp;|#0*38;|#x0*26;)+/gi;

/**
 * Undoes percent-encoding. Unlike `decodeURIComponent`, it accepts a stray or cut-off escape.
 * @param {string} text
 */
const decoded = (text) => new URLSearchParams(`=${text.replaceAll("&", "%26")}`).get("") ?? "";

/**
 * A query's values by name, as chat apps and mail leave them: encoded again, with a tracker after
 * a second "?", or with the end of a sentence stuck on.
 * @param {string} query
 */
function fieldsOf(query) {
  const fields = plain(decoded(decoded(query))).replace(AMPERSAND, "&");
  return new URLSearchParams(
    fields.split(/[?&#]/).map((field) => {
      const [name, ...value] = (/^.*[\p{L}\p{N}]/su.exec(field)?.[0] ?? "").split("=");
      return [name.trim().toLowerCase(), value.join("=")];
    }),
  );
}

/** @param {Link} link */
export const queryOf = ({ kind, code, moves, reply, beat }) =>
  `?${new URLSearchParams({
    [kind]: code,
    ...(moves && { moves }),
    ...(reply && { reply }),
    ...(beat && { beat }),
  })}`;

/**
 * The query of the link that recreates a game's start.
 * @param {Game} game
 */
export function linkTo({ deal, daily, round, course }) {
  if (course) return queryOf({ kind: "course", code: course.id });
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
  const given = fieldsOf(query);
  const kind = KINDS.find((name) => given.has(name));
  const [moves, reply, beat] = ["moves", "reply", "beat"].map((name) => given.get(name));
  if (!kind && (moves || beat)) throw new GolfError(words("error.no_deal"));
  if (!kind) return null;
  const text = given.get(kind) ?? "";
  if (kind === "course") return { kind, code: text.trim().toLowerCase() };
  if (kind === "puzzle")
    return { kind, code: parseCode(text, rules), moves: parseMoves(moves ?? "") };
  return {
    kind,
    code: { daily: parseDay, round: parseRound, deal: parseCode }[kind](text, rules),
    ...(reply !== null && kind === "deal" && { reply }),
    ...(beat !== null && kind !== "round" && { beat }),
  };
}

/**
 * The query of the game's link anywhere in pasted text, or "".
 * @param {string} text
 */
export function queryIn(text) {
  const queries = plain(text)
    .replace(AMPERSAND, "&")
    .match(/\?[^\s#]+/g);
  return queries?.find((query) => KINDS.some((kind) => fieldsOf(query).has(kind))) ?? "";
}
