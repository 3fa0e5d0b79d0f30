/** The Tour's map: a fairway that winds from course to course. Under the drawing it is a plain list. */

import { coursesIn } from "../courses/courses.js";
import { nextCourse, STARS, standingIn, starsEarned } from "../courses/visits.js";
import { courseTitle } from "../courses/words.js";
import { rulesOf } from "../game/codes.js";
import { words } from "../language/catalogue.js";
import { button, h } from "../views/dom.js";
import { rulesTitle } from "../words/phrases.js";
import { rivalTitle } from "../words/rivals.js";
import { star, stars } from "./course-parts.js";
import { row } from "./parts.js";

/**
 * @import {Course} from "../courses/courses.js"
 * @import {State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/** How far across the map each green lies, in percent. The list repeats. */
const GREENS = [17, 83, 20, 80, 15, 85];

/** Each is a list of [class, path], 60 by 40. They take turns beside the fairway. */
const SCENERY = [
  [
    ["trunk", "M18 39V28M38 39V24"],
    ["leaves", "M18 8 8 31h20zM38 0 26 27h24z"],
  ],
  [["sand", "M5 26c0-9 11-12 20-9s12-6 22-4 11 13 2 17-13 0-21 3S5 35 5 26z"]],
  [
    ["water", "M3 24c0-10 14-13 27-12s27 3 27 12-12 13-27 13S3 34 3 24z"],
    ["ripple", "M15 22q4-3 8 0t8 0M30 29q4-3 8 0t8 0"],
  ],
  [
    ["trunk", "M22 39V24M43 39V30"],
    ["leaves", "M22 3a13 13 0 1 0 .1 0zM43 15a9 9 0 1 0 .1 0z"],
  ],
  [["sand", "M8 22c2-9 14-8 21-5s24-3 24 7-14 11-24 10S6 31 8 22z"]],
];

/** @param {State} state */
const starCount = (state) =>
  words("tour.stars", { earned: starsEarned(state), most: STARS.length * coursesIn(state).length });

/**
 * The menu's way in.
 * @param {State} state
 * @param {Act} act
 */
export const tourRow = (state, act) =>
  row(
    "star",
    words("tour.title"),
    state.stamps.length ? starCount(state) : words("tour.menu"),
    () => act.openSheet("tour"),
    Boolean(state.game.course),
  );

/** @type {SheetView} */
export function tour(state, _, act) {
  const [courses, next] = [coursesIn(state), nextCourse(state)];
  return [
    words("tour.title"),
    h(
      "div.lead",
      {},
      state.stamps.length
        ? h("p.haul", {}, star(true), h("b", {}, starCount(state)))
        : h("p", {}, words("tour.intro")),
      button(words("tour.method"), () => act.openSheet("method")),
    ),
    h("ol.map", {}, ...courses.map((course, i) => stop(state, course, i, course === next, act))),
    h(
      "div.onward",
      {},
      state.game.course && button(words("tour.leave"), act.leaveTour),
      next &&
        button(
          words("tour.play_course", { number: courses.indexOf(next) + 1 }),
          () => act.openCourse(next.id),
          "primary",
        ),
    ),
  ];
}

/**
 * One course, with its stretch of the fairway.
 * @param {State} state
 * @param {Course} course
 * @param {number} i
 * @param {boolean} isNext
 * @param {Act} act
 */
function stop(state, course, i, isNext, act) {
  const { done, underWay, stars: earned } = standingIn(state, course);
  const x = GREENS[i % GREENS.length];
  const into = i ? `M50 0C${50 + (x - 50) * 0.6} 0 ${x} 14 ${x} 50` : `M${x} 50`;
  const onward =
    i < coursesIn(state).length - 1 ? `C${x} 86 ${50 + (x - 50) * 0.6} 100 50 100` : "";
  const d = into + onward;
  const status = underWay ? "under_way" : isNext ? "next" : done && "done";
  const about = words(course.teaches ? "tour.stop.rule" : "tour.stop.match", {
    rules: rulesTitle(rulesOf(course.rules)),
    rival: rivalTitle(course.rival),
  });
  return h(
    `li.stop.${x < 50 ? "left" : "right"}${done ? ".done" : ""}`,
    { "--x": `${x}%` },
    h(
      "svg.way",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      h("path.mown", { d }),
      h("path.walk", { d }),
    ),
    h(
      "svg.scenery",
      { viewBox: "0 0 60 40", "aria-hidden": true },
      ...SCENERY[i % SCENERY.length].map(([paint, d]) => h(`path.${paint}`, { d })),
    ),
    h(
      "button",
      { "aria-current": isNext && "step", click: () => act.openCourse(course.id) },
      h(
        "span.putting-green",
        { "aria-hidden": true },
        h(
          "svg",
          { viewBox: "0 0 20 30" },
          h("path.staff", { d: "M3 30V2" }),
          h("path.pennant", { d: "m3 2 15 6-15 6z" }),
        ),
        h("b", {}, String(i + 1)),
      ),
      h(
        "span.signpost",
        {},
        h("strong", {}, courseTitle(course)),
        " ",
        h("small", {}, about),
        " ",
        stars(earned.length),
        " ",
        status && h(status === "done" ? "span.sr" : "span.badge", {}, words(`tour.stop.${status}`)),
      ),
    ),
  );
}
