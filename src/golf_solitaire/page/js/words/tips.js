/** What a newcomer is told, and the card or pile that each tip points at. */

import { isCorner, isWild, label } from "../game/cards.js";
import { WILD } from "../game/constants.js";
import { positionOf } from "../game/game.js";
import { DRAW, exposed, longestChain, outcome, playable, takes } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { rulesTitle, showsJoker, topLabel, whyDraw } from "./phrases.js";

/**
 * @import {Line} from "../game/game.js"
 * @import {Position} from "../game/position.js"
 */

/**
 * @param {Position} position
 * @param {string} move
 * @param {string} key
 */
const pointing = (position, move, key) => ({
  move,
  text: words(key, { card: label(exposed(position, move)), top: topLabel(position) }),
});

/**
 * @param {Line} line
 * @param {"won" | "over"} end
 */
const scoring = (line, end) =>
  outcome(positionOf(line)) === end ? { text: words(`ending.tip.${end}`) } : null;

/**
 * By name, the most pressing first. Each gives nothing until its moment comes, and uses only what
 * the player can see.
 * @type {Record<string, (line: Line) => {text: string, move?: string} | null>}
 */
export const TIPS = {
  play(line) {
    const position = positionOf(line);
    if (isWild(position.foundation)) return null;
    const { move } = longestChain(position);
    if (move === DRAW || isWild(exposed(position, move))) return null;
    return pointing(position, move, "tip.play");
  },
  joker(line) {
    return showsJoker(positionOf(line)) ? { text: words("how.joker") } : null;
  },

  onJoker(line) {
    const position = positionOf(line);
    const isDue = position.foundation?.[0] === WILD && !outcome(position);
    return isDue ? { text: words("how.on_joker") } : null;
  },

  corner(line) {
    const position = positionOf(line);
    const move = playable(position).find((column) =>
      isCorner(exposed(position, column), position.foundation),
    );
    if (!move) return null;
    return pointing(position, move, "tip.corner");
  },
  noCorner(line) {
    const position = positionOf(line);
    const { rules, columns, foundation } = position;
    const ranks = takes(rules, foundation);
    const feet = columns.flatMap((cards) => cards.slice(-1));
    const isBarred = feet.some((card) => isCorner(card, foundation) && !ranks.includes(card[0]));
    // Where nothing at all goes on the foundation, the tip on drawing says so.
    if (!isBarred || !ranks || outcome(position)) return null;
    return { text: words("how.no_corner", { rules: rulesTitle(rules) }) };
  },
  chain(line) {
    const position = positionOf(line);
    if ((line.moves[line.cursor - 1] ?? DRAW) === DRAW || !playable(position).length) return null;
    return pointing(position, longestChain(position).move, "tip.chain");
  },
  draw(line) {
    const position = positionOf(line);
    if (playable(position).length || outcome(position)) return null;
    return { move: DRAW, text: whyDraw(position) };
  },
  par: (line) => scoring(line, "won"),
  loss: (line) => scoring(line, "over"),
};

/** However much they have played, a player may be new to these. */
export const TIPS_FOR_ALL = ["joker", "onJoker", "noCorner"];
