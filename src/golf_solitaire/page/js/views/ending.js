/** The panel at the end of a game: the score, what it is measured against, and what comes next. */

import { HOLES, movesMade } from "../game/game.js";
import { outcome, scoreOf } from "../game/position.js";
import { daysOf } from "../record/days.js";
import { findPlay } from "../record/record.js";
import { overPar, roundAround } from "../record/rounds.js";
import { matchIn } from "../state/ahead.js";
import { noticeShown } from "../state/display.js";
import { dayAround } from "../state/games.js";
import { bestScore, need, outcomeOf } from "../state/needs.js";
import { playing, positionShown } from "../state/state.js";
import { againstCaddie } from "../words/commentary.js";
import { againstPar, figure } from "../words/phrases.js";
import { button, h } from "./dom.js";

/**
 * @import {Round} from "../record/rounds.js"
 * @import {Need} from "../state/needs.js"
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
    ),
    h(
      "div.measures",
      {},
      measure("accuracy", accuracy(state), button("Review", act.openReview)),
      measure("caddie", caddiesScore(state, score, round), button("Watch", act.watchCaddie)),
      measure(
        "best",
        resultThatStands(state, score) || bestPossible(state, score),
        button("Show me", act.showSolution),
      ),
    ),
    h("div.actions", {}, ...nextSteps(state, round, act)),
  );
}

/**
 * A line about the game, beside the button that shows more.
 * @param {string} name
 * @param {string} text
 * @param {HTMLElement} more
 */
function measure(name, text, more) {
  const id = `about-${name}`;
  more.setAttribute("aria-describedby", id);
  return h("div", {}, h("p", { id }, text), more);
}

/**
 * What is worked out ahead waits while the engine is down, which the solver's line explains.
 * @param {State} state
 * @param {Need} wanted
 * @param {string} waiting
 * @param {(answer: any) => string} words
 */
function finding(state, wanted, waiting, words) {
  const { answer, cause } = outcomeOf(state, wanted);
  const down = cause ?? outcomeOf(state, bestScore(playing(state).deal.deal)).cause;
  return answer ? words(answer) : down ? "" : waiting;
}

/** @param {State} state */
function accuracy(state) {
  const wanted = need("review", playing(state).deal.deal, movesMade(playing(state)));
  return finding(state, wanted, "Working out your accuracy…", (review) =>
    review.accuracy === null
      ? "This game had no real choices."
      : `Your accuracy: ${review.accuracy} out of 100.`,
  );
}

/**
 * @param {State} state
 * @param {number} score
 * @param {Round | undefined} round
 */
function caddiesScore(state, score, round) {
  const wanted = need("caddie", playing(state).deal.deal);
  return finding(state, wanted, "The caddie is playing this deal…", (game) => {
    const scored = `The caddie scored ${figure(game.score)} without peeking.`;
    const lead = round ? matchIn(state, round).lead : game.score - score;
    if (lead === undefined) return scored;
    if (round) return `${scored} The round: ${againstCaddie(lead)}.`;
    return `${scored} ${lead > 0 ? `You beat it by ${lead}!` : lead ? `It wins by ${-lead}.` : "A tie."}`;
  });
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
  const lead = best > 0 ? "No play could clear it. " : "";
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
