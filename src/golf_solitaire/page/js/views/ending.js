/** The panel at the end of a game: one result, one comparison, and one main action. */

import { scoreToBeat } from "../game/challenge.js";
import { queryOf } from "../game/codes.js";
import { addDays } from "../game/dates.js";
import { isStarted, movesMade } from "../game/game.js";
import { outcome, scoreOf } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { dayIn, streakToSave } from "../record/days.js";
import { isPersonalBest } from "../record/figures.js";
import { matchOn } from "../record/matches.js";
import { findPlay, playsOfDeal } from "../record/record.js";
import { roundAround, total } from "../record/rounds.js";
import { headlineShown, noticeShown } from "../state/display.js";
import { dayAround } from "../state/games.js";
import { bestScore, need, outcomeOf } from "../state/needs.js";
import { matchIn, rivalOf } from "../state/rivals.js";
import { playing, positionShown } from "../state/state.js";
import { inCards } from "../words/ending.js";
import { againstRival, matchInWords, rivalTitle } from "../words/rivals.js";
import { weekAndStreak } from "./daily.js";
import { button, h, icon } from "./dom.js";

/**
 * @import {Round} from "../record/rounds.js"
 * @import {State} from "../state/state.js"
 * @typedef {[sentence: string, watch?: HTMLElement]} Comparison
 */

/** @type {(key: string, score: number) => string} */
const scored = (key, score) => words(key, { score });

/**
 * A quiet way to look further: what it does, over what it would show.
 * @param {string} name Its key's end.
 * @param {() => void} click
 */
export const aside = (name, click, line = words(`aside.${name}.line`)) =>
  h(
    "button.aside",
    { "data-key": name, click: () => click() },
    words(`aside.${name}`),
    " ",
    h("small", {}, line),
  );

/**
 * @param {State} state
 * @param {Act} act
 */
export function ending(state, act) {
  const game = playing(state);
  const round = game.round && roundAround(state.record, game);
  return h(
    "section.panel.result",
    { "data-result": outcome(positionShown(state)), "aria-labelledby": "verdict" },
    isPersonalBest(state.record, game) && h("p.honour", {}, icon("star"), words("ending.best")),
    h("div.summary", {}, ...summary(state, round, act)),
    h(
      "div.onwards",
      {},
      game.daily && weekAndStreak(state, game.deal.deal[0]),
      mainAction(state, round, act),
      h("div.asides", {}, ...asides(state, round, act)),
    ),
  );
}

/**
 * @param {State} state
 * @param {Round | undefined} round
 * @param {Act} act
 */
function summary(state, round, act) {
  const [{ deal, friend, assisted }, score] = [playing(state), scoreOf(positionShown(state))];
  const isRoundOver = round?.isOver;
  const hasRival = !friend && state.settings.grading;
  const [comparison, watch] = friend
    ? withFriend(state, friend, act)
    : hasRival
      ? withRival(state, round, act)
      : [];
  const doomed = outcomeOf(state, bestScore(deal.deal)).answer?.winnable === false;
  const sentences = together(
    resultThatStands(state, score),
    friend && assisted && words("ending.helped"),
    doomed && !isRoundOver && words("ending.unwinnable"),
    comparison,
    round && !isRoundOver && !hasRival && scored("ending.round.total", total(round.holes)),
  );
  const [result, detail] = isRoundOver
    ? [scored("ending.total", total(round.holes)), scored("ending.last_hole", score)]
    : [inCards("you", score), scored("ending.score", score)];
  return [
    h("h2", { id: "verdict" }, isRoundOver ? words("ending.headline.round") : headlineShown(state)),
    h("p.score", {}, h("b", {}, result), " ", h("span", {}, detail)),
    h(friend ? "p.friend" : hasRival ? "p.rival" : "p", {}, sentences, " ", watch),
    state.tip &&
      h(
        "p.aid",
        {},
        together(
          state.tip.text,
          hasRival && words("tip.rival", { rival: rivalTitle(rivalOf(state)) }),
        ),
      ),
  ];
}

