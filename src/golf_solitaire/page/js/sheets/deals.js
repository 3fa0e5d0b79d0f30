/** Choosing the rules, or a deal by its code. */

import { parseCode, RULE_SETS, rulesOf } from "../game/codes.js";
import { newDeal, openGame } from "../play/games.js";
import { h, icon } from "../views/dom.js";
import { caption, openSheet } from "../views/sheet.js";
import { setting } from "./settings.js";

/**
 * @import {App} from "../main.js"
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game} from "../game/game.js"
 */

/** @param {App} app */
export function openDeals(app) {
  const current = rulesOf(app.session.game.deal.deal);
  const choices = RULE_SETS.map((rules) =>
    h(
      "button.row",
      { "aria-current": rules === current, click: () => newDeal(app, rules) },
      h("span.letter", { "aria-hidden": true }, rules.letter),
      caption(rules.title, rules.line),
      rules === current && icon("check"),
    ),
  );
  openSheet(
    "Rules and deal codes",
    h("h3", {}, "Deal a new game under these rules"),
    h("div.group", {}, ...choices),
    h("div.group", {}, setting(app.session, "winnableOnly")),
    codeForm(app, "deal", current, (code) => app.dealer.fromStart(code)),
  );
}

/** @param {App} app @param {"deal" | "round"} kind @param {RuleSet} rules @param {(code: string) => Game} find */
export function codeForm(app, kind, rules, find) {
  const field = /** @type {HTMLInputElement} */ (
    h("input", {
      type: "text",
      id: "code",
      placeholder: `such as ${rules.letter}${kind === "deal" ? 2 : 12345}`,
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "go",
    })
  );
  const typed = async () => {
    const pasted = /\?\S+/.exec(field.value)?.[0];
    return (
      (pasted && (await app.dealer.linked(pasted))) || find(parseCode(field.value, rules, kind))
    );
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    openGame(app, typed());
  };
  const label = h("label", { for: "code" }, kind === "deal" ? "Deal code" : "Round code");
  return h("form.code", { submit }, label, field, h("button.plain", {}, "Play"));
}

/** Tabs for the three rule sets. @param {RuleSet} chosen @param {(rules: RuleSet) => void} choose */
export function rulesTabs(chosen, choose) {
  const tabs = RULE_SETS.map((rules) => {
    const input = {
      type: "radio",
      name: "rules",
      checked: rules === chosen,
      change: () => choose(rules),
    };
    return h("label", { title: rules.line }, h("input", input), rules.title);
  });
  return h("div.tabs", { role: "radiogroup", "aria-label": "Rules" }, ...tabs);
}
