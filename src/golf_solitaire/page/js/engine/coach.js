/** What the page can ask the caddie and the coach. */

import { rulesOf } from "../game/codes.js";
import { dealOf, labelledDeals } from "../game/deals.js";
import { DRAW, legalMoves, positionAfter, scoreOf } from "../game/position.js";
import * as messages from "./coach-messages.js";
import { adviceIn, chainBy, forecastFor, turnsIn } from "./turns.js";

/**
 * @import {Attempt, Level, Rival} from "../game/coaching.js"
 * @import {Asker, Asking} from "./analysis.js"
 * @import {Inquiry} from "./turns.js"
 */

const { turnQuestion } = messages;

/**
 * A position is given as its deal's code and its moves.
 * @param {Asker} ask
 */
export function coachOf(ask) {
  /**
   * @template T
   * @param {Asking} asking
   * @param {Inquiry<T>} inquiry
   */
  async function pursue(asking, inquiry) {
    let step = inquiry.next();
    while (!step.done) step = inquiry.next(await ask(step.value, asking));
    return step.value;
  }

  /**
   * @param {Asking} asking
   * @param {string} code
   * @param {string} moves
   * @param {boolean} allOdds Every move's odds will be shown.
   */
  const advise = async (asking, code, moves, allOdds = false) =>
    pursue(asking, adviceIn(turnsIn(dealOf(code), moves).slice(-1)[0], allOdds));

  /**
   * @param {Asking} asking
   * @param {string} code
   * @param {string} moves
   */
  async function review(asking, code, moves) {
    const played = turnsIn(dealOf(code), moves);
    /** @type {[string, number[]][]} */
    const turns = [];
    for (const { position, chain } of played) {
      turns.push([chain, await pursue(asking, forecastFor(position, chain))]);
      asking.onProgress?.(turns.length / played.length);
    }
    return messages.readReview(await ask(turnQuestion("review", ...turns), asking), played);
  }

  /**
   * @param {Asking} asking
   * @param {string} code
   * @param {string} before
   * @param {string} chain Empty if the player gives up.
   * @param {string} tempting
   * @returns {Promise<Attempt>}
   */
  async function attempt(asking, code, before, chain, tempting) {
    const position = positionAfter(dealOf(code), before);
    const judge = async (/** @type {string} */ moves, better = "") => {
      const forecast = await pursue(asking, forecastFor(position, moves));
      const answer = await ask(messages.judgeQuestion(forecast, moves, better), asking);
      return messages.readJudgement(answer, position);
    };
    const tried = chain ? await judge(chain) : undefined;
    const lesson = tried && tried.grade !== "best" ? tried : await judge(tempting, chain);
    return { tried, lesson };
  }

  /**
   * A rival's own game. Like a player, it sees each stock card only once that is drawn.
   * @param {Asking} asking
   * @param {Rival} name
   * @param {string} code
   */
  async function rival(asking, name, code) {
    for (let moves = ""; ; ) {
      const position = positionAfter(dealOf(code), moves);
      const legal = legalMoves(position).join("");
      if (!legal) return { moves, score: scoreOf(position) };
      moves += legal === DRAW ? DRAW : await pursue(asking, chainBy(name, position));
    }
  }

  /**
   * @param {Asking} asking
   * @param {string} code
   */
  async function difficulty(asking, code) {
    const forecast = await pursue(asking, forecastFor(positionAfter(dealOf(code), ""), ""));
    return messages.readDifficulty(await ask(turnQuestion("difficulty", ["", forecast]), asking));
  }

  /**
   * Null if this position is not a puzzle.
   * @param {Asking} asking
   * @param {string} code
   * @param {string} moves
   */
  async function puzzle(asking, code, moves) {
    const question = messages.puzzleQuestion(positionAfter(dealOf(code), moves));
    const found = messages.readPuzzle(await ask(question, asking));
    return found && { ...found, code, moves };
  }

  /**
   * The first puzzle that `golf puzzles` finds for a seed.
   * @param {Asking} asking
   * @param {string} letter
   * @param {number} seed
   * @param {Level | ""} level
   */
  async function mine(asking, letter, seed, level) {
    const deals = labelledDeals(rulesOf(letter), `puzzles ${seed}`);
    for (let lot = 0; ; ) {
      const deal = deals.next().value;
      lot ||= Number(deal.deal.slice(1));
      const question = messages.miningQuestion(positionAfter(deal, ""), lot, level);
      const found = messages.readPuzzle(await ask(question, asking));
      if (found) return { ...found, code: deal.deal };
    }
  }

  return { advise, review, attempt, rival, difficulty, puzzle, mine };
}
