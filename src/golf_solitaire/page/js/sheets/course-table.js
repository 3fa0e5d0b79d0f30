/** A course on the table: the panel of its example or a drill, and what goes with a hole. */

import { courseById, drillShown, positionIn } from "../courses/courses.js";
import { isOver, totalsOf, visitAt } from "../courses/visits.js";
import {
  courseTitle,
  howItApplies,
  matchStanding,
  nudgeFor,
  ruleTitle,
  verdictOn,
} from "../courses/words.js";
import { rulesOf } from "../game/codes.js";
import { isFinished } from "../game/game.js";
import { outcome, scoreOf } from "../game/position.js";
import { STEPS } from "../record/stamps.js";
import { showsEnding } from "../state/needs.js";
import { positionShown } from "../state/state.js";
import { withCards } from "../views/card.js";
import { chainButton } from "../views/chains.js";
import { button, byId, changes, h, icon, iconButton, patch } from "../views/dom.js";
import { words } from "../words/catalogue.js";
import { chainInCards } from "../words/coach.js";
import { inCards, standing } from "../words/ending.js";
import { figure, percent } from "../words/phrases.js";
import { engineTrouble, matchCard } from "./course-parts.js";

/**
 * @import {Course} from "../courses/courses.js"
 * @import {Visit} from "../courses/visits.js"
 * @import {Attempt, Rule} from "../game/coaching.js"
 * @import {State, Viewing} from "../state/state.js"
 * @import {CourseParts} from "../views/screen.js"
 * @typedef {NonNullable<ReturnType<typeof drillShown>>} Shown
 */

const isNewDrill = changes();

/**
 * The course whose hole is on the table, if nothing is laid over it.
 * @param {State} state
 */
function holeShown(state) {
  const { course: place } = state.game;
  if (!place || state.viewing || state.practice) return undefined;
  const course = courseById(state, place.id);
  return course && { course, hole: place.hole, visit: visitAt(state, place) };
}

/**
 * @param {State} state
 * @param {Act} act
 * @returns {CourseParts}
 */
export function courseOnTable(state, act) {
  const [{ viewing }, shown] = [state, drillShown(state)];
  if (viewing && shown)
    return { title: words("tour.title"), panel: panel(state, viewing, shown, act) };
  const { course, visit, hole = 0 } = holeShown(state) ?? {};
  if (!course || !visit) return {};
  const { own, rival = "…" } = totalsOf(visit);
  return {
    targets: { [words("tour.card.you")]: figure(own), [words("tour.card.rival")]: figure(rival) },
    ending: showsEnding(state) ? ending(state, course, visit, hole, act) : undefined,
  };
}

/**
 * What the table has no part of its own for: the marks on a drill's key cards, and a hole's rules.
 * @param {State} state
 * @param {Act} act
 */
export function drawCourse(state, act) {
  const [shown, { course } = { course: undefined }] = [drillShown(state), holeShown(state)];
  patch(byId("course"), course && !isFinished(state.game) && reminder(course, act));
  if (isNewDrill(shown?.place) && shown) byId("viewer").querySelector("section")?.focus();
  const marked = shown && (shown.puzzle.ended || wasMissed(state, shown)) ? shown.drill.cards : [];
  const selector = ["[data-key-card]", ...marked.map((card) => `[data-card="${card}"]`)].join();
  for (const card of byId("table").querySelectorAll(selector)) {
    card.toggleAttribute("data-key-card", marked.includes(card.getAttribute("data-card") ?? ""));
  }
}

/**
 * After a wrong try, a drill shows its rule and its key cards.
 * @param {State} state
 * @param {Shown} shown
 */
const wasMissed = (state, { place }) => visitAt(state, place)?.drills[place.number - 1] === false;

/** @type {(course: Course, act: Act) => () => void} */
const showRules = (course, act) => () => act.openSheet("method", { course: course.id });

/**
 * @param {Course} course
 * @param {Act} act
 */
const reminder = (course, act) =>
  h(
    "div.reminder",
    {},
    h("ol", {}, ...course.uses.map((rule) => h("li", {}, ruleTitle(rule)))),
    h(
      "div.actions",
      {},
      button(words("tour.method"), showRules(course, act)),
      button(words("tour.leave"), act.leaveTour),
    ),
  );

/**
 * @param {State} state
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {Act} act
 */
function panel(state, viewing, shown, act) {
  const { course, place, drill, puzzle } = shown;
  const { number } = place;
  const title = number ? words("tour.drill", { number, drills: STEPS }) : ruleTitle(drill.rule);
  const isWrap = course.rules === "W";
  const line = !isWrap
    ? rulesOf(course.rules).line
    : number
      ? courseTitle(course)
      : words("tour.example");
  const notes =
    puzzle.ended && puzzle.attempt
      ? lesson(viewing, shown, puzzle.attempt, act)
      : trying(viewing, shown, Boolean(course.teaches) || wasMissed(state, shown));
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
      iconButton("help", words("tour.method"), showRules(course, act)),
      iconButton("close", words(puzzle.review ? "puzzle.back" : "tour.leave"), act.leaveViewer),
    ),
    h("div.notes", { tabindex: 0, role: "group", "aria-label": words("coach.notes") }, ...notes),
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
  const count = drills.filter(Boolean).length;
  return h(
    "span.tally",
    { role: "img", "aria-label": words("tour.star.drills.count", { count, drills: STEPS }) },
    ...drills.map((right) =>
      right === undefined
        ? h("i")
        : h(right ? "i.right" : "i.missed", {}, icon(right ? "check" : "close")),
    ),
  );
}

