/** The panel of a course's example, or of a drill. */

import { positionIn } from "../courses/courses.js";
import { countAfter, howItApplies, ruleBroken, whatWentWrong } from "../courses/reasons.js";
import { visitAt } from "../courses/visits.js";
import { courseTitle, ideaOf, ruleText, snagsAloud, taskOf, verdictOn } from "../courses/words.js";
import { rulesOf } from "../game/codes.js";
import { withStop, words } from "../language/catalogue.js";
import { percent } from "../language/formats.js";
import { STEPS } from "../record/stamps.js";
import { positionShown } from "../state/state.js";
import { chainButton } from "../viewer/chains.js";
import { tryControls } from "../viewer/puzzle.js";
import { withCards } from "../views/card.js";
import { button, h, icon, iconButton } from "../views/dom.js";
import { chainInCards, ruleTitle } from "../words/coach.js";
import { rulesTitle } from "../words/phrases.js";
import { engineTrouble } from "./course-parts.js";

/**
 * @import {Course, drillShown} from "../courses/courses.js"
 * @import {Visit} from "../courses/visits.js"
 * @import {Attempt, Rule} from "../game/coaching.js"
 * @import {State, Viewing} from "../state/state.js"
 * @typedef {NonNullable<ReturnType<typeof drillShown>>} Shown
 */

/**
 * A drill points at its key cards once it has ended, or has had a wrong try.
 * @param {State} state
 * @param {Shown} shown
 */
export const isExplained = (state, { place, puzzle }) =>
  Boolean(puzzle.ended) || visitAt(state, place)?.drills[place.number - 1] === false;

/**
 * A course that teaches one rule keeps it in view. In any other, finding the rule is the task.
 * @param {State} state
 * @param {Shown} shown
 */
export function ruleShown(state, shown) {
  const { course, drill, puzzle } = shown;
  if (puzzle.attempt && !puzzle.ended) return ruleBroken(course, drill, puzzle.chain ?? "");
  return isExplained(state, shown) ? drill.rule : (course.teaches ?? undefined);
}

/**
 * @param {State} state
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {Act} act
 */
export function drillPanel(state, viewing, shown, act) {
  const { course, place, puzzle } = shown;
  const { number } = place;
  const title = number ? words("tour.drill", { number, drills: STEPS }) : ideaOf(course).title;
  const isWrap = course.rules === "W";
  const line = !isWrap
    ? words("tour.plan.rules", { rules: rulesTitle(rulesOf(course.rules)) })
    : number
      ? courseTitle(course)
      : words("tour.prompt");
  const notes =
    puzzle.ended && puzzle.attempt
      ? lesson(viewing, shown, puzzle.attempt, act)
      : trying(viewing, shown, ruleShown(state, shown));
  const heard = h("p.sr", {}, snagsAloud(positionShown(state)));
  const onward = words(
    number === STEPS ? "tour.to_match" : number ? "tour.next_drill" : "tour.to_drills",
  );
  return h(
    `section.panel.coach.drill.${puzzle.ended ? "ended" : "trying"}`,
    { "aria-label": courseTitle(course), tabindex: -1, "data-key": `drill ${number}` },
    h(
      "div.verdict",
      {},
      h("p", {}, title, " ", h("small", {}, line)),
      number > 0 && tally(visitAt(state, place)),
      iconButton("help", words("tour.method"), () =>
        act.openSheet("method", { course: course.id }),
      ),
      iconButton(
        "close",
        words(puzzle.review ? "puzzle.back" : "control.my_game"),
        act.leaveViewer,
      ),
    ),
    h(
      "div.notes",
      { tabindex: 0, role: "group", "aria-label": words("coach.notes") },
      ...notes,
      heard,
    ),
    h(
      "div.actions",
      {},
      ...(puzzle.ended
        ? [button(onward, act.passDrill, "primary")]
        : controls(state, viewing, shown, act)),
    ),
  );
}

/**
 * How each drill went at its first try.
 * @param {Visit | undefined} visit
 */
function tally(visit) {
  const drills = visit?.drills ?? [];
  const right = drills.filter(Boolean).length;
  return h(
    "span.tally",
    { role: "img", "aria-label": words("tour.star.drills.count", { right, drills: STEPS }) },
    ...drills.map((solved) =>
      solved === undefined
        ? h("i")
        : h(solved ? "i.right" : "i.missed", {}, icon(solved ? "check" : "close")),
    ),
  );
}

/**
 * @param {Rule} rule
 * @param {Course} course
 */
const ruleInFull = (rule, course) =>
  h("p.rule", {}, h("b", {}, withStop(ruleTitle(rule))), " ", ruleText(rule, course));

/**
 * Under each chain stands what the rule counts after it.
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {Attempt} attempt
 * @param {Act} act
 */
function lesson(viewing, { course, drill, place, puzzle }, attempt, act) {
  const { tried, lesson: both } = attempt;
  /** @type {(name: "played" | "better", title: string) => HTMLElement[]} */
  const chain = (name, title) => [
    chainButton(
      viewing,
      both,
      name,
      words(both.chains[name] === puzzle.chain ? "chain.yours" : title),
      act,
    ),
    h(
      "p.upshot",
      {},
      withCards(
        countAfter(drill, both.chains[name], both.chains[name === "played" ? "better" : "played"]),
      ),
    ),
  ];
  const comparison = [
    h("div.chains", {}, ...chain("played", "chain.tempting"), ...chain("better", "chain.better")),
    h("p.reason", {}, withCards(howItApplies(drill))),
  ];
  if (!place.number) return [h("p.rule", {}, ideaOf(course).text), ...comparison];
  const isThird = tried && !Object.values(both.chains).includes(puzzle.chain ?? "");
  const own =
    isThird &&
    words("aloud.played", {
      played: chainInCards(positionIn(drill), puzzle.chain ?? ""),
      chance: percent(tried.odds.played),
    });
  return [
    tried?.fault === false
      ? h("h2.right", {}, verdictOn(attempt))
      : h("h2", {}, words("puzzle.answer")),
    ...comparison,
    own && h("p", {}, withCards(own)),
    own && tried.fault && h("p", {}, withCards(whatWentWrong(course, drill, puzzle.chain ?? ""))),
    h("div.prompt", {}, ruleInFull(course.teaches ?? drill.rule, course)),
  ];
}

/**
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {Rule | undefined} rule
 */
function trying({ moves }, { course, drill, puzzle: { from, chain, attempt } }, rule) {
  if (attempt) {
    return [
      h("h2.wrong", {}, verdictOn(attempt)),
      h("p", {}, withCards(whatWentWrong(course, drill, chain ?? ""))),
      rule && h("p.prompt", {}, ruleText(rule, course)),
    ];
  }
  const cards = chainInCards(positionIn(drill), chain || moves.slice(from));
  const task = chain === undefined ? taskOf(drill) : words("puzzle.checking");
  return [
    rule && ruleInFull(rule, course),
    cards
      ? h("p.tried", {}, h("b", {}, words("chain.yours")), " ", withCards(cards))
      : h(rule ? "p.prompt" : "p.task", {}, task),
  ];
}

/**
 * With no engine to judge a try, the way leads on to the holes.
 * @param {State} state
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {Act} act
 */
function controls(state, viewing, { puzzle }, act) {
  const [reveal, other] = tryControls(viewing, puzzle, act);
  return [engineTrouble(state) ? button(words("tour.skip"), act.passDrill) : reveal, other];
}
