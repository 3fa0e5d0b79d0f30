/** A play: what the record keeps of one game. */

import { dealOf } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { movesMade, newGame, positionOf } from "../game/game.js";
import { outcome, positionAfter, scoreOf } from "../game/position.js";

/**
 * @import {Facts, Game} from "../game/game.js"
 * @import {Kind} from "../game/coaching.js"
 *
 * @typedef {object} Mistake
 * @property {number} at Its place in the moves.
 * @property {Kind} kind
 * @property {number} cost In points of chance, out of 100.
 * @property {boolean} puzzle Whether it makes one.
 *
 * @typedef {object} Findings What the engine has made of a finish.
 * @property {{accuracy: number | null, mistakes: Mistake[]}} [skill]
 * @property {number[]} [solved] The places of the mistakes since put right as puzzles.
 * @property {number} [caddie] Its own score on the deal.
 *
 * @typedef {Facts & Findings & {deal: string, moves: string, score: number | null}} Play
 * `score` is null until there is a finish. From then on `moves`, `undos`, `assisted` and
 * `updatedAt` are as they were at the best finish.
 */

/**
 * A game as it now stands.
 * @param {Game} game
 * @returns {Play}
 */
export function playOf(game) {
  const { id, assisted, undos, startedAt, order, updatedAt, daily, round } = game;
  const position = positionOf(game);
  const [moves, score] = [movesMade(game), outcome(position) && scoreOf(position)];
  const deal = game.deal.deal;
  return { id, deal, moves, score, assisted, undos, startedAt, order, updatedAt, daily, round };
}

/**
 * The game that a play stands for, at its last move. Throws unless the moves give the score.
 * @param {Play} play
 */
export function gameOf({ deal: code, score, skill, solved, caddie, ...facts }) {
  const deal = dealOf(code);
  const end = positionAfter(deal, facts.moves);
  if ((outcome(end) && scoreOf(end)) !== score) {
    throw new GolfError("the moves don’t give the score");
  }
  return newGame(deal, facts.id, { ...facts, cursor: facts.moves.length });
}

/** @param {{score: number | null}} play */
export const isWin = ({ score }) => score !== null && score <= 0;

/**
 * Makes a chooser between two plays. The first key that differs decides, and the lower wins.
 * @param {(play: Play) => (number | string)[]} keysOf
 * @returns {(a: Play, b: Play) => Play}
 */
export const lowestBy = (keysOf) => (a, b) => {
  const [ofA, ofB] = [keysOf(a), keysOf(b)];
  const i = ofA.findIndex((key, i) => key !== ofB[i]);
  return ofB[i] < ofA[i] ? b : a;
};

/** A clean win beats any other finish. Then the score decides, and then the help taken. */
export const betterFinish = lowestBy((play) => [
  Number(play.assisted || !isWin(play)),
  play.score ?? Infinity,
  Number(play.assisted),
  play.undos,
  play.updatedAt,
  play.moves,
]);

const laterLine = lowestBy((play) => [-play.updatedAt, play.moves]);

/** Copies differ in how they began only if one is from before the first move, or lacks a code. */
const fullerBeginning = lowestBy(({ order, startedAt, daily, round }) => [
  -order,
  -startedAt,
  Number(!round?.code),
  Number(!round?.carried),
  JSON.stringify([daily, round]),
]);

/**
 * Findings belong to one finish, so they are pooled only between copies of that very finish.
 * @param {Play} a
 * @param {Play} b
 * @returns {Findings}
 */
function mergeFindings(a, b) {
  if (betterFinish(a, b) === betterFinish(b, a)) return {};
  const { skill } = lowestBy((play) => [Number(!play.skill), JSON.stringify(play.skill)])(a, b);
  const { caddie } = lowestBy((play) => [play.caddie ?? Infinity])(a, b);
  const solved = [...new Set([...(a.solved ?? []), ...(b.solved ?? [])])].sort((x, y) => x - y);
  return {
    ...(skill && { skill }),
    ...(caddie !== undefined && { caddie }),
    ...(solved.length > 0 && { solved }),
  };
}

/**
 * Two copies of one play as one. Neither order nor repetition matters.
 * @param {Play} a
 * @param {Play} b
 * @returns {Play}
 */
export function mergePlays(a, b) {
  const { startedAt, order, daily, round } = fullerBeginning(a, b);
  const allHelp = { assisted: a.assisted || b.assisted, undos: Math.max(a.undos, b.undos) };
  const unfinished = a.score === null && b.score === null;
  const standing = unfinished ? { ...laterLine(a, b), ...allHelp } : betterFinish(a, b);
  const findings = unfinished ? {} : mergeFindings(a, b);
  return { ...standing, ...findings, startedAt, order, daily, round };
}
