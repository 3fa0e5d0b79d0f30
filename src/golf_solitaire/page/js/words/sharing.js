/** Results for friends. None gives away a card or a move. */

import { rulesOf } from "../game/codes.js";
import { chains } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { facts, formatDate, leftToRight } from "../language/formats.js";
import { isWin } from "../record/play.js";
import { mulligansIn, total } from "../record/rounds.js";
import { rulesTitle } from "./phrases.js";

/**
 * @import {Day} from "../record/days.js"
 * @import {Play} from "../record/play.js"
 * @import {Round} from "../record/rounds.js"
 */

/** A square for each turn, by the longest chain that it stands for. */
const SQUARES = Object.entries({ "⬜": 0, "🟨": 2, "🟩": 4, "🔥": Infinity });
const SQUARES_IN_A_ROW = 6;
/** For a score under par, at par, and over it. */
const MARKS = ["🟢", "⚪", "🟧"];

/** @param {boolean} assisted */
const helpIn = (assisted) => words(assisted ? "shared.helped" : "shared.unhelped");

/**
 * A round as it stands.
 * @param {Round} round
 */
export function roundResult({ code, rules, holes }) {
  const sums = { score: total(holes), count: holes.length, target: rules.par * holes.length };
  return [
    words(code ? "shared.round" : "shared.old_round", { code, rules: rulesTitle(rules) }),
    leftToRight(holes.map(({ score }) => MARKS[Math.sign(score - rules.par) + 1]).join("")),
    words("shared.total", sums),
    facts(
      words("shared.undos", { count: mulligansIn(holes) }),
      helpIn(holes.some(({ assisted, mulligans }) => assisted || mulligans)),
    ),
  ].join("\n");
}

/**
 * The game's turns: the opening chain, and the one after each draw. A win ends with the flag.
 * @param {Play} play
 */
function pictureOf(play) {
  const turns = chains(play.moves).map((cards) => SQUARES.find(([, most]) => cards <= most)?.[0]);
  return [...turns, ...(isWin(play) ? ["⛳"] : [])]
    .map((square, i) => (i && i % SQUARES_IN_A_ROW === 0 ? `\n${square}` : square))
    .join("")
    .replace(/.+/gu, leftToRight);
}

/**
 * @param {Pick<Day, "play" | "late">} result A finished game's.
 * @param {number | null} accuracy
 * @param {number} streak
 */
export function gameResult({ play, late }, accuracy, streak) {
  const [rules, score] = [rulesOf(play.deal), Number(play.score)];
  const date = play.daily ? formatDate(play.daily.date, { dateStyle: "medium" }) : "";
  return [
    words(date ? "shared.daily" : "shared.game", { date, rules: rulesTitle(rules) }),
    pictureOf(play),
    words(isWin(play) ? "shared.won" : "shared.over", { score, target: rules.par }),
    facts(
      accuracy !== null && words("shared.accuracy", { accuracy }),
      helpIn(play.assisted),
      late ? words("shared.late") : streak && words("daily.streak", { count: streak }),
    ),
  ].join("\n");
}

/**
 * @param {Play} play A finished one.
 * @param {number} [theirs] The score in the challenge that this answers.
 */
export function challengeText({ score, assisted }, theirs) {
  const key = theirs === undefined ? "shared.challenge" : "shared.reply";
  return words(assisted ? `${key}.helped` : key, { score: Number(score), theirs: theirs ?? 0 });
}
