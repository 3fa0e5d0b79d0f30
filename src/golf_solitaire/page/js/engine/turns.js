/**
 * What to ask the engine about a turn. One forecast, made at its start, answers for all its chains.
 * Each generator here yields its questions, and is given their answers.
 */

import { movesMade } from "../game/game.js";
import { DRAW, positionAfter } from "../game/position.js";
import {
  forecastQuestion,
  isEstimate,
  readAdvice,
  rivalQuestion,
  turnQuestion,
} from "./coach-messages.js";
import { readMoves } from "./messages.js";

/**
 * @import {Advice, Rival} from "../game/coaching.js"
 * @import {Line} from "../game/game.js"
 * @import {Deal, Position} from "../game/position.js"
 * @import {TurnPlayed} from "./coach-messages.js"
 * @import {Question, Queue} from "./queue.js"
 */

/**
 * @template T
 * @typedef {Generator<Question, T, number[]>} Inquiry
 */

/**
 * The last has no draw, and may have no move.
 * @param {Deal} deal
 * @param {string} moves
 * @returns {TurnPlayed[]}
 */
export function turnsIn(deal, moves) {
  let next = 0;
  return moves.split(DRAW).map((plays) => {
    const start = next;
    next += plays.length + 1;
    const position = positionAfter(deal, moves.slice(0, start));
    return { start, position, chain: moves.slice(start, next) };
  });
}

/**
 * The forecast after a second look at a chain's last move, if that needs one.
 * @param {number[]} forecast
 * @param {string} chain
 * @returns {Inquiry<number[]>}
 */
function* revised(forecast, chain) {
  const answer = isEstimate(forecast) ? yield turnQuestion("forecast", [chain, forecast]) : [];
  return answer.length ? answer : forecast;
}

/**
 * The forecast to judge a chain by.
 * @param {Position} position The one at the start of the turn.
 * @param {string} chain
 * @returns {Inquiry<number[]>}
 */
export function* forecastFor(position, chain) {
  let forecast = yield forecastQuestion(position);
  for (let i = 1; i <= chain.length; i++) forecast = yield* revised(forecast, chain.slice(0, i));
  return forecast;
}

/**
 * The move that the advice will quote gets the second look that the review would give it.
 * @param {TurnPlayed} turn
 * @param {boolean} allOdds Every move's odds will be shown, and not just the best card's.
 * @returns {Inquiry<Advice>}
 */
export function* adviceIn({ position, chain }, allOdds) {
  const forecast = yield* forecastFor(position, chain);
  const { column, ranking } = readAdvice(yield turnQuestion("hint", [chain, forecast]));
  const quoted = allOdds ? ranking.slice(-1) : column;
  const checked = quoted ? yield* revised(forecast, chain + quoted) : forecast;
  return readAdvice(yield turnQuestion("hint", [chain, checked]));
}

/**
 * @param {Rival} rival
 * @param {Position} position The one at the start of a turn.
 * @returns {Inquiry<string>}
 */
export function* chainBy(rival, position) {
  const own = readMoves(yield rivalQuestion(position, rival));
  if (own) return own;
  return readAdvice(yield turnQuestion("hint", ["", yield forecastQuestion(position)])).chain;
}

/**
 * Has the caddie work through a game while the player thinks: the hint for the table, and then the
 * earlier turns, for the review.
 * @param {Queue} queue
 * @param {Line} line
 * @param {boolean} forReview
 */
export function follow(queue, line, forReview) {
  queue.expect(function* () {
    const [present, ...earlier] = turnsIn(line.deal, movesMade(line)).reverse();
    yield* adviceIn(present, false);
    for (const { position, chain } of forReview ? earlier : []) yield* forecastFor(position, chain);
  });
}
