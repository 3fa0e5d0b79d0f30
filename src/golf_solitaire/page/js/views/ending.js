/** The panel at the end of a game: the score, the best that was possible, and what comes next. */

import { HOLES } from "../game/game.js";
import { outcome, scoreOf } from "../game/position.js";
import { daysOf } from "../record/days.js";
import { findPlay } from "../record/record.js";
import { overPar, roundAround } from "../record/rounds.js";
import { noticeShown } from "../state/display.js";
import { dayAround } from "../state/games.js";
import { bestScore, outcomeOf } from "../state/needs.js";
import { playing, positionShown } from "../state/state.js";
import { againstPar, figure } from "../words/phrases.js";
import { button, h } from "./dom.js";

/**
 * @import {Round} from "../record/rounds.js"
 * @import {State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {Act} act
 */
export function ending(state, act) {
  const [game, position] = [playing(state), positionShown(state)];
  const [result, score] = [outcome(position), scoreOf(position)];
  const round = game.round && roundAround(state.record, game);
  const standing =
    round &&
    ` · round ${round.next > HOLES ? "finished " : ""}${againstPar(overPar(round.holes, game.deal.par))}`;
  return h(
    "section.panel.result",
    { "data-result": result, "aria-labelledby": "verdict" },
    h(
      "div.summary",
      {},
      h("h2", { id: "verdict" }, result === "won" ? "You won!" : "No moves left"),
      h(
        "p.score",
        {},
        h("b", {}, `Score ${figure(score)}`),
        ` · ${againstPar(score - game.deal.par)}${standing ?? ""}`,
      ),
      h("p.best", {}, resultThatStands(state, score) || bestPossible(state, score)),
    ),
    h(
      "div.actions",
      {},
      button("Review", act.openReview),
      button("Show me", act.showSolution),
      ...nextSteps(state, round, act),
    ),
  );
}

/**
 * Says so if the record keeps another finish than the one on the table.
 * @param {State} state
 * @param {number} score
 */
function resultThatStands(state, score) {
  const game = playing(state);
  const kept = dayAround(state, game)?.play ?? findPlay(state.record, game.id, game.deal.deal);
  if (!kept || kept.score === null || kept.score === score) return "";
  return `Your ${game.daily ? "daily result" : "earlier score"}, ${figure(kept.score)}, stands.`;
}

/**
 * @param {State} state
 * @param {number} score
 */
function bestPossible(state, score) {
  const { answer, cause } = outcomeOf(state, bestScore(playing(state).deal.deal));
  if (cause) return noticeShown(state).text.includes(cause) ? "" : cause;
  if (!answer) return "Asking the solver for the best score…";
  const best = answer.best_score;
  const lead = best > 0 ? "This deal can’t be cleared. " : "";
  const matched = best === score ? " You matched it!" : "";
  return `${lead}Best possible: ${figure(best)}, knowing the stock’s order.${matched}`;
}

/**
 * @param {State} state
 * @param {Round | undefined} round
 * @param {Act} act
 */
function nextSteps({ game, practice, record, moment }, round, act) {
  if (practice) return [button("Back to my game", act.endPractice, "primary")];
  if (round) {
    const goesOn = round.next <= HOLES;
    return [
      button("Scorecard", act.openDetails, goesOn ? "plain" : "primary"),
      goesOn && button("Next hole", act.nextHole, "primary"),
    ];
  }
  if (!game.daily) return [button("Next deal", act.newDeal, "primary")];
  const today = game.deal.deal[0] + moment.today;
  const waiting = game.daily.date !== moment.today && !daysOf(record).get(today)?.finished;
  return [
    button("Copy result", act.copyDailyResult, waiting ? "plain" : "primary"),
    waiting
      ? button("Today’s deal", () => act.openDaily(today), "primary")
      : button("Next deal", act.newDeal),
  ];
}
