/** What the page can ask the coach. Each topic gathers the caddie's advice, and has it judged. */

import { rulesOf } from "../game/codes.js";
import { dealOf, labelledDeals } from "../game/deals.js";
import {
  DRAW,
  legalMoves,
  playsOf,
  positionAfter,
  positionsAlong,
  scoreOf,
} from "../game/position.js";
import * as messages from "./coach-messages.js";
import { adviceQuestion, readAdvice } from "./messages.js";

/**
 * @import {Attempt, Kind, Level} from "../game/coaching.js"
 * @import {Deal} from "../game/position.js"
 * @import {Asker, Asking} from "./analysis.js"
 * @import {Solution} from "./messages.js"
 */

/**
 * A position is given as its deal's code and its moves.
 * @param {Asker} ask
 * @param {(asking: Asking, code: string, moves: string) => Promise<Solution>} solve
 */
export function coachOf(ask, solve) {
  /** @type {(asking: Asking, deal: Deal, moves: string) => Promise<number[]>} */
  const adviceOn = (asking, deal, moves) => ask(adviceQuestion(positionAfter(deal, moves)), asking);

  /**
   * @param {Asking} asking
   * @param {string} code
   * @param {string} line
   * @param {number} from How many of its first moves to leave out.
   */
  async function review(asking, code, line, from = 0) {
    const [positions, moves] = [positionsAlong(dealOf(code), line).slice(from), line.slice(from)];
    const advice = [];
    for (const position of positions) {
      advice.push(await ask(adviceQuestion(position), asking));
      asking.onProgress?.(advice.length / positions.length);
    }
    const answer = await ask(messages.reviewQuestion(positions, advice, moves), asking);
    return messages.readReview(answer, advice, moves);
  }

  /**
   * Finishes a chain as the caddie would. No card is drawn.
   * @param {Asking} asking
   * @param {Deal} deal
   * @param {string} before
   * @param {string} begun
   * @returns {Promise<messages.Chain>}
   */
  async function chainFrom(asking, deal, before, begun) {
    const advice = await adviceOn(asking, deal, before + playsOf(begun));
    const next = begun.endsWith(DRAW) ? "" : readAdvice(advice).ranking[0];
    return next ? chainFrom(asking, deal, before, begun + next) : { moves: begun, advice };
  }

  /**
   * @param {Asking} asking
   * @param {string} code
   * @param {string} before
   * @param {string} begun A mistake, and any more of its chain.
   */
  async function lesson(asking, code, before, begun) {
    const deal = dealOf(code);
    const played = await chainFrom(asking, deal, before, begun);
    const better = await chainFrom(asking, deal, before, "");
    const question = messages.lessonQuestion(positionAfter(deal, before), played, better);
    return messages.readLesson(await ask(question, asking), played, better);
  }

  /**
   * A chain is right if the review finds no mistake in it.
   * @param {Asking} asking
   * @param {string} code
   * @param {string} before
   * @param {string} tried Empty if the player gives up.
   * @param {string} tempting
   * @returns {Promise<Attempt>}
   */
  async function attempt(asking, code, before, tried, tempting) {
    for (const chain of [tried, tempting]) {
      const { moves } = await review(asking, code, before + chain, before.length);
      const at = moves.findIndex(({ mistake }) => mistake);
      if (at < 0) continue;
      const shared = chain.slice(0, at);
      const taught = await lesson(asking, code, before + shared, chain.slice(at));
      return { right: Boolean(tried) && chain !== tried, shared, lesson: taught };
    }
    return { right: Boolean(tried), shared: "" };
  }

  /**
   * The caddie's own game. Like a player, it sees each stock card only once that is drawn.
   * @param {Asking} asking
   * @param {string} code
   */
  async function caddie(asking, code) {
    const deal = dealOf(code);
    for (let moves = ""; ; ) {
      const position = positionAfter(deal, moves);
      const [first, second] = legalMoves(position);
      if (!first) return { moves, score: scoreOf(position) };
      moves += second ? readAdvice(await adviceOn(asking, deal, moves)).ranking[0] : first;
    }
  }

  /**
   * @param {Asking} asking
   * @param {string} code
   */
  async function difficulty(asking, code) {
    const opening = positionAfter(dealOf(code), "");
    const advice = await ask(adviceQuestion(opening), asking);
    return messages.readDifficulty(await ask(messages.difficultyQuestion(opening, advice), asking));
  }

  /**
   * Null if the position is none.
   * @param {Asking} asking
   * @param {string} code
   * @param {string} moves
   * @param {{level: Level | "", kind: Kind | ""}} [mining]
   */
  async function puzzle(asking, code, moves, mining) {
    const question = messages.puzzleQuestion(positionAfter(dealOf(code), moves), mining);
    const found = messages.readPuzzle(await ask(question, asking));
    return found && { code, moves, ...found };
  }

  /**
   * The first puzzle that `golf puzzles` finds for a seed.
   * @param {Asking} asking
   * @param {string} letter
   * @param {number} seed
   * @param {Level | ""} level
   * @param {Kind | ""} kind
   */
  async function mine(asking, letter, seed, level, kind) {
    const deals = labelledDeals(rulesOf(letter), `puzzles ${seed}`);
    while (true) {
      const code = deals.next().value.deal;
      const { winnable, moves } = await solve(asking, code, "");
      for (const { index = 0 } of winnable ? moves.matchAll(/d/g) : []) {
        const found = await puzzle(asking, code, moves.slice(0, index + 1), { level, kind });
        if (found) return found;
      }
    }
  }

  return { review, lesson, attempt, caddie, difficulty, puzzle, mine };
}
