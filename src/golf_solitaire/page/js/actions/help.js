/** Hint, and "Can I still win?". Either marks the game as assisted once it is answered. */

import { label } from "../game/cards.js";
import { isFinished, movesMade } from "../game/game.js";
import { DRAW, exposed, longestChain, playable } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { decimal, percent } from "../language/formats.js";
import { advice, need } from "../state/needs.js";
import { playing, positionShown } from "../state/state.js";
import { countHelp } from "./keeping.js";
import { goBack } from "./moves.js";
import { request } from "./requests.js";
import { announce, notify } from "./say.js";
import { showSolution } from "./watching.js";

/**
 * @import {Prospects} from "../engine/messages.js"
 * @import {Advice} from "../game/coaching.js"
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
  const spoken = words(move === DRAW || tags[DRAW] ? "hint.aloud" : "hint.aloud_column", {
    column: move,
    text,
  });
  return announce({ ...countHelp(state), hint, notice: { text } }, spoken);
}

/**
 * Points at the best card, since that is what a player looks for, and says if drawing is better.
 * @param {State} state
 * @param {Advice} advice
 */
function caddiesHint(state, { hint, column, odds, strokes }) {
  const card = label(exposed(positionShown(state), column));
  const [drawing, playingIt] = [percent(odds[DRAW]), percent(odds[column])];
  const text = words(`hint.${hint}`, { card, drawing, playingIt, points: decimal(strokes) });
  if (hint === "play") return point(state, column, text);
  const tags = hint === "costs_chance" && { [DRAW]: drawing, [column]: playingIt };
  return point(state, column, text, tags || { [DRAW]: words("hint.stock") });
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
  return point(state, move, together(words("hint.longest", { count: length, card }), cause));
}

/** @param {State} state */
export function hint(state) {
  if (state.viewing) return notify(state, words("hint.not_yours"));
  if (isFinished(playing(state))) return notify(state, words("hint.ended"));
  if (!playable(positionShown(state)).length) {
    return point(state, DRAW, words("hint.no_card"));
  }
  return request(state, {
    ...advice(state),
    scope: "position",
    waiting: words("hint.waiting"),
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
    return notify(helped, words("solver.yes"), [
      [words("solver.show"), (later) => showSolution(later, moves)],
    ]);
  }
  if (lastChance !== null) {
    const back = words("solver.back", { count: moves.length - lastChance });
    return notify(helped, words("solver.no"), [[back, (later) => goBack(later, lastChance)]]);
  }
  const ended = isFinished(playing(state));
  const score = (ended ? start : now).best_score;
  return notify(helped, words(ended ? "solver.never_ended" : "solver.never", { score }));
}

/** @param {State} state */
export const askProspects = (state) =>
  request(
    { ...state, viewing: null, sheet: null },
    {
      ...need("prospects", playing(state).deal.deal, movesMade(playing(state))),
      scope: "position",
      waiting: words("solver.waiting"),
      onAnswer: tellProspects,
    },
  );
