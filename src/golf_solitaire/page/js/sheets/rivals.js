/** The choice of a rival. */

import { RIVALS } from "../game/constants.js";
import { isInProgress } from "../game/game.js";
import { words } from "../language/catalogue.js";
import { accuraciesIn, handicapOf, nearestRival, STANDARDS } from "../record/handicap.js";
import { chosenRival, rivalOf } from "../state/rivals.js";
import { h } from "../views/dom.js";
import { aboutRival, rivalTitle } from "../words/rivals.js";
import { caption, row } from "./parts.js";

/**
 * @import {Settings, State} from "../state/state.js"
 * @import {Child} from "../views/dom.js"
 * @import {SheetView} from "./parts.js"
 */

/** @type {SheetView} */
export function rivals(state, _, act) {
  const handicap = handicapOf(accuraciesIn(state.record));
  /** @type {(rival: Settings["rival"], ...label: Child[]) => HTMLElement} */
  const choice = (rival, ...label) => {
    const [checked, change] = [rival === state.settings.rival, () => act.changeSettings({ rival })];
    return h(
      "label.row",
      {},
      h("input", { type: "radio", name: "rival", checked, change }),
      ...label,
    );
  };
  const nearest = words(handicap === null ? "rivals.nearest.none" : "rivals.nearest.line", {
    rival: rivalTitle(nearestRival(handicap)),
  });
  const isKept = isInProgress(state.game) && rivalOf(state) !== chosenRival(state);
  return [
    words("rivals.title"),
    h("p.intro", {}, words("rivals.intro")),
    h(
      "div.group.rivals",
      { role: "radiogroup", "aria-label": words("rivals.title") },
      choice("nearest", caption(words("rivals.nearest"), nearest)),
      ...RIVALS.map((name) =>
        choice(
          name,
          h(
            "span.caption",
            {},
            h(
              "span.titled",
              {},
              h("strong", {}, rivalTitle(name)),
              " ",
              h("small", {}, words("rivals.handicap", STANDARDS[name])),
            ),
            " ",
            h("small", {}, aboutRival(name)),
          ),
        ),
      ),
    ),
    isKept && h("p.fine", {}, words("rivals.stays", { rival: rivalTitle(rivalOf(state)) })),
  ];
}

/**
 * Names the rival of the next game, and leads to the choice.
 * @param {State} state
 * @param {Act} act
 */
export const rivalRow = (state, act) =>
  row("rival", words("rivals.title"), rivalTitle(chosenRival(state)), act.openRivals);
