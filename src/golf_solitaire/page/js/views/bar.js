/** The bar above the table: what is being played, how it stands, and the way to today's deal. */

import { scoreToBeat } from "../game/challenge.js";
import { words } from "../language/catalogue.js";
import { figure } from "../language/formats.js";
import { roundAround, total } from "../record/rounds.js";
import { isDailyWaiting } from "../state/games.js";
import { bestScore, need, outcomeOf } from "../state/needs.js";
import { matchIn } from "../state/rivals.js";
import { playing, shown } from "../state/state.js";
import { rulesTitle, titleOf } from "../words/phrases.js";
import { rivalTitle } from "../words/rivals.js";
import { byId, changes, h, patch, setAttribute, setText } from "./dom.js";

/**
 * @import {Round} from "../record/rounds.js"
 * @import {State} from "../state/state.js"
 */

const areNewFigures = changes();

/** @param {State} state */
function headline({ game, viewing, practice }) {
  const by = viewing?.solution?.by;
  if (by) return by === "solver" || by === "friend" ? words(`title.${by}`) : rivalTitle(by);
  if (viewing) return words(viewing.puzzle ? "puzzle.name" : "review.name");
  if (practice) return words(practice.friend ? "title.challenge" : "title.practice");
  if (game.daily || game.round || game.course) return titleOf(game);
  return words(game.friend ? "title.challenge" : "app.title");
}

/**
 * What the game is measured against, by the key of each name.
 * @param {State} state
 * @param {Round | undefined} round
 * @returns {Record<string, string | number>}
 */
function targets(state, round) {
  const [{ par }, { deal, friend }] = [shown(state).deal.rules, playing(state)];
  const target = { "bar.target": par };
  if (friend && !state.viewing) return { ...target, "bar.to_beat": scoreToBeat(deal, friend) };
  if (!round?.holes.length) return target;
  const own = { ...target, "bar.total": total(round.holes) };
  return state.settings.grading ? { ...own, "bar.rival": matchIn(state, round).sum ?? "…" } : own;
}

/**
 * @param {State} state
 * @param {import("./screen.js").CourseParts} course
 */
export function drawBar(state, course) {
  const { game, viewing, practice, settings } = state;
  const { deal: code, rules } = shown(state).deal;
  const round = game.round && !viewing && !practice ? roundAround(state.record, game) : undefined;
  // The level goes by the opening odds, so it can be "easy" where the ending says "can't be won".
  const doomed = outcomeOf(state, bestScore(code)).answer?.winnable === false;
  const level = !viewing && !doomed && outcomeOf(state, need("difficulty", code)).answer?.level;
  const levelName = level && words(`level.${level}`);
  setText(byId("deal-title"), course.title ?? headline(state));
  setText(byId("deal-rules"), rulesTitle(rules));
  setAttribute(byId("table"), "data-deal", code);
  setText(byId("difficulty"), levelName ? ` · ${levelName}` : "");
  const figures = Object.entries(course.targets ?? targets(state, round));
  if (areNewFigures(state.language + figures)) {
    patch(
      byId("targets"),
      ...figures.map(([key, value]) =>
        h("div", {}, h("dt", {}, words(key)), h("dd", {}, figure(value))),
      ),
    );
  }
  setAttribute(byId("new-deal"), "class", game.round || game.course ? "quiet" : "plain");
  byId("daily-waiting").toggleAttribute("hidden", !isDailyWaiting(state));
  setAttribute(byId("mute"), "aria-pressed", !settings.sound);
}