/** @param {Rule} rule */
const ruleInFull = (rule) =>
  h("p.rule", {}, h("b", {}, `${ruleTitle(rule)}.`), " ", words(`rule.${rule}`));

/**
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {Attempt} attempt
 * @param {Act} act
 */
function lesson(viewing, { drill, place, puzzle }, attempt, act) {
  const { tried, lesson: both } = attempt;
  const isRight = tried?.fault === false;
  /** @type {(name: "played" | "better", title: string) => HTMLElement} */
  const chain = (name, title) =>
    chainButton(
      viewing,
      both,
      name,
      words(both.chains[name] === puzzle.chain ? "chain.yours" : title),
      act,
    );
  const chains = h(
    "div.chains",
    {},
    chain("played", "chain.tempting"),
    chain("better", "chain.better"),
  );
  const reason = h("p.reason", {}, withCards(howItApplies(drill)));
  if (!place.number) {
    const prompt = h("p.prompt", {}, words("tour.prompt"));
    return [h("p.rule", {}, words(`rule.${drill.rule}`)), chains, reason, prompt];
  }
  const isThird = tried && !Object.values(both.chains).includes(puzzle.chain ?? "");
  const own =
    isThird &&
    words("aloud.played", {
      played: chainInCards(positionIn(drill), puzzle.chain ?? ""),
      chance: percent(tried.odds.played),
    });
  return [
    isRight ? h("h2.right", {}, verdictOn(attempt)) : h("h2", {}, words("puzzle.answer")),
    chains,
    h("p.reason", {}, h("b", {}, `${ruleTitle(drill.rule)}.`), " ", withCards(howItApplies(drill))),
    own && h("p.prompt", {}, withCards(own)),
  ];
}

/**
 * A course that teaches one rule keeps it in view. Any other names the rule only after a wrong try.
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {boolean} showsRule
 */
function trying({ moves }, { drill, puzzle: { from, chain, attempt } }, showsRule) {
  if (attempt) {
    return [
      h("h2.wrong", {}, verdictOn(attempt)),
      h("p", {}, withCards(nudgeFor(drill)), " ", words(`rule.${drill.rule}`)),
    ];
  }
  const cards = chainInCards(positionIn(drill), chain || moves.slice(from));
  const task = words(chain === undefined ? "tour.task" : "puzzle.checking");
  return [
    showsRule && ruleInFull(drill.rule),
    cards
      ? h("p.tried", {}, h("b", {}, words("chain.yours")), " ", withCards(cards))
      : h(showsRule ? "p.prompt" : "p.task", {}, task),
  ];
}

/**
 * With no engine to judge a try, the way leads on to the holes.
 * @param {State} state
 * @param {Viewing} viewing
 * @param {Shown} shown
 * @param {Act} act
 */
function controls(state, { cursor }, { puzzle: { from, attempt } }, act) {
  const reveal = engineTrouble(state)
    ? button(words("tour.skip"), act.passDrill)
    : button(words("puzzle.reveal"), act.showAnswer);
  if (attempt) return [reveal, button(words("puzzle.retry"), act.retry, "primary")];
  const undo = button(words("puzzle.undo"), act.undo);
  undo.setAttribute("aria-disabled", String(cursor === from));
  return [reveal, undo];
}

/**
 * @param {State} state
 * @param {Course} course
 * @param {Visit} visit
 * @param {number} number The hole's.
 * @param {Act} act
 */
function ending(state, course, visit, number, act) {
  const hole = visit.holes.find((one) => one.number === number);
  if (!hole) return undefined;
  const position = positionShown(state);
  const side = hole.rival === undefined ? "played" : standing(hole.rival - hole.score);
  const remarks = [
    scoreOf(position) !== hole.score && words("ending.stands", { score: figure(hole.score) }),
    (hole.rival === undefined && engineTrouble(state)) || (!isOver(visit) && matchStanding(visit)),
  ];
  /** @type {(key: string, click: () => void) => HTMLElement} */
  const aside = (key, click) =>
    h(
      "button.aside",
      { "data-key": key, click: () => click() },
      words(key),
      " ",
      h("small", {}, words(`${key}.line`)),
    );
  const headline = isOver(visit) ? matchStanding(visit) : words(`tour.hole.${side}`, { number });
  return h(
    "section.panel.result.hole",
    { "data-result": outcome(position), "aria-labelledby": "verdict" },
    h(
      "div.summary",
      {},
      h("h2", { id: "verdict" }, headline),
      h(
        "p",
        {},
        h("b", {}, `${inCards("you", scoreOf(position))}.`),
        " ",
        remarks.filter(Boolean).join(" "),
      ),
      matchCard(course, visit),
    ),
    h(
      "div.onwards",
      {},
      isOver(visit)
        ? button(words("tour.to_stars"), () => act.openCourse(course.id), "primary")
        : button(words("tour.next_hole"), () => act.playCourse(course.id), "primary"),
      h(
        "div.asides",
        {},
        aside("tour.aside.review", act.openReview),
        aside("tour.aside.watch", () => act.watchRival(course.rival, hole.deal)),
        aside("tour.aside.leave", act.leaveTour),
      ),
    ),
  );
}
