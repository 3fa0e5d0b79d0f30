/**
 * Finding the best chain: in a turn tried again, or in a puzzle. Both are laid over the game.
 * The draw that ends a try turns no card, so the stock's order plays no part.
 */

import { cueFor } from "../game/cues.js";
import { dealOf } from "../game/deals.js";
import { causeOf, GolfError } from "../game/errors.js";
import { movesMade } from "../game/game.js";
import { DRAW, firstChain, outcome, positionAfter } from "../game/position.js";
import { together, words } from "../language/catalogue.js";
import { unsolvedIn } from "../record/skill.js";
import { nextMined } from "../state/ahead.js";
import { lessonShown } from "../state/lessons.js";
import { need } from "../state/needs.js";
import { positionShown, shown } from "../state/state.js";
import { faultAloud, stockAloud, taskIn, wordOn } from "../words/coach.js";
import { moveMade, overview, situation } from "../words/phrases.js";
import { keepPuzzle, keepSolved } from "./findings.js";
import { cancel, request } from "./requests.js";
import { announce, notify } from "./say.js";

/**
 * @import {Attempt, Level} from "../game/coaching.js"
 * @import {Deal} from "../game/position.js"
 * @import {Need} from "../state/needs.js"
 * @import {Puzzle, State, Supply, Viewing} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {Deal} deal
 * @param {string} moves
 * @param {Omit<Puzzle, "from">} puzzle
 */
export function pose(state, deal, moves, puzzle) {
  const from = moves.length;
  /** @type {Viewing} */
  const viewing = { purpose: "puzzle", deal, moves, cursor: from, puzzle: { ...puzzle, from } };
  const next = { ...cancel(state, "viewer"), viewing, notice: null };
  const position = positionShown(next);
  return announce(next, `${taskIn(puzzle)} ${overview(position)} ${stockAloud(position)}`);
}

/**
 * "Try again", on the turn that the review shows.
 * @param {State} state
 */
export function tryAgain(state) {
  const { viewing } = state;
  const turn = viewing?.review?.turns[viewing.turn ?? -1];
  if (!viewing || !turn?.fault) return state;
  const review = { ...viewing, chain: undefined };
  const [tempting, byScore] = [turn.chains.played, turn.grade === "strokes"];
  return pose(state, viewing.deal, movesMade(viewing), { tempting, byScore, review });
}

/**
 * @param {State} state
 * @param {Need} wanted Its answer is a puzzle, or null.
 * @param {Supply} supply
 */
const fetchPuzzle = (state, wanted, supply) =>
  request(
    { ...state, sheet: null },
    {
      ...wanted,
      scope: "position",
      waiting: words("puzzle.waiting"),
      onAnswer(
        later,
        /** @type {{code: string, moves: string, tempting: string, level: Level} | null} */ found,
      ) {
        if (!found) return notify(later, words("puzzle.none"));
        const { code, moves, tempting, level } = found;
        return pose(later, dealOf(code), moves, { tempting, level, supply });
      },
    },
  );

/**
 * A link's.
 * @param {State} state
 * @param {string} code
 * @param {string} moves
 */
export function openPuzzleAt(state, code, moves) {
  try {
    positionAfter(dealOf(code), moves);
  } catch (error) {
    throw new GolfError(together(words("puzzle.damaged", { code }), causeOf(error)));
  }
  return fetchPuzzle(state, need("puzzle", code, moves), { letter: code[0] });
}

/**
 * @param {State} state
 * @param {Supply} supply
 * @returns {State}
 */
export function startPuzzles(state, supply) {
  const { passed } = supply;
  const own = unsolvedIn(state.record).find((one) => passed && !passed.includes(one.key));
  if (!passed || !own) {
    const seeds = { ...state.seeds, puzzle: state.seeds.puzzle + 1 };
    return fetchPuzzle({ ...state, seeds }, nextMined(state, supply), supply);
  }
  const { play, at, key } = own;
  return pose({ ...state, sheet: null }, dealOf(play.deal), play.moves.slice(0, at), {
    tempting: firstChain(play.moves.slice(at)),
    level: "own",
    supply: { ...supply, passed: [...passed, key] },
  });
}

