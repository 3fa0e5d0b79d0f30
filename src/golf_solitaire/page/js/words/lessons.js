/**
 * A lesson's facts as sentences. analysis/lesson_words.py says the same, by tests/cases.json.
 * They name each chain by its cards, and never as the player's, so that they suit a puzzle too.
 */

import { label, rankName } from "../game/cards.js";
import { LAYOUT, RANKS } from "../game/constants.js";
import { COLUMNS, cardsOf, DRAW, playsOf } from "../game/position.js";
import { capital, listed, percent } from "./phrases.js";

/**
 * @import {Kind, Lesson} from "../game/coaching.js"
 * @import {Position} from "../game/position.js"
 * @typedef {(position: Position, lesson: Lesson, better: string, played: string) => string[]} Teller
 */

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const { CARDS_NAMED } = LAYOUT;
const RANKS_QUOTED = 2;
const TOPS_COMPARED = 2;

/** @type {Record<Kind, string>} */
export const KIND_NAMES = {
  played_on: "played on too long",
  drew_early: "drew too soon",
  wrong_direction: "wrong direction",
  wrong_column: "wrong column",
};

/** @type {Record<string, string>} */
const TIPS = {
  clears: "With few cards left, trace every order before you play one.",
  strands: "Before you spend a card, check whether the ranks next to it will need it.",
  rescues: "When a rank is short of cards to go on, play it while you can.",
  dead_end: "Late in a game, check that every card left will have one to go on.",
  longer: "Trace each chain to its end before you choose.",
  keeps: "Before you play a card, ask if a later draw could get more out of it.",
  uncovers: "Look at what each play uncovers, and which draws could use it.",
  empties: "Count the columns that each chain would empty: fewer is usually better.",
};

/** @type {Record<Kind, string>} */
export const TIPS_BY_KIND = {
  played_on: "You needn’t play every card you can: ask which draws could use it.",
  drew_early: "Before you draw, check all seven columns for a card worth playing.",
  wrong_direction: "Before you go up or down, ask which draws would then start a chain.",
  wrong_column: "Between equal cards, choose by what lies under them.",
};

/** @param {Lesson} lesson */
export function tipFor({ kind, reason }) {
  const overlooked = kind === "drew_early" && reason === "longer";
  return overlooked ? TIPS_BY_KIND[kind] : (TIPS[reason] ?? TIPS_BY_KIND[kind]);
}

/**
 * The next cards that a lesson's words name.
 * @param {Lesson} lesson
 */
export function ranksQuoted({ reason, telling, rank }) {
  if (reason === "next_card") return telling.slice(0, RANKS_QUOTED);
  return ["keeps", "uncovers"].includes(reason) ? [rank] : [];
}

/** @param {number} n */
const number = (n) => NUMBERS[n] ?? String(n);

/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} rank */
const one = (rank) => `${"A8".includes(rank) ? "an" : "a"} ${rankName(rank)}`;

/** @param {string[]} cards */
const named = (cards) => listed(cards.map(label));

/** @param {number} cards */
const asFewAs = (cards) => (cards ? `only ${count(cards, "card")}` : "nothing");

/** @param {string[]} cards */
function inRow(cards) {
  const more = cards.length - CARDS_NAMED;
  const shown = (more > 1 ? cards.slice(0, CARDS_NAMED) : cards).map(label).join(" ");
  return more > 1 ? `${shown} and ${number(more)} more` : shown;
}

/** @type {(position: Position, chain: string) => string[][]} */
const columnsAfter = ({ columns }, chain) =>
  columns.map((cards, i) => cards.slice(0, cards.length + 1 - chain.split(COLUMNS[i]).length));

/** @type {(position: Position, lesson: Lesson) => string[][]} After played, and after better. */
const cardsLeft = (position, { played, better }) =>
  [played, better].map((chain) => columnsAfter(position, chain).flat());

/** @type {(position: Position, cards: string[]) => string[]} What any of them may go on. */
const ranksUnder = ({ follows }, cards) =>
  [...RANKS].filter((under) => cards.some((card) => follows[under].includes(card[0])));

/** @type {(n: number, ranks: string[]) => string} */
function supply(n, ranks) {
  const names = ranks.map((rank) => rankName(rank) + (n > 1 ? "s" : "")).join(" or ");
  return n ? `only ${number(n)} ${names}` : `no ${names}`;
}

/** @type {Teller} */
function stranding(position, lesson, better, played) {
  const { rank, playedCount: n } = lesson;
  const [left, kept] = cardsLeft(position, lesson);
  const stranded = left.filter((card) => card[0] === rank);
  const unders = ranksUnder(position, stranded);
  const cleared = stranded.length - kept.filter((card) => card[0] === rank).length;
  const rescue =
    lesson.reason === "rescues"
      ? `clears ${cleared > 1 ? count(cleared, rankName(rank)) : one(rank)} now`
      : `keeps the ${named(kept.filter((card) => unders.includes(card[0]) && !left.includes(card)))}`;
  const lack =
    n === stranded.length ? ": none to spare" : n > 0 && n < stranded.length ? ": too few" : "";
  return [
    `${better} ${rescue}`,
    `${played} leaves the ${named(stranded)} with ${supply(n, unders)} to go on${lack}`,
  ];
}

