/** Hint: the caddie's best card or, where the engine can't run, the longest chain. */

import { advise } from "../engine/analysis.js";
import { label } from "../game/cards.js";
import { causeOf } from "../game/errors.js";
import { DRAW, exposed, longestChain, outcome, playable } from "../game/position.js";
import { announce, notify, show } from "../views/notice.js";
import { point, tag } from "../views/table.js";
import { percent } from "../words.js";
import { countHelp, isCurrent } from "./moves.js";

/**
 * @import {Position} from "../game/position.js"
 * @import {Advice} from "../engine/messages.js"
 * @import {Session} from "./session.js"
 * @typedef {{move: string, text: string, tags?: Record<string, string>}} Hint
 */

/** @param {Session} session */
export async function hint(session) {
  if (!isCurrent(session)) return;
  if (session.viewing || outcome(session.position)) {
    notify(
      session.viewing ? "Hints are for your own game." : "The game has ended. Undo still works.",
    );
    return;
  }
  const { here } = session;
  const { move, text, tags } = await find(session);
  if (here.aborted) return;
  countHelp(session);
  if (here.aborted) return;
  point(move);
  if (tags && !session.settings.odds) tag(tags, DRAW);
  show(text);
  announce(move === DRAW ? `Hint: ${text}` : `Hint, column ${move}: ${text}`);
}

/** @param {Session} session @returns {Promise<Hint>} */
async function find({ position, here }) {
  if (!playable(position).length) {
    return { move: DRAW, text: "No card can be played. Draw from the stock." };
  }
  try {
    return caddieHint(position, await advise(position, { signal: here, onWait: show }));
  } catch (error) {
    const { move, length } = longestChain(position);
    const card = label(exposed(position, move));
    return { move, text: `Play the ${card} for the longest chain (${length}). ${causeOf(error)}` };
  }
}

/** @param {Position} position @param {Advice} advice @returns {Hint} */
function caddieHint(position, { ranking, odds, drawIsStronger }) {
  const move = ranking.replace(DRAW, "")[0];
  const card = label(exposed(position, move));
  if (!drawIsStronger) return { move, text: `The caddie would play the ${card}.` };
  const tags = { [DRAW]: percent(odds[DRAW]), [move]: percent(odds[move]) };
  const text = `Drawing is stronger here: ${tags[DRAW]} to clear. Your best card, the ${card}, gives ${tags[move]}.`;
  return { move, text, tags };
}
