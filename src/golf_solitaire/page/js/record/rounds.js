/** Scorecards, worked out from the plays of each round's holes. */

import { holesIn, rulesOf } from "../game/codes.js";
import { roundDeals } from "../game/deals.js";
import { remembered } from "../game/remembered.js";
import { betterFinish, playOf, rivalsScoresIn } from "./play.js";
import { groupedBy, indexedBy, oldestFirst, playsWhere } from "./record.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game, PlaceInRound} from "../game/game.js"
 * @import {Play} from "./play.js"
 * @import {PlayRecord} from "./record.js"
 *
 * @typedef {object} Hole
 * @property {number} number
 * @property {string} deal
 * @property {number} score The best finish.
 * @property {number} mulligans Every undo and restart, whether or not it led to a better score.
 * @property {boolean} [assisted]
 * @property {Play["rivals"]} [rivals]
 *
 * @typedef {object} Round
 * @property {string} id
 * @property {string} code Empty where format version 1 has none.
 * @property {RuleSet} rules
 * @property {Hole[]} holes Those that have a score, in order.
 * @property {number} next The first hole after those.
 * @property {boolean} isOver
 * @property {Play[]} plays
 * @property {Play} latest The play of the furthest hole that was begun.
 */

/** @param {Play} play */
const placeOf = (play) => /** @type {PlaceInRound} */ (play.round);

/**
 * @param {Play[]} plays Of one round, oldest first.
 * @returns {Round}
 */
function roundOf(plays) {
  const places = plays.map(placeOf);
  const code = places.find((place) => place.code)?.code ?? "";
  const carried = places.find((place) => place.carried)?.carried ?? [];
  const holes = Array.from({ length: holesIn({ code }) }, (_, i) => i + 1).flatMap((number) => {
    const finishes = plays.filter((play) => placeOf(play).hole === number && play.score !== null);
    if (!finishes.length) {
      if (!carried[number - 1] || !code) return [];
      return { number, ...carried[number - 1], deal: roundDeals(code)[number - 1].deal };
    }
    const { score, undos, assisted, deal } = finishes.reduce(betterFinish);
    const rivals = Object.assign({}, ...finishes.map(rivalsScoresIn));
    return { number, score: Number(score), mulligans: undos, assisted, deal, rivals };
  });
  const next = (holes.at(-1)?.number ?? 0) + 1;
  return {
    id: places[0].id,
    code,
    rules: rulesOf(plays[0].deal),
    holes,
    next,
    isOver: next > holesIn({ code }),
    plays,
    latest: plays.reduce((a, b) => (placeOf(b).hole < placeOf(a).hole ? a : b)),
  };
}

/** @param {Play} play */
const roundIdOf = ({ round }) => round?.id;
const playsOfRound = indexedBy(roundIdOf);

/**
 * Nothing, if no move was made in it.
 * @param {PlayRecord} record
 * @param {string} id
 */
export function roundIn(record, id) {
  const plays = playsOfRound(record, id).sort(oldestFirst);
  return plays.length ? roundOf(plays) : undefined;
}

/** Every round in which a move was made, by id, oldest first. */
export const roundsOf = remembered((/** @type {PlayRecord} */ record) => {
  const byRound = groupedBy(playsWhere(record, roundIdOf), roundIdOf);
  return new Map([...byRound].map(([id, plays]) => [id, roundOf(plays)]));
});

/**
 * The round that a game is a hole of, even before the record has a play of it.
 * @param {PlayRecord} record
 * @param {Game} game
 */
export const roundAround = (record, game) => roundsAround(record)(game);

/** The bar, and what the engine works on ahead, ask for the same round many times at each move. */
const roundsAround = remembered((/** @type {PlayRecord} */ record) =>
  remembered((/** @type {Game} */ game) =>
    roundOf([playOf(game), ...playsOfRound(record, game.round?.id ?? "").sort(oldestFirst)]),
  ),
);

/** @param {Hole[]} holes */
export const total = (holes) => holes.reduce((sum, hole) => sum + hole.score, 0);

/** @param {Hole[]} holes */
export const mulligansIn = (holes) => holes.reduce((sum, hole) => sum + hole.mulligans, 0);