/** @type {Teller} */
function deadEnd(position, lesson, better, played) {
  const stuck = lesson.stuck.map(([column, depth]) => position.columns[column][depth]);
  const [[left, kept], unders] = [cardsLeft(position, lesson), ranksUnder(position, stuck)];
  const cleared = stuck.filter((card) => !kept.includes(card));
  const spared = kept.filter((card) => unders.includes(card[0]) && !left.includes(card));
  const saved = `the ${named(cleared[0] ? cleared : spared)}`;
  const rescue = cleared[0]
    ? `gets ${better.endsWith(saved) ? "it" : saved} out`
    : `keeps ${saved}`;
  const others = [...left, ...position.stock].filter((card) => !stuck.includes(card));
  const offered = unders.filter((under) => others.some((card) => card[0] === under));
  const besides = stuck.some((card) => unders.includes(card[0])) ? ", besides each other" : "";
  const plight = lesson.playedCount
    ? `${supply(lesson.playedCount, offered)} that they could go on${besides}: too few`
    : stuck[1]
      ? "nothing to go on but each other"
      : `${supply(0, unders)} to go on, except out of reach in its own column`;
  return [`${better} ${rescue}`, `${played} leaves the ${named(stuck)} with ${plight}`];
}

/** @type {Teller} */
function readying(position, lesson, better, played) {
  const { rank, reason, column, nextChain, playedCount } = lesson;
  const columns = columnsAfter(position, lesson.better);
  const [[key], chain] = [columns[column].slice(-1), cardsOf({ ...position, columns }, nextChain)];
  const copies = position.stock.filter((card) => card[0] === rank).length;
  const coming = copies > 1 ? count(copies, rankName(rank)) : rankName(rank);
  const use = key === chain[0] ? `for the ${coming} still to come` : "as a link";
  return [
    `${better} ${reason} the ${label(key)} ${use}`,
    `if ${one(rank)} is next, you clear ${inRow(chain)}, against ${asFewAs(playedCount)} after ${played}`,
  ];
}

/** @type {Record<Lesson["reason"], Teller>} */
const TELLERS = {
  clears: (position, lesson, better) => [
    `${better} clears the table: ${inRow(cardsOf(position, lesson.better))}`,
  ],
  strands: stranding,
  rescues: stranding,
  longer: (_, lesson, better, played) => [
    `${better} clears ${count(playsOf(lesson.better).length, "card")} without spending a draw`,
    `${played} clears ${asFewAs(playsOf(lesson.played).length)}`,
  ],
  dead_end: deadEnd,
  keeps: readying,
  uncovers: readying,
  empties(position, lesson, better, played) {
    const [card] = columnsAfter(position, lesson.better)[lesson.column].slice(-1);
    const counts = `${number(lesson.playedCount)}, not ${number(lesson.betterCount)}`;
    return [
      `${better} keeps the ${label(card)} in column ${lesson.column + 1}`,
      `${played} empties the column, so the next draw has fewer cards to match: ${counts}`,
    ];
  },
  next_card(position, lesson, better) {
    const chances = ranksQuoted(lesson).map((rank) => {
      const [worse, best] = lesson.draws[rank].map(percent);
      return `${best} instead of ${worse} if ${one(rank)} is next`;
    });
    const tops = [lesson.better, lesson.played].map((chain) =>
      columnsAfter(position, chain).flatMap((column) => column.slice(-1)),
    );
    const [shown, other] = [0, 1].map((i) => tops[i].filter((card) => !tops[1 - i].includes(card)));
    const instead = other[0] && !other[TOPS_COMPARED] ? `, not the ${named(other)}` : "";
    const deed = shown[0]
      ? `leaves the ${named(shown)} on top${instead}`
      : `clears the ${named(other)}`;
    return [`${better} ${deed}`, `that gives ${chances.join(", and ")}`];
  },
  too_close: (_, __, better) => [
    `the caddie prefers ${better}, but by their ends the chains are about level`,
  ],
};

/**
 * The better chain and the one played, each as the subject of a sentence.
 * @param {Position} position
 * @param {Lesson} lesson
 */
function namesOf(position, lesson) {
  if (lesson.kind === "played_on") {
    return [`stopping at the ${label(position.foundation)}`, "playing on"];
  }
  return [lesson.better, lesson.played].map((chain) => {
    const [first, second] = cardsOf(position, chain);
    if (!first) return "drawing at once";
    return `${second ? "the chain from" : "playing"} the ${label(first)}`;
  });
}

/**
 * @param {Position} position
 * @param {Lesson} lesson
 */
export function explanation(position, lesson) {
  const [better, played] = namesOf(position, lesson);
  const sentences = TELLERS[lesson.reason](position, lesson, better, played);
  return sentences.map((sentence) => `${capital(sentence)}.`).join(" ");
}

/**
 * Such as "8♠ 7♦ draw".
 * @param {Position} position
 * @param {string} chain
 */
export const chainInCards = (position, chain) =>
  [...cardsOf(position, chain).map(label), ...(chain.endsWith(DRAW) ? ["draw"] : [])].join(" ");

/**
 * @param {Position} position
 * @param {Lesson} lesson
 */
export const chainAloud = (position, lesson) =>
  `The best chain: ${chainInCards(position, lesson.better)}.`;

/**
 * @param {Position} position
 * @param {Lesson} lesson
 */
export const lessonAloud = (position, lesson) =>
  `${chainAloud(position, lesson)} ${explanation(position, lesson)} ${tipFor(lesson)}`;
