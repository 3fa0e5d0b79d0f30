/** The panel at the end of a game: one headline, how the score compares, and one main action. */

import { scoreToBeat } from "../game/challenge.js";
import { queryOf } from "../game/codes.js";
import { addDays } from "../game/dates.js";
import { HOLES, isStarted, movesMade } from "../game/game.js";
import { outcome, scoreOf } from "../game/position.js";
import { dayIn, streakToSave } from "../record/days.js";
import { isPersonalBest } from "../record/figures.js";
import { matchOn } from "../record/matches.js";
import { findPlay, playsOfDeal } from "../record/record.js";
import { overPar, roundAround, total } from "../record/rounds.js";
import { matchIn } from "../state/ahead.js";
import { headlineShown, noticeShown } from "../state/display.js";
import { dayAround } from "../state/games.js";
import { bestScore, need, outcomeOf } from "../state/needs.js";
import { playing, positionShown } from "../state/state.js";
import { againstCaddie } from "../words/commentary.js";
import { againstBest, partingInWords, scoreInWords } from "../words/ending.js";
import { againstPar, figure } from "../words/phrases.js";
import { withCards } from "./card.js";
import { weekAndStreak } from "./daily.js";
import { button, h, icon } from "./dom.js";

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
  const round = game.round && roundAround(state.record, game);
  const best = outcomeOf(state, bestScore(game.deal.deal)).answer?.best_score;
  const summary =
    round && round.next > HOLES
      ? roundSummary(state, round)
      : [...gameSummary(state, best, act), round && roundSoFar(state, round)];
  return h(
    "section.panel.result",
    { "data-result": outcome(position), "aria-labelledby": "verdict" },
    isPersonalBest(state.record, game) && h("p.honour", {}, icon("star"), "Personal best"),
    h("div.summary", {}, ...summary),
    h(
      "div.onwards",
      {},
      game.daily && weekAndStreak(state, game.deal.deal[0]),
      mainAction(state, round, act),
      h("div.asides", {}, ...asides(state, round, best, act)),
    ),
  );
}

/** @param {Record<string, number | undefined>} scores By name. One may still be on its way. */
const scoreRow = (scores, unknown = "…") =>
  h(
    "dl.scores",
    {},
    ...Object.entries(scores).map(([name, score]) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, figure(score ?? unknown))),
    ),
  );

/**
 * The score beside par and the rival's, who is a friend or else the caddie.
 * @param {State} state
 * @param {number | undefined} best
 * @param {Act} act
 */
function gameSummary(state, best, act) {
  const [game, score] = [playing(state), scoreOf(positionShown(state))];
  const { deal, rival, assisted } = game;
  const toBeat = rival ? scoreToBeat(deal, rival) : undefined;
  const caddies = rival ? undefined : outcomeOf(state, need("caddie", deal.deal)).answer?.score;
  const trouble = engineTrouble(state);
  const words = [
    resultThatStands(state, score),
    scoreInWords(score, deal.par, caddies),
    rival && assisted && "You took help.",
    rival ? partingInWords(deal, movesMade(game), rival) : againstBest(score, best),
    !noticeShown(state).text.includes(trouble) && trouble,
  ].filter(Boolean);
  const watch = rival
    ? rival !== movesMade(game) && button("Watch theirs", act.watchFriend, "inline")
    : caddies !== undefined && button("Watch the caddie", act.watchCaddie, "inline");
  return [
    h("h2", { id: "verdict" }, headlineShown(state)),
    scoreRow(
      { You: score, Par: deal.par, ...(rival ? { Friend: toBeat } : { Caddie: caddies }) },
      trouble ? "–" : "…",
    ),
    h(rival ? "p.score.friend" : "p.score", {}, withCards(words.join(" ")), " ", watch),
    state.tip && h("p.aid", {}, state.tip.text, !rival && " The caddie is your computer rival."),
  ];
}

/**
 * After the last hole, the round's totals take the place of the hole's.
 * @param {State} state
 * @param {Round} round
 */
function roundSummary(state, round) {
  const { holes, rules } = round;
  const [score, par, caddies] = [total(holes), rules.par * holes.length, matchIn(state, round).sum];
  const last = `The last hole scored ${figure(holes[holes.length - 1].score)}.`;
  return [
    h("h2", { id: "verdict" }, "Round complete"),
    scoreRow({ You: score, Par: par, Caddie: caddies }, engineTrouble(state) ? "–" : "…"),
    h("p.score", {}, `${scoreInWords(score, par, caddies)} ${last}`),
  ];
}

