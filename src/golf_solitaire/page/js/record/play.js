/** A play: what the record keeps of one game. Its facts only grow, however its copies meet. */

import { checkedMoves } from "../game/challenge.js";
import { RIVALS } from "../game/constants.js";
import { dealOf } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { isStarted, movesMade, newGame, positionOf } from "../game/game.js";
import { DRAW, outcome, positionAfter, scoreOf } from "../game/position.js";
import { words } from "../language/catalogue.js";

/**
 * @import {Facts, Game} from "../game/game.js"
 * @import {Kind, Rival, Rule} from "../game/coaching.js"
 *
 * @typedef {object} Mistake
 * @property {number} at Its place in the moves.
 * @property {Kind} kind
 * @property {Rule} [rule] The one that it broke.
 * @property {number} cost In points of chance, out of 100.
 * @property {boolean} puzzle Whether it makes one.
 *
 * @typedef {object} Friend A friend's whole game on the same deal.
 * @property {string} moves
 * @property {string} [against] In a reply, the player's game that it answers.
 *
 * @typedef {object} Standing
 * @property {string} deal
 * @property {string} moves Those of the best finish or, until there is one, of the latest line.
 * @property {number | null} score Null until there is a finish. From then on `assisted` and
 *   `updatedAt` are as they were at the best finish.
 * @property {number} order When it was won, lost or given up, or else last played. This is the
 *   clock, raised if need be to follow every other play.
 * @property {boolean} [givenUp] Another game was dealt in its place, and it has no finish.
 * @property {{accuracy: number | null, mistakes: Mistake[]}} [skill] From the best finish's review.
 * @property {number[]} [solved] The places in `moves` of the mistakes since solved as puzzles.
 *
 * @typedef {object} Earned What stays when another line takes the place of `moves`.
 * @property {boolean} [wonClean] An earlier finish was a win without help.
 * @property {number} [chain] The longest chain, if it was in another line.
 * @property {number} [streak] The run of wins that it ended, if that was the best so far.
 * @property {string[]} [solvedElsewhere] The moves up to each solved mistake of another line.
 * @property {Partial<Record<Rival, number>>} [rivals] Their scores on the deal.
 * @property {number} [caddie] Its score, from versions 3 and 4, which had no other rival.
 * @property {Friend[]} [friends]
 * @property {string[]} [sent] The finishes that were sent as challenges.
 *
 * @typedef {Facts & Standing & Earned} Play
 */

/**
 * A game as it now stands.
 * @param {Game} game
 * @param {number} order
 * @returns {Play}
 */
export function playOf(game, order = 0) {
  const { id, assisted, undos, startedAt, updatedAt, daily, round, course, against, friend } = game;
  const position = positionOf(game);
  const [moves, score] = [movesMade(game), outcome(position) && scoreOf(position)];
  const facts = { assisted, undos, startedAt, order, updatedAt, daily, round, course, against };
  const friends = friend ? [{ moves: friend }] : undefined;
  return { id, deal: game.deal.deal, moves, score, ...facts, friends };
}

/**
 * The game that a play stands for, at its last move. Throws unless all its games replay.
 * @param {Play} play
 */
export function gameOf(play) {
  const { id, moves, assisted, undos, startedAt, updatedAt, daily, round, course, friends } = play;
  const deal = dealOf(play.deal);
  const end = positionAfter(deal, moves);
  if ((outcome(end) && scoreOf(end)) !== play.score) {
    throw new GolfError(words("error.moves.score"));
  }
  for (const { moves, against = moves } of friends ?? []) {
    for (const line of [moves, against]) checkedMoves(deal, line);
  }
  const facts = {
    assisted,
    undos,
    startedAt,
    updatedAt,
    daily,
    round,
    course,
    against: play.against,
  };
  const friend = friends?.find(({ against }) => !against)?.moves;
  return newGame(deal, id, { ...facts, moves, cursor: moves.length, friend });
}

/** @param {{score: number | null}} play */
export const isWin = ({ score }) => score !== null && score <= 0;

/** @param {Play} play */
export const isCleanWin = (play) => Boolean(play.wonClean) || (isWin(play) && !play.assisted);

/**
 * @param {Play} play
 * @returns {NonNullable<Play["rivals"]>}
 */
export const rivalsScoresIn = ({ caddie, rivals }) => ({
  ...(caddie !== undefined && { caddie }),
  ...rivals,
});

/**
 * Won, lost or given up.
 * @param {Play} play
 */
export const isDecided = ({ score, givenUp }) => score !== null || Boolean(givenUp);

