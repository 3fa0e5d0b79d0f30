/** Reads format version 1, and turns it into today's games and plays. */

import { HOLES } from "../game/constants.js";
import { dealOf } from "../game/deals.js";
import { MODES, newGame } from "../game/game.js";
import { positionAfter } from "../game/position.js";
import * as read from "../storage/readers.js";

/**
 * @import {Game, Mode} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @typedef {ReturnType<typeof readGame>} OldGame
 * @typedef {ReturnType<typeof readResult>} OldResult
 */

const { consistent, count, cursor, list, moves, optional, shape, time } = read;

export const readMode = read.oneOf(MODES);
const id = read.text(/^[\w-]{1,40}$/);
const daily = optional(read.daily);
const facts = { id, moves, startedAt: time, updatedAt: time, undos: count, helps: count, daily };

export const readResult = shape({
  ...facts,
  deal: read.code,
  score: read.scoreIfAny,
  round: optional(id),
});

export const readGame = consistent(
  shape({
    ...facts,
    mode: readMode,
    deal: shape({ deal: read.code }),
    cursor,
    bookmark: optional(shape({ moves, cursor })),
    replaced: optional(shape({ mode: readMode, id: optional(id) })),
    round: optional(
      shape({
        id,
        code: read.code,
        holes: list(shape({ score: read.score, mulligans: count }), HOLES - 1),
      }),
    ),
  }),
  (game) =>
    [game, game.bookmark ?? game].every(
      (line) =>
        positionAfter(dealOf(game.deal.deal), line.moves) && line.cursor <= line.moves.length,
    ) &&
    (game.mode === "daily") === Boolean(game.daily) &&
    (game.mode === "round") === Boolean(game.round),
);

/**
 * A day's game had one id on every device. When it was begun tells those plays apart.
 * @param {OldGame | OldResult} old
 */
const idOf = ({ id, daily, startedAt }) => (daily ? `${id}-${startedAt.toString(36)}` : id);

/** @param {OldGame | OldResult} old */
function factsOf(old) {
  const { moves, undos, helps, startedAt, updatedAt, daily } = old;
  const assisted = undos + helps > 0;
  return { id: idOf(old), moves, assisted, undos, startedAt, updatedAt, daily };
}

/**
 * @param {{mode?: Mode, games: OldGame[], shelf: OldGame[], results: OldResult[]}} old
 * @returns {{games: Game[], plays: Play[]}}
 */
export function migrate({ mode, games, shelf, results }) {
  const lastFirst = [...games].sort((a, b) => Number(b.mode === mode) - Number(a.mode === mode));
  const all = [...lastFirst, ...shelf];
  const rounds = new Map(all.flatMap(({ round }) => (round ? [[round.id, round]] : [])));
  const scored = new Set(results.flatMap(({ id, score }) => (score === null ? [] : id)));

  /**
   * Only a game held its round's code, and the holes whose results had been reset.
   * @param {string} id
   * @param {number} hole
   */
  function placeIn(id, hole) {
    const { code = "", holes = [] } = rounds.get(id) ?? {};
    const erased = holes.some((_, i) => !scored.has(`${id}-${i + 1}`));
    return { id, code, hole, ...(erased && { carried: holes }) };
  }

  /** @param {OldGame} game */
  function idBefore({ mode, replaced }) {
    const before =
      replaced?.mode === mode
        ? shelf.find(({ id }) => id === replaced.id)
        : games.find((game) => game.mode === replaced?.mode);
    return before && idOf(before);
  }

  return {
    games: all.map((game, i) =>
      newGame(dealOf(game.deal.deal), game.id, {
        ...factsOf(game),
        cursor: game.cursor,
        bookmarks: game.bookmark ? [game.bookmark] : [],
        round: game.round && placeIn(game.round.id, game.round.holes.length + 1),
        turn: all.length - i,
        before: idBefore(game),
      }),
    ),
    plays: results.map((result) => {
      // A hole's id ended in its number.
      const hole = Number(/[1-9]$/.exec(result.id) ?? 1);
      const round = result.round === undefined ? undefined : placeIn(result.round, hole);
      const { deal, score, startedAt } = result;
      return { ...factsOf(result), deal, score, order: startedAt, round };
    }),
  };
}
