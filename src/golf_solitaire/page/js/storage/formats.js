/** The stored format, version 5. The games and plays of versions 2 to 4 only lack some fields. */

import { checkedMoves } from "../game/challenge.js";
import { DEALT, HOLES, KINDS, LEVELS, LONGEST_GAME, RIVALS, RULES } from "../game/constants.js";
import { dealOf } from "../game/deals.js";
import { MOST_BOOKMARKS } from "../game/game.js";
import { outcome, positionAfter } from "../game/position.js";
import { STEPS } from "../record/stamps.js";
import {
  BACKS,
  DEAL_CHOICES,
  DEFAULT_SETTINGS,
  RIVAL_CHOICES,
  TABLES,
  TEXT_SIZES,
} from "../state/state.js";
import * as read from "./readers.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Play} from "../record/play.js"
 * @import {Try} from "../record/puzzles.js"
 * @import {Stamp} from "../record/stamps.js"
 * @import {Settings, Told} from "../state/state.js"
 * @import {Reader} from "./readers.js"
 */

export const VERSION = 5;

const { consistent, count, counter, cursor, flag, id, list, moves, optional, shape, time, whole } =
  read;

const carriedHole = shape({ score: read.score, mulligans: count, assisted: optional(flag) });

const visit = whole(1, 1e6);

const facts = {
  id,
  deal: read.code,
  moves,
  assisted: flag,
  undos: counter,
  startedAt: time,
  updatedAt: counter,
  against: optional(read.oneOf(RIVALS)),
  daily: optional(read.daily),
  round: optional(
    shape({
      id,
      code: (value, name) => (value === "" ? "" : read.roundCode(value, name)),
      hole: whole(1, HOLES),
      carried: optional(list(carriedHole, HOLES - 1)),
    }),
  ),
  course: optional(shape({ id, visit, hole: whole(1, STEPS) })),
};

const points = whole(0, 100);
const mistake = shape({
  at: cursor,
  kind: read.oneOf(KINDS),
  rule: optional(read.oneOf(RULES)),
  cost: points,
  puzzle: flag,
});
const findings = {
  skill: optional(shape({ accuracy: read.orNull(points), mistakes: list(mistake, LONGEST_GAME) })),
  solved: optional(list(cursor, LONGEST_GAME)),
  rivals: optional(shape(Object.fromEntries(RIVALS.map((name) => [name, optional(read.score)])))),
  caddie: optional(read.score),
};
const earned = {
  wonClean: optional(flag),
  chain: optional(whole(1, DEALT)),
  streak: optional(count),
  solvedElsewhere: optional(list(moves)),
  friends: optional(list(shape({ moves, against: optional(moves) }))),
  sent: optional(list(moves)),
};

/** @type {Reader<Play>} */
export const readPlay = consistent(
  shape({
    ...facts,
    order: counter,
    score: read.scoreIfAny,
    givenUp: optional(flag),
    ...findings,
    ...earned,
  }),
  ({ score, moves, skill, solved, rivals, caddie, wonClean, streak }) =>
    score === null
      ? !skill && !solved && !rivals && caddie === undefined && !wonClean && !streak
      : (skill?.mistakes ?? []).every(({ at }) => at < moves.length),
);

/** @type {Reader<Try>} */
export const readTry = shape({
  deal: read.code,
  moves,
  level: read.oneOf(LEVELS),
  order: counter,
  right: flag,
});

/** @type {Reader<Try[]>} */
export const readTries = (value = [], name) => list(readTry)(value, name);

/** @type {Record<Stamp["kind"], Record<string, Reader<unknown>>>} */
const DEEDS = {
  begun: { lead: points },
  passed: {},
  tried: { right: flag },
  played: { deal: read.code, moves, assisted: flag },
  matched: { deal: read.code, score: read.score },
  reviewed: { faults: cursor },
};
const place = { course: id, visit, number: whole(0, STEPS), kind: read.oneOf(Object.keys(DEEDS)) };

/** @type {Reader<Stamp>} A hole's moves are replayed, and must finish it. */
export const readStamp = consistent(
  (value, name) => {
    const deed = Reflect.get(DEEDS, shape(place)(value, name).kind);
    return /** @type {Stamp} */ (shape({ ...place, ...deed })(value, name));
  },
  (one) => one.kind !== "played" || outcome(positionAfter(dealOf(one.deal), one.moves)) !== null,
);

/** @type {Reader<Stamp[]>} */
export const readStamps = (value = [], name) => list(readStamp)(value, name);

const readGameFields = shape({
  ...facts,
  cursor,
  bookmarks: list(shape({ moves, cursor }), MOST_BOOKMARKS),
  turn: counter,
  before: optional(id),
  takenBack: optional(flag),
  // A friend's moves to beat.
  rival: optional(moves),
});

/**
 * Replays every line in a game, which throws at an illegal move.
 * @param {Game} game
 */
const replays = (game) =>
  [game, ...game.bookmarks].every(
    (line) => positionAfter(game.deal, line.moves) && line.cursor <= line.moves.length,
  ) &&
  (game.friend === undefined || Boolean(checkedMoves(game.deal, game.friend))) &&
  !(game.daily && game.round) &&
  game.round?.code !== "";

/** @type {Reader<Game>} */
export const readGame = consistent((value, name) => {
  const { rival: friend, ...fields } = readGameFields(value, name);
  return { ...fields, ...(friend !== undefined && { friend }), deal: dealOf(fields.deal) };
}, replays);

/**
 * A game as it is stored: its cards follow from its code.
 * @param {Game} game
 */
export const storedGame = ({ friend, ...game }) => ({
  ...game,
  deal: game.deal.deal,
  ...(friend && { rival: friend }),
});

const readChoices = shape({
  ...Object.fromEntries(Object.keys(DEFAULT_SETTINGS).map((name) => [name, optional(flag)])),
  deals: optional(read.oneOf(DEAL_CHOICES)),
  rival: optional(read.oneOf(RIVAL_CHOICES)),
  table: optional(read.oneOf(TABLES)),
  back: optional(read.oneOf(BACKS)),
  textSize: optional(read.oneOf(TEXT_SIZES)),
  // It may be one that only another site, or a later release, has.
  language: optional(read.text(/^[\w-]{0,35}$/)),
  // Before version 3, in the place of `deals`.
  winnableOnly: optional(flag),
});

/** @type {Reader<Settings>} */
export function readSettings(value, name) {
  const { winnableOnly, ...choices } = readChoices(value, name);
  const deals = choices.deals ?? (winnableOnly ? "winnable" : "any");
  return /** @type {Settings} */ ({ ...DEFAULT_SETTINGS, ...choices, deals });
}

/** @type {Reader<Told>} */
export const readTold = shape({
  tips: list(id, 100),
  daily: read.text(/^[\d-]{0,10}$/),
  copied: (value = 0, name) => count(value, name),
  reminded: (value = 0, name) => count(value, name),
});

const readTally = shape({
  ...{ games: count, decided: count, wins: count, cleanWins: count },
  ...{ putRight: count, bestStreak: count, longestChain: count, bestRound: read.orNull(counter) },
  scores: list(shape({ score: read.score, times: count })),
});

export const readOlder = read.orNull(shape({ until: time, tallies: list(readTally) }));

export const readAside = list(shape({ key: read.anyText, text: read.anyText }));