/** @param {Pick<Play, "moves" | "chain">} play */
export function longestChainIn({ moves, chain = 0 }) {
  let [longest, run] = [chain, 0];
  for (let i = 0; i < moves.length; i++) {
    run = moves[i] === DRAW ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/**
 * The moves up to each mistake that has been solved.
 * @param {Play} play
 */
export const solvedIn = ({ moves, solved = [], solvedElsewhere = [] }) => [
  ...solved.map((at) => moves.slice(0, at)),
  ...solvedElsewhere,
];

/**
 * Makes a chooser between two plays. The first key that differs decides, and the lower wins.
 * @param {(play: Play) => (number | string)[]} keysOf
 * @returns {(a: Play, b: Play) => Play}
 */
const lowestBy = (keysOf) => (a, b) => {
  const [ofA, ofB] = [keysOf(a), keysOf(b)];
  const i = ofA.findIndex((key, i) => key !== ofB[i]);
  return ofB[i] < ofA[i] ? b : a;
};

/** The lower score, and then the one made without help. Any finish beats none. */
export const betterFinish = lowestBy((play) => [
  play.score ?? Infinity,
  Number(play.assisted),
  play.updatedAt,
  play.moves,
  play.id,
  Number(!play.skill),
  JSON.stringify(play.skill),
]);

const laterLine = lowestBy((play) => [
  -play.updatedAt,
  play.moves,
  Number(!play.givenUp),
  play.order,
]);

/** A win keeps the place at which it was first won, and a loss where it was first lost. */
const firstDecided = lowestBy((play) => [
  Number(!isWin(play)),
  Number(play.score === null),
  play.order,
]);

/** Copies differ in how they began only if one is from before the first move, or lacks a code. */
const fullerBeginning = lowestBy(({ startedAt, daily, round, against }) => [
  -startedAt,
  Number(!round?.code),
  Number(!round?.carried),
  JSON.stringify([daily, round, against]),
]);

/**
 * Each item once, in a fixed order.
 * @template T
 * @param {T[]} items
 * @returns {T[]}
 */
const distinct = (items) =>
  [...new Set(items.map((item) => JSON.stringify(item)))].sort().map((text) => JSON.parse(text));

/**
 * @template T
 * @param {T[]} items
 */
const unlessEmpty = (items) => (items.length ? items : undefined);

/**
 * @param {number | undefined} a
 * @param {number | undefined} b
 */
const higher = (a, b) => (a === undefined || b === undefined ? (a ?? b) : Math.max(a, b));

/**
 * Two copies of one play as one. Neither order nor repetition matters.
 * @param {Play} a
 * @param {Play} b
 * @returns {Play} One of the two itself, if the other adds nothing to it.
 */
export function mergePlays(a, b) {
  const finished = a.score !== null || b.score !== null;
  const standing = finished ? betterFinish(a, b) : laterLine(a, b);
  const { startedAt, daily, round, against } = fullerBeginning(a, b);
  const { moves } = standing;
  const chain = Math.max(longestChainIn(a), longestChainIn(b));
  const solved = distinct([...solvedIn(a), ...solvedIn(b)]);
  const rivals = RIVALS.map((name) => [name, higher(a.rivals?.[name], b.rivals?.[name])]).filter(
    ([, score]) => score !== undefined,
  );
  const isInLine = (/** @type {string} */ start) => moves.startsWith(start);
  /** @type {Play} */
  const merged = {
    ...{ ...standing, startedAt, daily, round, against },
    order: (finished ? firstDecided(a, b) : standing).order,
    assisted: finished ? standing.assisted : a.assisted || b.assisted,
    undos: Math.max(a.undos, b.undos),
    wonClean: (standing.assisted && (isCleanWin(a) || isCleanWin(b))) || undefined,
    chain: chain > longestChainIn({ moves }) ? chain : undefined,
    streak: higher(a.streak, b.streak),
    solved: unlessEmpty(solved.filter(isInLine).map(({ length }) => length)),
    solvedElsewhere: unlessEmpty(solved.filter((start) => !isInLine(start))),
    caddie: higher(a.caddie, b.caddie),
    rivals: rivals.length ? Object.fromEntries(rivals) : undefined,
    friends: unlessEmpty(distinct([...(a.friends ?? []), ...(b.friends ?? [])])),
    sent: unlessEmpty(distinct([...(a.sent ?? []), ...(b.sent ?? [])])),
  };
  /** @param {Play} copy */
  const hasItAll = (copy) =>
    Object.entries(merged).every(
      ([name, value]) => JSON.stringify(value) === JSON.stringify(Reflect.get(copy, name)),
    ) && copy.givenUp === merged.givenUp;
  return [a, b].find(hasItAll) ?? merged;
}

/**
 * Whether a play has shown the player its cards: by a move, or by help taken before any.
 * @param {Play} play
 */
export const showedCards = (play) => isStarted(play) || play.assisted;
