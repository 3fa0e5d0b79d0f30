/** A course's example and drills. Each is a puzzle, laid over the game. */

import { pose } from "../actions/puzzles.js";
import { cancel } from "../actions/requests.js";
import { announce, notify } from "../actions/say.js";
import { drillAt, drillShown, positionIn } from "../courses/courses.js";
import { whatWentWrong } from "../courses/reasons.js";
import { drillAloud, ideaOf, taskOf, verdictOn } from "../courses/words.js";
import { dealOf } from "../game/deals.js";
import { cardsOf, DRAW, playsOf } from "../game/position.js";
import { withStop, words } from "../language/catalogue.js";
import { percent } from "../language/formats.js";
import { STEPS } from "../record/stamps.js";
import { positionShown } from "../state/state.js";
import { stockAloud } from "../words/coach.js";
import { moveMade, overview } from "../words/phrases.js";

/**
 * @import {Course, Drill} from "../courses/courses.js"
 * @import {Judgement} from "../game/coaching.js"
 * @import {State} from "../state/state.js"
 */

/**
 * A drill's two chains, as far as the table needs them for a lesson.
 * @param {Drill} drill
 * @param {string} tried The player's chain. It stands for the answer, if it has the same cards.
 */
function lessonOf(drill, tried = "") {
  const cardsIn = (/** @type {string} */ chain) => cardsOf(positionIn(drill), chain).sort().join();
  const better = tried && cardsIn(tried) === cardsIn(drill.answer) ? tried : drill.answer;
  return /** @type {Judgement} */ ({
    chains: { played: drill.tempting, better },
    odds: { played: drill.temptingOdds, better: drill.odds },
  });
}

/**
 * A review that was open comes back when the drill is closed.
 * @param {State} state
 * @param {Course} course
 * @param {number} visit
 * @param {number} number 0 for the example.
 */
export function openDrill(state, course, visit, number) {
  const [{ viewing }, place] = [state, { id: course.id, visit, number }];
  const drill = drillAt(course, place);
  const posed = pose({ ...state, sheet: null }, dealOf(drill.deal), drill.moves, {
    tempting: drill.tempting,
    course: place,
    review: viewing?.review ? { ...viewing, chain: undefined } : viewing?.puzzle?.review,
    ...(!number && { chain: "", attempt: { lesson: lessonOf(drill) }, ended: true }),
  });
  const position = positionShown(posed);
  const table = `${overview(position)} ${stockAloud(position)}`;
  if (number) {
    const title = words("tour.drill", { number, drills: STEPS });
    return announce(posed, `${withStop(title)} ${taskOf(drill)} ${table}`);
  }
  const { title, text } = ideaOf(course);
  return announce(posed, `${withStop(title)} ${text} ${table} ${drillAloud(drill)}`);
}

/**
 * The judge has said how good a try is. This adds how the drill's rule applies.
 * @param {State} before
 * @param {State} state
 * @returns {State}
 */
export function withRuleApplied(before, state) {
  const [{ viewing }, was] = [state, before.viewing?.puzzle];
  const { course, place, drill, puzzle } = drillShown(state) ?? {};
  if (!viewing || !course || !drill || !place?.number || !puzzle?.attempt) return state;
  const { attempt, ended, chain } = puzzle;
  if (attempt === was?.attempt && ended === was.ended) return state;
  if (!ended)
    return announce(state, `${verdictOn(attempt)} ${whatWentWrong(course, drill, chain ?? "")}`);
  const taught = { ...puzzle, attempt: { ...attempt, lesson: lessonOf(drill, chain) } };
  const verdict = attempt.tried?.fault ? words("puzzle.answer") : verdictOn(attempt);
  return announce(
    { ...state, viewing: { ...viewing, puzzle: taught } },
    `${verdict} ${drillAloud(drill)}`,
  );
}

/**
 * Follows either of the two chains on show, a card at a time.
 * @param {State} state
 * @param {string} move
 * @returns {State}
 */
export function trace(state, move) {
  const { viewing } = state;
  const lesson = viewing?.puzzle?.attempt?.lesson;
  if (!viewing || !lesson) return state;
  const { deal, moves, chain } = viewing;
  const made = (chain?.moves.slice(moves.length, chain.cursor) ?? "") + move;
  const name = /** @type {const} */ ([chain?.name ?? "better", "better", "played"]).find((one) =>
    lesson.chains[one].startsWith(made),
  );
  if (!name) return notify({ ...state, refusal: { move, card: "" } }, words("tour.off_chain"));
  const cursor = moves.length + playsOf(made).length;
  const line = { deal, moves: moves + playsOf(lesson.chains[name]), cursor, name };
  const next = { ...cancel(state, "viewer"), viewing: { ...viewing, chain: line } };
  if (move !== DRAW) return announce(next, moveMade(positionShown(next), move));
  return notify(next, words("tour.chain_end", { chance: percent(lesson.odds[name]) }));
}
