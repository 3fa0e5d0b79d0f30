/** Hint, and "Can I still win?". Either marks the game as assisted once it is answered. */

import { label } from "../game/cards.js";
import { isFinished, movesMade } from "../game/game.js";
import { DRAW, exposed, longestChain, playable } from "../game/position.js";
import { advice, need } from "../state/needs.js";
import { playing, positionShown } from "../state/state.js";
import { count, figure, percent } from "../words/phrases.js";
import { countHelp } from "./keeping.js";
import { goBack } from "./moves.js";
import { request } from "./requests.js";
import { announce, notify } from "./say.js";
import { showSolution } from "./watching.js";

/**
 * @import {Advice, Prospects} from "../engine/messages.js"
 * @import {State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {string} move
 * @param {string} text
 * @param {Record<string, string>} tags
 */
function point(state, move, text, tags = {}) {
  const hint = { move, tags, best: tags[DRAW] && DRAW };
  const where = move === DRAW || tags[DRAW] ? "Hint" : `Hint, column ${move}`;
  return announce({ ...countHelp(state), hint, notice: { text } }, `${where}: ${text}`);
}

/**
 * Points at the best card, since that is what a player looks for, and says if drawing is better.
 * @param {State} state
 * @param {Advice} advice
 */
function caddiesHint(state, { ranking, odds }) {
  const move = ranking.replace(DRAW, "")[0];
  const card = label(exposed(positionShown(state), move));
  if (ranking[0] === move) return point(state, move, `The caddie would play the ${card}.`);
  const [drawing, playingIt] = [percent(odds[DRAW]), percent(odds[move])];
  if (drawing === playingIt) {
    const text = `The caddie would draw. Your best card, the ${card}, is nearly as good.`;
    return point(state, move, text, { [DRAW]: "Draw" });
  }
  const text = `The caddie would draw: ${drawing} to clear. Your best card, the ${card}, gives ${playingIt}.`;
  return point(state, move, text, { [DRAW]: drawing, [move]: playingIt });
}

/**
 * Without the caddie, a hint states a fact and recommends nothing.
 * @param {State} state
 * @param {string} cause
 */
function plainHint(state, cause) {
  const position = positionShown(state);
  const { move, length } = longestChain(position);
  const card = label(exposed(position, move));
  return point(state, move, `The longest chain (${length}) starts with the ${card}. ${cause}`);
}

/** @param {State} state */
export function hint(state) {
  if (state.viewing) return notify(state, "Hints are for your own game.");
  if (isFinished(playing(state))) return notify(state, "The game has ended. Undo still works.");
  if (!playable(positionShown(state)).length) {
    return point(state, DRAW, "No card can be played. Draw from the stock.");
  }
  return request(state, {
    ...advice(state),
    scope: "position",
    waiting: "The caddie is thinking…",
    quiet: true,
    onAnswer: caddiesHint,
    onFault: plainHint,
  });
}

/**
 * @param {State} state
 * @param {Prospects} prospects
 */
function tellProspects(state, { now, start, lastChance }) {
  const [helped, moves] = [countHelp(state), movesMade(playing(state))];
  if (now.winnable) {
    const yes = "Yes, says the solver. It knows the stock’s order, so you may still need luck.";
    return notify(helped, yes, { "Show me how": (later) => showSolution(later, moves) });
  }
  const no = "No, says the solver, which knows the stock’s order.";
  if (lastChance !== null) {
    const back = `Go back ${count(moves.length - lastChance, "move")}`;
    return notify(helped, no, { [back]: (later) => goBack(later, lastChance) });
  }
  const best = isFinished(playing(state))
    ? `its best score is ${figure(start.best_score)}`
    : `you can still score ${figure(now.best_score)}`;
  return notify(helped, `${no} This deal never could be won; ${best}.`);
}

/** @param {State} state */
export const askProspects = (state) =>
  request(
    { ...state, viewing: null, sheet: null },
    {
      ...need("prospects", playing(state).deal.deal, movesMade(playing(state))),
      scope: "position",
      waiting: "The solver is thinking…",
      onAnswer: tellProspects,
    },
  );
