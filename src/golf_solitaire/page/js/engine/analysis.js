/** What the page can ask the solver and the caddie. A failure is a GolfError that says why. */

import { rulesOf } from "../game/codes.js";
import { dailyCandidates, dealOf, labelledDeals } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { positionAfter } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { coachOf } from "./coach.js";
import { EngineFault } from "./connection.js";
import * as messages from "./messages.js";

/**
 * @import {Deal} from "../game/position.js"
 * @import {Question, Queue} from "./queue.js"
 *
 * @typedef {object} Asking
 * @property {AbortSignal} [signal] Drops the request, whose promise then never settles.
 * @property {boolean} [unhurried] It waits until the engine has nothing else to do.
 * @property {(share: number) => void} [onProgress]
 *
 * @typedef {(question: Question, asking: Asking) => Promise<number[]>} Asker
 */

/**
 * The engine's answer to each topic. A position is given as its deal's code and its moves.
 * @param {Queue} queue
 */
export function analysisBy(queue) {
  /**
   * @param {"solver" | "coach"} who The subject of any message.
   * @returns {Asker}
   */
  const askerOf = (who) => (question, asking) =>
    queue.ask(question, asking.signal, asking.unhurried).catch((error) => {
      throw error instanceof EngineFault
        ? new GolfError(words(`fault.${who}.${error.message}`))
        : error;
    });
  const [askSolver, askCaddie] = [askerOf("solver"), askerOf("coach")];

  /**
   * The best line, with the stock in view.
   * @param {Asking} asking
   * @param {string} code
   * @param {string} moves
   */
  async function solve(asking, code, moves) {
    const question = messages.solveQuestion(positionAfter(dealOf(code), moves));
    return messages.readSolution(await askSolver(question, asking));
  }

  const coach = coachOf(askCaddie);

  /**
   * @param {Asking} asking
   * @param {Generator<Deal, never>} deals
   * @param {string} choice "winnable", or the level that it must also have.
   */
  async function firstWinnable(asking, deals, choice = "winnable") {
    while (true) {
      const deal = deals.next().value;
      if (!(await solve(asking, deal.deal, "")).winnable) continue;
      if (choice === "winnable") return deal;
      if ((await coach.difficulty(asking, deal.deal)).level === choice) return deal;
    }
  }

  /**
   * @param {Asking} asking
   * @param {string} code
   * @param {string} moves
   */
  async function prospects(asking, code, moves) {
    const question = messages.lastChanceQuestion(positionAfter(dealOf(code), ""), moves);
    return {
      now: await solve(asking, code, moves),
      start: await solve(asking, code, ""),
      lastChance: messages.readLastChance(await askSolver(question, asking)),
    };
  }

  return {
    solve,
    prospects,
    ...coach,
    /** @type {(asking: Asking, letter: string, choice: string, seed: number) => Promise<Deal>} */
    pick: (asking, letter, choice, seed) =>
      firstWinnable(asking, labelledDeals(rulesOf(letter), `pick ${seed}`), choice),
    /** @type {(asking: Asking, day: string) => Promise<Deal>} */
    daily: (asking, day) => firstWinnable(asking, dailyCandidates(day)),
  };
}
