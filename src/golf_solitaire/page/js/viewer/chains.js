/** A lesson: two chains that can be played on the table, the reason, and the rule that decides. */

import { positionOf } from "../game/game.js";
import { words } from "../language/catalogue.js";
import { decimal, percent } from "../language/formats.js";
import { withCards } from "../views/card.js";
import { button, h, icon } from "../views/dom.js";
import { chainInCards, isException, reasonFor, ruleKey, ruleTitle } from "../words/coach.js";

/**
 * @import {Judgement} from "../game/coaching.js"
 * @import {Framing} from "../state/lessons.js"
 * @import {Viewing} from "../state/state.js"
 */

/**
 * A chain that gave up nothing stands alone, and only a fault needs a reason.
 * @param {Viewing} viewing
 * @param {Judgement & Framing} lesson
 * @param {Act} act
 */
export function lessonParts(viewing, lesson, act) {
  const { grade, fault, whose, praised, rule } = lesson;
  const played = chainButton(viewing, lesson, "played", words(`chain.${whose}`), act);
  if (grade === "best" || grade === "forced") return [h("div.chains", {}, played)];
  const title = words(praised ? "chain.yours" : "chain.better");
  const better = chainButton(viewing, lesson, "better", title, act);
  return [
    h("div.chains", {}, ...(praised ? [better, played] : [played, better])),
    fault && h("p.reason", {}, withCards(reasonFor(lesson))),
    isException(lesson) && h("p.rule", {}, words("review.exception")),
    fault &&
      rule &&
      h(
        "p.rule",
        {},
        words(ruleKey(lesson)),
        " ",
        button(ruleTitle(rule), () => act.openCourse(rule), "inline"),
      ),
  ];
}

/**
 * @param {Viewing} viewing
 * @param {Judgement} lesson
 * @param {"played" | "better"} name
 * @param {string} title
 * @param {Act} act
 */
export function chainButton(viewing, { chains, odds, grade, strokes }, name, title, act) {
  const parting = [...chains.played].findIndex((move, i) => move !== chains.better[i]);
  const cards = withCards(chainInCards(positionOf(viewing), chains[name]));
  if (parting > 0) cards.children[parting]?.classList.add("parting");
  const onTable = viewing.chain?.name === name;
  const [worth, unit] =
    grade === "strokes"
      ? [name === "played" && decimal(strokes), "chain.score"]
      : [percent(odds[name]), "chain.chance"];
  return h(
    `button.chain.${name}`,
    { "aria-pressed": String(onTable), click: () => act.showChain(name) },
    icon(onTable ? "undo" : "play"),
    h("b", {}, title),
    " ",
    cards,
    " ",
    worth && h("strong", {}, worth, " ", h("small", {}, words(unit))),
  );
}
