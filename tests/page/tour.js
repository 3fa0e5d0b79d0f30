/** Playing the Tour's courses, in a tab. */

import { standingIn, visitsTo } from "#page/courses/visits.js";
import { COURSES } from "./device.js";
import { bestLine } from "./engine.js";

export const [FIRST, SECOND] = COURSES;

/** Goes past the example, and gives each drill its `answer` or, first, its `tempting` chain. */
export async function drill(tab, course = FIRST, tries = ["answer", "answer", "answer"]) {
  tab.act.playCourse(course.id);
  const { visit } = visitsTo(tab.state, course.id).at(-1);
  tab.act.passDrill();
  for (const [i, one] of course.sets[(visit - 1) % course.sets.length].drills.entries()) {
    if (tries[i] !== "answer") (await tab.play(one[tries[i]]).idle()).act.retry();
    (await tab.play(one.answer).idle()).act.passDrill();
  }
  return tab;
}

/** Plays the rest of the match, by the solver's lines unless another is given. */
export async function match(tab, lineFor = bestLine) {
  for (;;) {
    const { id, hole } = tab.state.game.course;
    tab.play(await lineFor(tab.code));
    if (hole === 3) return tab;
    tab.act.playCourse(id);
  }
}

export const starsIn = (tab, course = FIRST) => standingIn(tab.state, course).stars;
