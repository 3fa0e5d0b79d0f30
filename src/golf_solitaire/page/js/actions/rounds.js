/** Rounds of three or nine holes. */

import { holesIn, SHORT_ENDING } from "../game/codes.js";
import { HOLES } from "../game/constants.js";
import { roundDeals } from "../game/deals.js";
import { GolfError } from "../game/errors.js";
import { newGame } from "../game/game.js";
import { words } from "../language/catalogue.js";
import { roundAround } from "../record/rounds.js";
import { allRounds, gamesOf, holeToPlay, roundById } from "../state/games.js";
import { rivalIn } from "../state/rivals.js";
import { gameFor, introduce, open, remark, switchTo } from "./games.js";
import { makeWayFor, putOnTable } from "./keeping.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Rival} from "../game/coaching.js"
 * @import {PlaceInRound} from "../game/game.js"
 * @import {Round} from "../record/rounds.js"
 * @import {State} from "../state/state.js"
 */

/** A new round gets a code that is short enough to pass on by word of mouth. */
const LAST_NEW_ROUND = 999_999;

/**
 * @param {State} state
 * @param {PlaceInRound} round
 * @param {Rival} [against]
 */
const teeOff = (state, round, against) =>
  newGame(roundDeals(round.code)[round.hole - 1], state.moment.id, { round, against });

/**
 * @param {State} state
 * @param {string} code
 */
const firstHole = (state, code) => teeOff(state, { id: `r${state.moment.id}`, code, hole: 1 });

/**
 * @param {State} state
 * @param {RuleSet} rules
 */
export function newRound(state, rules, holes = HOLES) {
  const number = 1 + Math.floor(state.moment.chance * LAST_NEW_ROUND);
  const game = firstHole(state, rules.letter + number + (holes < HOLES ? SHORT_ENDING : ""));
  return switchTo(makeWayFor(state, game), game);
}

/**
 * The game of the furthest hole that a round has reached, in any tab or on any device.
 * @param {State} state
 * @param {Round} round
 */
function furthestHole(state, { id, code, latest }) {
  const held = gamesOf(state).filter(({ round }) => round?.id === id);
  const holeOf = (/** @type {{round?: PlaceInRound}} */ game) => game.round?.hole ?? 0;
  const furthest = held.sort((a, b) => holeOf(b) - holeOf(a))[0];
  if (furthest && holeOf(furthest) >= holeOf(latest)) return furthest;
  const game = gameFor(state, latest);
  return { ...game, round: { .../** @type {PlaceInRound} */ (game.round), code } };
}

/**
 * @param {State} state
 * @param {string} id
 */
export function playRound(state, id) {
  const round = roundById(state, id);
  if (!round) return state;
  if (!round.code) throw new GolfError(words("game.no_round_code"));
  const game = furthestHole(state, round);
  const place = /** @type {PlaceInRound} */ (game.round);
  const hole = holeToPlay(state, round);
  return switchTo(
    state,
    hole <= place.hole || hole > holesIn(round)
      ? game
      : teeOff(state, { ...place, hole }, rivalIn(state, game)),
  );
}

/** @param {State} state */
export const nextHole = (state) => playRound(state, state.game.round?.id ?? "");

/**
 * Resumes the last round begun with this code, or starts one.
 * @param {State} state
 * @param {string} code
 */
export function openRound(state, code) {
  const onTable = state.game.round?.code === code && roundAround(state.record, state.game);
  const round = onTable || allRounds(state).find((one) => one.code === code);
  if (!round) return open(state, firstHole(state, code));
  const opened = open(state, furthestHole(state, round));
  if (!round.isOver) return opened;
  return remark(opened, {
    text: words("game.finished_round"),
    offers: [[words("control.play_again"), (later) => switchTo(later, firstHole(later, code))]],
  });
}

/**
 * Keeps up with a round that went on without this table.
 * @param {State} state
 * @param {string} key Of the message that says where.
 */
export function followRound(state, key) {
  if (!state.game.round) return state;
  const game = furthestHole(state, roundAround(state.record, state.game));
  if (game === state.game) return state;
  return remark(introduce(putOnTable(state, game)), { text: words(key) });
}
