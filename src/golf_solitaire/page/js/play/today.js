/** Follows the local date, and offers each new daily deal as it comes. */

import { rulesOf } from "../game/codes.js";
import { localDate } from "../game/dates.js";
import { dailyStreak } from "../game/record.js";
import { notify } from "../views/notice.js";
import { openDaily } from "./games.js";

/**
 * @import {App} from "../main.js"
 * @import {RuleSet} from "../game/codes.js"
 * @import {Saves} from "../storage/saves.js"
 */

/** Looking often, not once at midnight, survives sleep and changes of clock or zone. */
const CHECK_MS = 5000;

/** @param {Saves} saves @param {RuleSet} rules */
export const streakOf = (saves, rules) =>
  dailyStreak((date) => saves.dailyResult(rules.letter + date), localDate());

/** @param {App} app */
export function watchDate(app) {
  let today = localDate();
  const { daily } = app.session.game;
  if (daily && !daily.late) offerDaily(app);
  setInterval(() => {
    if (today === localDate()) return;
    today = localDate();
    app.session.catchUp();
    offerDaily(app);
  }, CHECK_MS);
}

/** Only to those who play the daily deal. @param {App} app */
function offerDaily(app) {
  const last = app.saves.game("daily");
  if (!last?.daily || last.daily.date >= localDate()) return;
  const letter = rulesOf(last.deal.deal).letter;
  if (app.saves.dailyResult(letter + localDate())) return;
  notify("A new daily deal is ready.", { "Play it": () => openDaily(app, letter + localDate()) });
}
