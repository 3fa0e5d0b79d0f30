/** What the page can ask the solver and the caddie. A failure is an EngineError that says why. */

import { GolfError } from "../game/errors.js";
import { movesMade } from "../game/game.js";
import { outcome, positionAfter, positionsAlong } from "../game/position.js";
import { call, EngineFault } from "./connection.js";
import * as messages from "./messages.js";
import { Queue } from "./queue.js";

/**
 * @import {Line} from "../game/game.js"
 * @import {Deal, Position} from "../game/position.js"
 * @import {Question} from "./queue.js"
 *
 * @typedef {object} Asking
 * @property {AbortSignal} [signal] Drops the request, whose promise then never settles.
 * @property {(message: string) => void} [onWait] Told if the answer doesn't come at once.
 */

export class EngineError extends GolfError {}

/** A shorter wait feels like none, and a message would only flicker. */
const AT_ONCE_MS = 100;

const queue = new Queue(call, () => document.hidden);
document.addEventListener("visibilitychange", () => queue.work());

/**
 * @param {string} who The subject of any message.
 * @param {Question} question
 * @param {Asking} asking
 */
async function ask(who, question, { signal, onWait }) {
  const sayWaiting = () => signal?.aborted || onWait?.(`${who} is thinking…`);
  const timer = setTimeout(sayWaiting, AT_ONCE_MS);
  try {
    return await queue.ask(question, signal);
  } catch (error) {
    throw error instanceof EngineFault ? new EngineError(`${who} ${error.message}`) : error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Has the caddie work through a game while the player thinks: the position on the table, and then
 * the earlier ones, for the review.
 * @param {Line} line
 */
export function follow(line) {
  const latestFirst = () => positionsAlong(line.deal, movesMade(line)).reverse();
  queue.expect(() => latestFirst().map(messages.adviceQuestion));
  // After the next paint, so that the move shows first.
  requestAnimationFrame(() => setTimeout(() => queue.work()));
}

/**
 * The best line after some moves, with the stock in view.
 * @param {Deal} deal
 * @param {string} moves
 * @param {Asking} asking
 */
export async function solve(deal, moves, asking = {}) {
  const question = messages.solveQuestion(positionAfter(deal, moves));
  return messages.readSolution(await ask("The solver", question, asking));
}

/**
 * The first of these deals that can be won.
 * @param {Generator<Deal, never>} deals
 * @param {Asking} asking
 */
export async function firstWinnable(deals, asking = {}) {
  while (true) {
    const deal = deals.next().value;
    if ((await solve(deal, "", asking)).winnable) return deal;
  }
}

/**
 * How many of the moves can be kept and still leave a win. Null if there never was one.
 * @param {Deal} deal
 * @param {string} moves
 * @param {Asking} asking
 */
export async function lastChance(deal, moves, asking = {}) {
  const question = messages.lastChanceQuestion(positionAfter(deal, ""), moves);
  return messages.readLastChance(await ask("The solver", question, asking));
}

/**
 * @param {Position} position
 * @param {Asking} asking
 */
export async function advise(position, asking = {}) {
  return messages.readAdvice(await ask("The caddie", messages.adviceQuestion(position), asking));
}

/**
 * @param {Deal} deal
 * @param {string} moves
 * @param {Asking} asking
 * @param {(share: number) => void} onProgress
 */
export async function review(deal, moves, asking = {}, onProgress = () => {}) {
  const positions = positionsAlong(deal, moves);
  const advice = [];
  for (const position of positions) {
    advice.push(await ask("The caddie", messages.adviceQuestion(position), asking));
    onProgress(advice.length / positions.length);
  }
  const won = outcome(positions[moves.length]) === "won";
  const answer = await ask("The caddie", messages.reviewQuestion(moves, advice, won), asking);
  return messages.readReview(answer, moves, advice);
}