/**
 * @param {State} state
 * @param {string} friend The friend's moves.
 * @param {Act} act
 * @returns {Comparison}
 */
function withFriend(state, friend, act) {
  const game = playing(state);
  if (friend === movesMade(game)) return [words("ending.friend.same")];
  const watch = button(words("ending.watch"), act.watchFriend, "inline");
  return [inCards("friend", scoreToBeat(game.deal, friend)), watch];
}

/**
 * From a round's second hole, the comparison is of the whole round.
 * @param {State} state
 * @param {Round | undefined} round
 * @param {Act} act
 * @returns {Comparison}
 */
function withRival(state, round, act) {
  const [code, rival] = [playing(state).deal.deal, rivalOf(state)];
  const { answer, cause: own } = outcomeOf(state, need("rival", rival, code));
  // Once the solver has failed, the engine doesn't try the rival's game unasked.
  const cause = answer ? "" : (outcomeOf(state, bestScore(code)).cause ?? own);
  const waiting = words("watch.waiting");
  if (cause) return [noticeShown(state).text.includes(cause) ? "" : cause];
  if (!answer) return [waiting];
  const watch = button(words("ending.watch"), () => act.watchRival(rival, code), "inline");
  if (!round || round.holes.length < 2) {
    return [againstRival(rival, answer.score, scoreOf(positionShown(state))), watch];
  }
  const { lead } = matchIn(state, round);
  return lead === undefined ? [waiting] : [matchInWords(round, rival, lead), watch];
}

/** @param {State} state */
function matchShown(state) {
  const { deal, friend } = playing(state);
  return friend ? matchOn(state.record, deal.deal, friend) : undefined;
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
  return scored(game.daily ? "ending.stands.daily" : "ending.stands", kept);
}

/**
 * @param {State} state
 * @param {Round | undefined} round
 * @param {Act} act
 */
function mainAction(state, round, act) {
  const { game, practice, record, moment } = state;
  /** @type {(key: string, click: () => void) => HTMLElement} */
  const main = (key, click) => button(words(key), click, "primary");
  if (matchShown(state)?.answered === false) return main("ending.reply", act.reply);
  if (practice) return main("control.my_game", act.endPractice);
  if (round && !round.isOver) return main("ending.next_hole", act.nextHole);
  if (round) return main("ending.scorecard", act.openDetails);
  if (!game.daily) return main("ending.next_deal", act.newDeal);
  const [[letter], { today }] = [game.deal.deal, moment];
  const play = (/** @type {string} */ date) => () => act.openDaily(letter + date);
  if (streakToSave(record, letter, today)) {
    return main("ending.yesterday", play(addDays(today, -1)));
  }
  return game.daily.date < today && !dayIn(record, letter + today)?.finished
    ? main("ending.today", play(today))
    : main("ending.share", act.share);
}

/**
 * @param {State} state
 * @param {Round | undefined} round
 * @param {Act} act
 */
function asides(state, round, act) {
  const game = playing(state);
  const review = outcomeOf(state, need("review", game.deal.deal, movesMade(game))).answer;
  const mustReply = matchShown(state)?.answered === false;
  // A reply, in a browser that has no game of its deal.
  const isStranger =
    state.practice?.friend && !playsOfDeal(state.record, game.deal.deal).some(isStarted);
  const { accuracy } = review ?? {};
  const rating =
    state.settings.grading &&
    review &&
    words(accuracy === null ? "ending.accuracy.none" : "ending.accuracy", { accuracy });
  return [
    aside("review", act.openReview, rating || undefined),
    round && !round.isOver && aside("scorecard", act.openDetails),
    isStranger &&
      aside("stranger", () =>
        act.enterLink(queryOf({ kind: "deal", code: game.deal.deal, beat: movesMade(game) })),
      ),
    mustReply && state.practice && aside("back", act.endPractice),
    mustReply && !state.practice && aside("deal", act.newDeal),
    !round && !mustReply && !state.practice && aside("challenge", act.challenge),
  ];
}
