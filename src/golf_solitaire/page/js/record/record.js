/** The record: every play. It only grows, and two records merge as a union. */

import { RULE_SETS } from "../game/codes.js";
import { isStarted } from "../game/game.js";
import { remembered } from "../game/remembered.js";
import { mergePlays } from "./play.js";

/**
 * @import {Play} from "./play.js"
 * @typedef {Play[][]} PlayRecord In groups by id, so that a move copies and saves only one group.
 */

/** Stored keys are named by group, so this number and `groupOf` are part of the format. */
const GROUPS = 128;

/** @type {PlayRecord} */
export const NO_PLAYS = Array(GROUPS).fill([]);

/** @param {string} id */
export function groupOf(id) {
  let hash = 0;
  for (let i = 0; i < id.length; i++) hash = (hash * 31 + id.charCodeAt(i)) % 1_000_003;
  return hash % GROUPS;
}

/** @param {{id: string, deal: string}} play */
const keyOf = ({ id, deal }) => `${id} ${deal}`;

/**
 * @param {Play[]} group
 * @param {Play[]} arrivals
 */
function mergeGroup(group, arrivals) {
  const byKey = new Map(group.map((play) => [keyOf(play), play]));
  for (const play of arrivals) {
    const key = keyOf(play);
    const known = byKey.get(key);
    byKey.set(key, known ? mergePlays(known, play) : play);
  }
  return [...byKey.keys()].sort().map((key) => /** @type {Play} */ (byKey.get(key)));
}

/**
 * @param {PlayRecord} record
 * @param {Play[]} plays
 * @returns {PlayRecord}
 */
export function withPlays(record, plays) {
  if (!plays.length) return record;
  /** @type {PlayRecord} */
  const arrivals = record.map(() => []);
  for (const play of plays) arrivals[groupOf(play.id)].push(play);
  return record.map((group, i) => (arrivals[i].length ? mergeGroup(group, arrivals[i]) : group));
}

/**
 * @param {PlayRecord} record
 * @param {string} id
 * @param {string} deal
 */
export const findPlay = (record, id, deal) =>
  record[groupOf(id)].find((play) => play.id === id && play.deal === deal);

/**
 * @param {Play} a
 * @param {Play} b
 */
export const oldestFirst = (a, b) => a.order - b.order || (a.id < b.id ? -1 : 1);

/**
 * Oldest first.
 * @param {PlayRecord} record
 * @param {(play: Play) => unknown} wanted
 */
export const playsWhere = (record, wanted) =>
  record.flatMap((group) => group.filter(wanted)).sort(oldestFirst);

/** The plays that count, oldest first. A play with no move only notes that its cards were shown. */
export const countedPlays = remembered((/** @type {PlayRecord} */ record) =>
  playsWhere(record, isStarted),
);

/**
 * Whether another play had these cards. A number deals the same ones under every rule set.
 * @param {PlayRecord} record
 * @param {string} id
 * @param {string} deal
 */
export function hasSeen(record, id, deal) {
  const codes = RULE_SETS.map(({ letter }) => letter + deal.slice(1));
  return record.some((group) => group.some((play) => codes.includes(play.deal) && play.id !== id));
}

/**
 * The `order` of a play that starts now: after all the others, even if a clock was wrong.
 * @param {PlayRecord} record
 * @param {number} now
 */
export const nextOrder = (record, now) =>
  record.reduce((last, group) => group.reduce((n, { order }) => Math.max(n, order + 1), last), now);
