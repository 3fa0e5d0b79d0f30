/** The coach's vocabulary. engine/messages.py explains the names that each field may hold. */

/**
 * @import {GRADES, HINTS, KINDS, LEVELS, REASONS, RIVALS, RULES, STORIES} from "./constants.js"
 *
 * @typedef {typeof KINDS[number]} Kind
 * @typedef {typeof LEVELS[number]} Level
 * @typedef {typeof RIVALS[number]} Rival
 * @typedef {typeof RULES[number]} Rule One of the method's.
 *
 * @typedef {object} Advice On the next move.
 * @property {boolean} exact
 * @property {Record<string, number>} odds After each legal move.
 * @property {string} ranking
 * @property {number} margin
 * @property {typeof HINTS[number]} hint What there is to say of the best card.
 * @property {string} column That card's.
 * @property {number} strokes What playing it would add to the score, if the caddie would draw.
 * @property {string} chain The rest of the caddie's.
 *
 * @typedef {object} Judgement A chain beside a better one, or beside itself if none is better.
 * @property {typeof GRADES[number]} grade
 * @property {boolean} fault It is a mistake, or it gave up strokes or a last chance.
 * @property {boolean} mistake
 * @property {boolean} puzzle Whether it makes one.
 * @property {{played: string, better: string}} chains
 * @property {{played: number, better: number}} odds
 * @property {number} strokes What it added to the expected score, once the result was settled.
 * @property {Kind} kind This and the rest are a fault's.
 * @property {typeof REASONS[number]} reason
 * @property {boolean} keptMethod The method would have played it.
 * @property {Rule} [rule] The one that it broke, if any.
 * @property {Facts} facts
 *
 * @typedef {object} Facts What a reason may name.
 * @property {string} [card]
 * @property {string} [otherCard]
 * @property {string} [rank]
 * @property {number} count After the better chain, as `fewer` is after the one played.
 * @property {number} fewer
 *
 * @typedef {Judgement & {start: number}} Turn `start` is its place in the game's moves.
 *
 * @typedef {object} Review
 * @property {Turn[]} turns
 * @property {number[]} keyTurns The places in `turns` of those worth a lesson, the worst first.
 * @property {(Judgement & {turn: number}) | null} praise A tempting chain, beside the player's.
 * @property {typeof STORIES[number]} story
 * @property {number} peakOdds
 * @property {number} finalOdds
 * @property {number | null} accuracy
 *
 * @typedef {object} Attempt
 * @property {Judgement} [tried] None if the player gave up.
 * @property {Judgement} lesson Of the chain tried, if another is better. Otherwise of the tempting
 *   one, beside the player's or, if they gave up, the caddie's.
 *
 * @typedef {{level: Level, odds: number, hardBelow: number, easyFrom: number}} Difficulty
 */

/**
 * The turns that a review tells of, in order.
 * @param {Review} review
 */
export const turnsTold = ({ keyTurns, praise }) => (praise ? [...keyTurns, praise.turn] : keyTurns);