/**
 * Why the solver's score, or the caddie's, can't be had. Empty if they can.
 * @param {State} state
 */
function engineTrouble(state) {
  const code = playing(state).deal.deal;
  return (
    outcomeOf(state, bestScore(code)).cause ?? outcomeOf(state, need("caddie", code)).cause ?? ""
  );
}

/** @param {State} state */
function matchShown(state) {
  const { deal, rival } = playing(state);
  return rival ? matchOn(state.record, deal.deal, rival) : undefined;
}

/**
 * Says so if the record keeps another finish than the one on the table.
 * @param {State} state
 * @param {number} score
 */
function resultThatStands(state, score) {
  const game = playing(state);
  const play = dayAround(state, game)?.play ?? findPlay(state.record, game.id, game.deal.deal);
  const { mine } = matchShown(state) ?? {};
  const kept = mine ? scoreToBeat(game.deal, mine) : (play?.score ?? score);
  if (kept === score) return "";
  return `Your ${game.daily ? "daily result" : "earlier score"}, ${figure(kept)}, stands.`;
}

/**
 * @param {State} state
 * @param {Round} round
 */
function roundSoFar(state, round) {
  const [{ holes, rules }, { lead }] = [round, matchIn(state, round)];
  if (holes.length < 2) return null;
  const match = lead === undefined ? "" : ` and ${againstCaddie(lead)}`;
  return h(
    "p.standing",
    {},
    `After ${holes.length} holes you are ${againstPar(overPar(holes, rules.par))}${match}.`,
  );
}

/**
 * @param {State} state
 * @param {Round | undefined} round
 * @param {Act} act
 */
function mainAction(state, round, act) {
  const { game, practice, record, moment } = state;
  /** @type {(text: string, click: () => void) => HTMLElement} */
  const main = (text, click) => button(text, click, "primary");
  if (matchShown(state)?.answered === false) return main("Send your result back", act.reply);
  if (practice) return main("Back to my game", act.endPractice);
  if (round && round.next <= HOLES) return main("Next hole", act.nextHole);
  if (round) return main("See the scorecard", act.openDetails);
  if (!game.daily) return main("Next deal", act.newDeal);
  const [[letter], { today }] = [game.deal.deal, moment];
  const play = (/** @type {string} */ date) => () => act.openDaily(letter + date);
  if (streakToSave(record, letter, today)) {
    return main("Play yesterday’s to save your streak", play(addDays(today, -1)));
  }
  return game.daily.date < today && !dayIn(record, letter + today)?.finished
    ? main("Play today’s deal", play(today))
    : main("Share your result", act.share);
}

/**
 * The quiet ways to look further: each says what it does, over what it would show.
 * @param {State} state
 * @param {Round | undefined} round
 * @param {number | undefined} best
 * @param {Act} act
 */
function asides(state, round, best, act) {
  const game = playing(state);
  const review = outcomeOf(state, need("review", game.deal.deal, movesMade(game))).answer;
  const mustReply = matchShown(state)?.answered === false;
  // A reply, in a browser that has no game of its deal.
  const isStranger =
    state.practice?.rival && !playsOfDeal(state.record, game.deal.deal).some(isStarted);
  const accuracy = review?.accuracy === null ? "No real choices" : `Accuracy ${review?.accuracy}`;
  const possible = best === undefined ? "for this deal" : `Best possible: ${figure(best)}`;
  /** @type {(text: string, line: string, click: () => void) => HTMLElement} */
  const aside = (text, line, click) =>
    h("button.aside", { "data-key": text, click: () => click() }, text, " ", h("small", {}, line));
  return [
    aside("Review", review ? accuracy : "your moves", act.openReview),
    aside("Watch best play", possible, act.showSolution),
    round && round.next <= HOLES && aside("Scorecard", "so far", act.openDetails),
    isStranger &&
      aside("Not you?", "Play this deal", () =>
        act.enterLink(queryOf({ kind: "deal", code: game.deal.deal, beat: movesMade(game) })),
      ),
    mustReply && state.practice && aside("Back", "to my game", act.endPractice),
    mustReply && !state.practice && aside("Next deal", "in free play", act.newDeal),
    !round && !mustReply && !state.practice && aside("Challenge", "a friend", act.challenge),
  ];
}
