/** A game is a deal, a list of moves and a cursor into it. Each change returns a new game. */

import { holesIn } from "./codes.js";
import { outcome, positionAfter } from "./position.js";
import { remembered } from "./remembered.js";

/**
 * @import {Rival} from "./coaching.js"
 * @import {Deal} from "./position.js"
 *
 * @typedef {"free" | "daily" | "round" | "course"} Mode
 * @typedef {{moves: string, cursor: number}} Bookmark
 * @typedef {Bookmark & {deal: Deal}} Line
 *
 * @typedef {object} PlaceInRound
 * @property {string} id The round's.
 * @property {string} code The round's. Empty where format version 1 has none.
 * @property {number} hole From 1.
 * @property {{score: number, mulligans: number, assisted?: boolean}[]} [carried] The first holes,
 *   if a reset erased them.
 *
 * @typedef {object} PlaceOnTour A hole of a course. Its deal was chosen, so it counts in no figure.
 * @property {string} id The course's.
 * @property {number} visit From 1.
 * @property {number} hole From 1.
 *
 * @typedef {object} Facts What a game has in common with its play in the record.
 * @property {string} id
 * @property {number} undos Restarts and rewinds too.
 * @property {boolean} assisted
 * @property {number} startedAt The clock at the first move.
 * @property {number} updatedAt The clock at the last change, and always after the change before.
 * @property {{date: string, late: boolean}} [daily] `late` if it was begun too late to keep its day.
 * @property {PlaceInRound} [round]
 * @property {PlaceOnTour} [course]
 * @property {Rival} [against] Its rival, from the first move of the game or of its round.
 *
 * @typedef {object} Whereabouts
 * @property {Bookmark[]} bookmarks The lines that restarts and rewinds left, the latest last.
 * @property {number} [turn] The game last played has the highest. None until it has been shown.
 * @property {string} [before] The id of what was on the table, so that Undo can bring it back.
 * @property {boolean} [takenBack] It was put away untouched, so it is not its mode's game.
 *
 * @typedef {Line & Facts & Whereabouts & {friend?: string}} Game `friend` is the friend's game that
 * the table sets it against.
 */

/** @type {Mode[]} */
export const MODES = ["free", "daily", "round"];
export const MOST_BOOKMARKS = 20;

/**
 * @param {Deal} deal
 * @param {string} id
 * @param {Partial<Game>} particulars
 * @returns {Game}
 */
export function newGame(deal, id, particulars = {}) {
  const untouched = { moves: "", cursor: 0, undos: 0, assisted: false, bookmarks: [] };
  return { id, deal, ...untouched, startedAt: 0, updatedAt: 0, ...particulars };
}

/**
 * @param {Facts} game
 * @returns {Mode}
 */
export const modeOf = ({ daily, round, course }) =>
  course ? "course" : round ? "round" : daily ? "daily" : "free";

/**
 * The moves that stand.
 * @param {Bookmark} line
 */
export const movesMade = (line) => line.moves.slice(0, line.cursor);

export const positionOf = remembered((/** @type {Line} */ line) =>
  positionAfter(line.deal, movesMade(line)),
);

/** @param {Line} line */
export const isFinished = (line) => outcome(positionOf(line)) !== null;

/**
 * Whether a move was ever made: a game counts from then on.
 * @param {{moves: string, undos: number}} game
 */
export const isStarted = (game) => game.moves !== "" || game.undos > 0;

/**
 * Whether a move was made in a game, or in the round that it is part of.
 * @param {Facts & {moves: string}} game
 */
export const isBegun = (game) => isStarted(game) || (game.round?.hole ?? 1) > 1;

/**
 * Whether a game, or the round that it is part of, was begun and has play left.
 * @param {Game} game
 */
export const isInProgress = (game) =>
  isBegun(game) &&
  (!isFinished(game) || (game.round !== undefined && game.round.hole < holesIn(game.round)));

/**
 * Making the move that Redo would make keeps the rest.
 * @param {Game} game
 * @param {string} move
 * @returns {Game}
 */
export const moved = (game, move) => ({
  ...game,
  moves: game.moves[game.cursor] === move ? game.moves : movesMade(game) + move,
  cursor: game.cursor + 1,
});

/**
 * @param {Game} game
 * @returns {Game}
 */
export const undone = (game) => ({
  ...game,
  cursor: game.cursor - 1,
  undos: game.undos + 1,
  assisted: true,
});

/**
 * @param {Bookmark[]} bookmarks
 * @param {Bookmark} line
 */
const withBookmark = (bookmarks, { moves, cursor }) =>
  [...bookmarks.filter((kept) => kept.moves !== moves), { moves, cursor }].slice(-MOST_BOOKMARKS);

/**
 * Goes back many moves in one step, leaving a bookmark.
 * @param {Game} game
 * @param {number} cursor
 * @returns {Game}
 */
export const rewound = (game, cursor) => ({
  ...undone(game),
  cursor,
  bookmarks: withBookmark(game.bookmarks, game),
});

/**
 * @param {Game} game
 * @returns {Game}
 */
export const restarted = (game) => ({ ...rewound(game, 0), moves: "" });

/**
 * Any other line played since gets a bookmark of its own, so nothing is lost.
 * @param {Game} game
 * @param {number} i A place in its bookmarks.
 * @returns {Game}
 */
export function atBookmark(game, i) {
  const [wanted, others] = [game.bookmarks[i], game.bookmarks.filter((_, j) => j !== i)];
  const strayed = !wanted.moves.startsWith(game.moves);
  return { ...game, ...wanted, bookmarks: strayed ? withBookmark(others, game) : others };
}

/**
 * Two copies of one game as one: the later, with the other's line bookmarked if they parted.
 * @param {Game} mine
 * @param {Game} theirs
 * @returns {Game}
 */
export function mergeGames(mine, theirs) {
  return theirs.updatedAt > mine.updatedAt ? carriedOn(mine, theirs) : mine;
}

/**
 * A game with another copy's line, and a bookmark for its own if the two parted.
 * @param {Game} mine
 * @param {Game} theirs
 * @returns {Game}
 */
export function carriedOn(mine, theirs) {
  const parted = !theirs.moves.startsWith(mine.moves);
  const lines = [...mine.bookmarks, ...theirs.bookmarks, ...(parted ? [mine] : [])];
  return {
    ...mine,
    ...(!mine.friend && theirs.friend && { friend: theirs.friend }),
    ...(!mine.against && theirs.against && { against: theirs.against }),
    moves: theirs.moves,
    cursor: theirs.cursor,
    updatedAt: Math.max(mine.updatedAt, theirs.updatedAt),
    undos: Math.max(mine.undos, theirs.undos),
    assisted: mine.assisted || theirs.assisted || parted,
    bookmarks: lines.reduce(withBookmark, []),
  };
}