/** @param {State} state */
export function nextPuzzle(state) {
  const supply = state.viewing?.puzzle?.supply;
  return supply ? startPuzzles(state, supply) : state;
}

/**
 * Puts a try on the table, unjudged.
 * @param {State} state
 * @param {(moves: string, from: number) => string} change
 * @returns {State}
 */
function withMoves(state, change) {
  const { viewing } = state;
  if (!viewing?.puzzle) return state;
  const moves = change(viewing.moves, viewing.puzzle.from);
  const puzzle = { ...viewing.puzzle, chain: undefined, attempt: undefined };
  return {
    ...cancel(state, "viewer"),
    viewing: { ...viewing, moves, cursor: moves.length, puzzle },
  };
}

/**
 * @param {State} state
 * @param {string} move A legal one.
 */
export function tryMove(state, move) {
  const next = move === DRAW ? state : withMoves(state, (moves) => moves + move);
  const position = positionShown(next);
  if (move !== DRAW && !outcome(position)) {
    const cue = cueFor(shown(next));
    return announce({ ...next, cue }, `${moveMade(position, move)} ${situation(position)}`);
  }
  const plays = next.viewing?.moves.slice(next.viewing.puzzle?.from) ?? "";
  return submit(next, move === DRAW ? plays + DRAW : plays);
}

/**
 * Undo: of the draw that ended the try, or else of its last card.
 * @param {State} state
 */
export function takeBack(state) {
  const drew = state.viewing?.puzzle?.chain?.endsWith(DRAW);
  const next = withMoves(state, (moves) => (drew ? moves : moves.slice(0, -1)));
  return announce(next, `${words("puzzle.taken_back")} ${overview(positionShown(next))}`);
}

/** @param {State} state */
export function retry(state) {
  const next = withMoves(state, (moves, from) => moves.slice(0, from));
  return announce(next, `${taskIn(next.viewing?.puzzle)} ${overview(positionShown(next))}`);
}

/**
 * A wrong try keeps its lesson hidden, so that the player can have another.
 * @param {State} state
 * @param {string} chain Empty if the player gives up.
 * @returns {State}
 */
function submit(state, chain) {
  const { viewing } = state;
  if (!viewing?.puzzle) return state;
  const [code, before] = [viewing.deal.deal, viewing.moves.slice(0, viewing.puzzle.from)];
  const puzzle = { ...viewing.puzzle, chain };
  return request(
    { ...state, viewing: { ...viewing, puzzle } },
    {
      ...need("attempt", code, before, chain, puzzle.tempting),
      scope: "viewer",
      onAnswer(later, /** @type {Attempt} */ attempt) {
        const right = attempt.tried?.fault === false;
        const kept = keepPuzzle(later, { code, moves: before, level: puzzle.level }, right);
        const judged = { ...kept, viewing: { ...viewing, puzzle: { ...puzzle, attempt } } };
        if (chain && !right) return announce(judged, wordOn(attempt));
        // In a review the answer has just been seen, so finding it there settles nothing.
        return showAnswer(right && puzzle.supply ? keepSolved(judged, code, before) : judged);
      },
      onFault: (later, cause) => notify(retry(later), cause),
    },
  );
}

/**
 * Ends the puzzle with its lesson.
 * @param {State} state
 * @returns {State}
 */
export function showAnswer(state) {
  const { viewing } = state;
  if (!viewing?.puzzle) return state;
  const { attempt, from } = viewing.puzzle;
  if (!attempt) return submit(state, "");
  const [moves, puzzle] = [viewing.moves.slice(0, from), { ...viewing.puzzle, ended: true }];
  const next = { ...state, viewing: { ...viewing, moves, cursor: from, puzzle } };
  const lesson = lessonShown(next.viewing);
  const taught = lesson?.fault ? faultAloud(positionShown(next), lesson) : "";
  return announce(next, `${wordOn(attempt)} ${taught}`);
}
