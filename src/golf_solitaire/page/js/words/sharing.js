/** Results for friends. Neither gives away a card or a move. */

import { rulesOf } from "../game/codes.js";
import { formatDate } from "../game/dates.js";
import { HOLES } from "../game/game.js";
import { isWin } from "../record/play.js";
import { mulligansIn, overPar, total } from "../record/rounds.js";
import { againstPar, count, figure } from "./phrases.js";

/**
 * @import {Day} from "../record/days.js"
 * @import {Round} from "../record/rounds.js"
 */

/**
 * A round as it stands.
 * @param {Round} round
 */
export function roundResult({ code, rules, holes }) {
  const through = holes.length < HOLES ? ` after ${count(holes.length, "hole")}` : "";
  const standing = againstPar(overPar(holes, rules.par));
  return [
    `Golf Solitaire round ${code && `${code} `}(${rules.name})`,
    holes.map(({ score }) => ["🟢", "⚪", "🟧"][Math.sign(score - rules.par) + 1]).join(""),
    `Total ${figure(total(holes))}${through}, ${standing}, ${count(mulligansIn(holes), "mulligan")}`,
  ].join("\n");
}

/**
 * @param {string} date
 * @param {Pick<Day, "play" | "late">} day A finished one.
 * @param {number} streak
 */
export function dailyResult(date, { play, late }, streak) {
  const [rules, score] = [rulesOf(play.deal), Number(play.score)];
  const habit = late ? ", played late" : streak ? `, ${streak}-day streak` : "";
  return [
    `Golf Solitaire daily, ${formatDate(date, { dateStyle: "medium" })} (${rules.name})`,
    `${isWin(play) ? "⛳ Cleared! " : ""}Score ${figure(score)}, ${againstPar(score - rules.par)}`,
    `${play.assisted ? "Assisted" : "No help"}${habit}`,
  ].join("\n");
}
