/** Brings games to the table: a new deal, a code, a game put away. */

import { linkTo } from "../game/codes.js";
import { dealByChance, dealOf } from "../game/deals.js";
import { isBegun, isInProgress, isStarted, modeOf, newGame, positionOf } from "../game/game.js";
import { together, withStop, words } from "../language/catalogue.js";
import { gameOf } from "../record/play.js";
import { findPlay, hasSeen } from "../record/record.js";
import { nextPick } from "../state/ahead.js";
import { gameBefore, gamesOf, latestIn } from "../state/games.js";
import { playing, tableKey } from "../state/state.js";
import { backTo, overview, titleOf } from "../words/phrases.js";
import { makeWayFor, putOnTable, withGivenUp } from "./keeping.js";
import { request } from "./requests.js";
import { announce } from "./say.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game} from "../game/game.js"
 * @import {Deal} from "../game/position.js"
 * @import {Play} from "../record/play.js"
 * @import {Need} from "../state/needs.js"
 * @import {Action, Notice, State} from "../state/state.js"
 */

/**
 * Adds a sentence, and its offers, to what is said of a game just opened.
 * @param {State} state
 * @param {Notice} more
 * @returns {State}
 */
export function remark(state, { text, offers = [] }) {
  const { notice, announcement } = state;
  return {
    ...announce(state, `${announcement?.text} ${text}`),
    notice: { text: together(text, notice?.text), offers: [...offers, ...(notice?.offers ?? [])] },
  };
}

/**
 * Names the game on the table.
 * @param {State} state
 */
export function introduce(state) {
  const { game, record } = state;
  const name = words("overview.game", { title: titleOf(game), code: game.deal.deal });
  const heading = together(name, overview(positionOf(game)));
  const named = announce({ ...state, notice: null }, heading);
  return !isStarted(game) && hasSeen(record, game.id, game.deal.deal)
    ? remark(named, { text: words("game.seen") })
    : named;
}

/**
 * @param {State} state
 * @param {Game} left
 * @param {string} key
 * @returns {State}
 */
const sayWhereItWent = (state, left, key) =>
  remark(state, {
    text: words(key),
    offers: [[backTo(left), (later) => returnTo(later, left.id)]],
  });

/**
 * Puts a game on the table, and leads back to any game in progress that it takes the place of.
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
export function open(state, game) {
  const left = state.game;
  const untouched = !isBegun(game) && game.id !== left.id;
  const opened = putOnTable(state, untouched ? { ...game, before: left.id } : game);
  const named = introduce({ ...opened, sheet: null });
  if (!isInProgress(left) || !opened.shelf.includes(left)) return named;
  const givenUp = findPlay(state.record, left.id, left.deal.deal)?.givenUp;
  return sayWhereItWent(named, left, givenUp ? "game.given_up" : "game.kept");
}

/**
 * Opens a game that the player has dealt.
 * @param {State} state
 * @param {Game} game
 */
const dealInstead = (state, game) => open(makeWayFor(state, game), game);

/**
 * Opens a game that the player chose from the menu. Going to another mode puts nothing away.
 * @param {State} state
 * @param {Game} game
 */
export const switchTo = (state, game) =>
  modeOf(game) === modeOf(state.game)
    ? open(state, game)
    : introduce({ ...open(state, game), notice: null });

/**
 * Goes back to a game on the shelf. If the table's is untouched, that takes back its dealing.
 * @param {State} state
 * @param {string} id
 * @returns {State}
 */
export function returnTo(state, id) {
  const game = gamesOf(state).find((one) => one.id === id);
  if (!game) return state;
  if (game !== gameBefore(state)) return open(state, game);
  const left = { ...state.game, before: undefined, takenBack: true };
  const back = withGivenUp(putOnTable({ ...state, game: left, sheet: null }, game), false);
  const named = announce(
    { ...back, notice: null },
    `${withStop(backTo(game))} ${overview(positionOf(game))}`,
  );
  return sayWhereItWent(named, left, "game.in_menu");
}

/** @type {Action} */
const dismiss = (state) => ({ ...state, standing: null });

/**
 * A notice that stays until the player takes its offer or declines it.
 * @param {string} text
 * @param {string} yes
 * @param {Action} action
 * @returns {Notice}
 */
export const standingOffer = (text, yes, action) => ({
  text,
  offers: [
    [yes, action],
    [words("control.not_now"), dismiss],
  ],
});

/**
 * Asks the engine for a deal. If the player plays on meanwhile, the game is only offered.
 * @param {State} state
 * @param {Need} wanted
 * @param {string} waiting
 * @param {(state: State, outcome: {deal?: Deal, cause?: string}, deliver: Deliver) => State} then
 * @typedef {(state: State, ready: string, start: Action) => State} Deliver
 */
export function seek(state, wanted, waiting, then) {
  const [table, { undos }, asking] = [tableKey(state), playing(state), state.sheet?.name];
  /** @type {Deliver} */
  function deliver(later, ready, start) {
    if (tableKey(later) === table && playing(later).undos === undos) {
      return { ...start(later), sheet: later.sheet?.name === asking ? null : later.sheet };
    }
    const standing = standingOffer(ready, words("control.play_it"), start);
    return announce({ ...later, standing }, ready);
  }
  return request(dismiss(state), {
    ...wanted,
    scope: "dealing",
    waiting,
    onAnswer: (later, deal) => then(later, { deal }, deliver),
    onFault: (later, cause) => then(later, { cause }, deliver),
  });
}

/**
 * @param {State} state
 * @param {RuleSet} rules
 */
export function newDeal(state, rules = state.game.deal.rules) {
  const unchecked = dealByChance(rules, state.moment.chance);
  const choice = state.settings.deals;
  if (choice === "any") return dealInstead(state, newGame(unchecked, state.moment.id));
  const waiting = words(`game.finding.${choice}`);
  const seeds = { deal: state.seeds.deal + 1 };
  return seek(state, nextPick(state, rules.letter), waiting, (later, { deal, cause }, deliver) =>
    deliver({ ...later, seeds: { ...later.seeds, ...seeds } }, words("game.ready"), (then) => {
      const opened = dealInstead(then, newGame(deal ?? unchecked, then.moment.id));
      return cause
        ? remark(opened, { text: together(words(`game.unchecked.${choice}`), cause) })
        : opened;
    }),
  );
}

/**
 * A deal from its start, in free play.
 * @param {State} state
 * @param {string} code
 */
export function startDeal(state, code) {
  const waiting = gamesOf(state).find((one) => linkTo(one) === `?deal=${code}` && !isStarted(one));
  return dealInstead(state, waiting ?? newGame(dealOf(code), state.moment.id));
}

/** @param {State} state */
export function freePlay(state) {
  const game = latestIn(gamesOf(state), "free");
  return game ? switchTo(state, game) : newDeal(state);
}

/**
 * The game that a play stands for: with its history if that is still on the shelf.
 * @param {State} state
 * @param {Play} play
 */
export function gameFor(state, play) {
  const kept = gamesOf(state).find(({ id, deal }) => id === play.id && deal.deal === play.deal);
  return kept ?? gameOf(play);
}
