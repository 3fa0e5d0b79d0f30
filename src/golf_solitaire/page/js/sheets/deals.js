/** Choosing the rules, or a deal by its code. */

import { RULE_SETS } from "../game/codes.js";
import { h, icon } from "../views/dom.js";
import { caption, codeForm } from "./parts.js";
import { setting } from "./settings.js";

/** @type {import("./parts.js").SheetView} */
export function deals(state, sheet, act) {
  const choices = RULE_SETS.map((rules) =>
    h(
      "button.row",
      { "aria-current": rules === sheet.rules, click: () => act.newDeal(rules) },
      h("span.letter", { "aria-hidden": true }, rules.letter),
      caption(rules.title, rules.line),
      rules === sheet.rules && icon("check"),
    ),
  );
  return [
    "Rules and deal codes",
    h("h3", {}, "Deal a new game under these rules"),
    h("div.group", {}, ...choices),
    h("div.group", {}, setting(state, "winnableOnly", act)),
    codeForm("deal", sheet, act),
  ];
}
