/** What to deal: the rule sets, a deal by its code, and how hard new deals are. */

import { RULE_SETS } from "../game/codes.js";
import { together, words } from "../language/catalogue.js";
import { percent } from "../language/formats.js";
import { need, outcomeOf } from "../state/needs.js";
import { DEAL_CHOICES, playing, shown } from "../state/state.js";
import { h, icon } from "../views/dom.js";
import { rulesLine, rulesTitle } from "../words/phrases.js";
import { caption, codeForm } from "./parts.js";
import { settingTabs } from "./settings.js";

/**
 * @import {Difficulty} from "../game/coaching.js"
 * @import {State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/**
 * What makes a deal easy or hard, and where the one on the table stands.
 * @param {State} state
 */
function scaleOfDifficulty(state) {
  const { deal: code, rules } = playing(state).deal;
  /** @type {Difficulty | undefined} */
  const known = outcomeOf(state, need("difficulty", code)).answer;
  if (!known) return "";
  const [easy, hard, chance] = [known.easyFrom, known.hardBelow, known.odds].map(percent);
  return together(
    words("deals.scale", { rules: rulesTitle(rules), easy, hard }),
    words(`deals.this.${known.level}`, { chance }),
  );
}

/** @type {SheetView} */
export function deals(state, sheet, act) {
  const choices = RULE_SETS.map((rules) =>
    h(
      "button.row",
      { "aria-current": rules === sheet.rules, click: () => act.newDeal(rules) },
      h("span.letter", { "aria-hidden": true }, rules.letter),
      caption(rulesTitle(rules), rulesLine(rules)),
      rules === sheet.rules && icon("check"),
    ),
  );
  return [
    words("deals.title"),
    h("h3", {}, words("deals.rules")),
    h("div.group", {}, ...choices),
    h("p.own-code", {}, words("deals.code", { code: shown(state).deal.deal })),
    codeForm("deal", sheet, act),
    ...settingTabs(state, "deals", DEAL_CHOICES, act),
    h("p.fine", {}, words("deals.checked")),
    h("p.fine.scale", {}, scaleOfDifficulty(state)),
  ];
}
