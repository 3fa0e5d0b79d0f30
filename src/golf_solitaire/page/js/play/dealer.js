/** Finds the game that a player asks for: one already begun where there is one, else a new one. */

import { EngineError, firstWinnable } from "../engine/analysis.js";
import { DEFAULT_RULES, parseCode, parseDay, rulesOf } from "../game/codes.js";
import { addDays, formatDate, localDate } from "../game/dates.js";
import { dailyCandidates, dealOf, randomDeals, roundDeals } from "../game/deals.js";
import { causeOf, GolfError } from "../game/errors.js";
import { isStarted, newGame } from "../game/game.js";
import { dailyId, gameOf } from "../game/record.js";
import { newRound } from "../game/round.js";

/**
 * @import {RuleSet} from "../game/codes.js"
 * @import {Game} from "../game/game.js"
 * @import {Result} from "../game/record.js"
 * @import {Saves} from "../storage/saves.js"
 */

/** The clocks of two friends can be two dates apart. */
const DAYS_EARLY = 2;
/** A new round gets a code that is short enough to pass on by word of mouth. */
const LAST_NEW_ROUND = 999_999;

export const FINDING_DAILY = "Finding the daily deal…";

/** The query of the link that recreates a game's start. @param {Game} game */
export function linkTo({ deal, daily, round }) {
  if (round) return `?round=${round.code}`;
  return daily ? `?daily=${deal.deal[0]}${daily.date}` : `?deal=${deal.deal}`;
}

export class Dealer {
  /**
   * @param {Saves} saves
   * @param {(message: string) => void} onWait
   */
  constructor(saves, onWait) {
    this.saves = saves;
    this.onWait = onWait;
  }

  /**
   * A new game. `problem` says why its deal wasn't checked, if it was to be winnable.
   * @param {RuleSet} rules
   */
  async fresh(rules) {
    const deals = randomDeals(rules);
    let problem = "";
    if (this.saves.settings().winnableOnly) {
      try {
        const onWait = () => this.onWait("Finding a winnable deal…");
        return { game: newGame(await firstWinnable(deals, { onWait })), problem };
      } catch (error) {
        problem = `This deal may not be winnable. ${causeOf(error)}`;
      }
    }
    return { game: newGame(deals.next().value), problem };
  }

  /** @param {string} code */
  deal(code) {
    return this.#begun(`?deal=${code}`) ?? newGame(dealOf(code));
  }

  /** A deal from its start. Once its stock has been seen, that is assisted. @param {string} code */
  fromStart(code) {
    const game = this.deal(code);
    return isStarted(game) ? newGame(game.deal, { helps: 1 }) : game;
  }

  /** @param {string} day A daily deal's code. */
  async daily(day) {
    const [date, today] = [day.slice(1), localDate()];
    if (date > addDays(today, DAYS_EARLY)) {
      throw new GolfError(
        `The daily deal for ${formatDate(date, { dateStyle: "long" })} isn’t out yet.`,
      );
    }
    const begun = this.#begun(`?daily=${day}`);
    if (begun) return begun;
    const result = this.saves.dailyResult(day);
    if (result) return gameOf(result, dealOf(result.deal));
    const onWait = () => this.onWait(FINDING_DAILY);
    const deal = await firstWinnable(dailyCandidates(day), { onWait }).catch((error) => {
      throw new EngineError(`No daily deal just now. ${causeOf(error)}`);
    });
    return newGame(deal, { id: dailyId(day), mode: "daily", daily: { date, late: date < today } });
  }

  /** @param {string} code */
  round(code) {
    return this.#begun(`?round=${code}`) ?? newRound(code, roundDeals(code));
  }

  /** @param {RuleSet} rules */
  freshRound(rules) {
    const code = rules.letter + (1 + Math.floor(Math.random() * LAST_NEW_ROUND));
    return newRound(code, roundDeals(code));
  }

  /** @param {Result} result */
  async resume(result) {
    const kept = this.saves.find(({ id }) => id === result.id);
    return kept ?? gameOf(result, dealOf(result.deal));
  }

  /** The game that an address names, if any. @param {string} query */
  async linked(query) {
    const given = new URLSearchParams(query);
    const [deal, daily, round] = ["deal", "daily", "round"].map((name) => given.get(name));
    const rules = rulesOf(this.last()?.deal.deal ?? DEFAULT_RULES.letter);
    if (deal !== null) return this.deal(parseCode(deal, rules));
    if (daily !== null) return this.daily(parseDay(daily, rules));
    return round === null ? null : this.round(parseCode(round, rules, "round"));
  }

  /** The game last played or, if that can’t be opened, another mode’s. */
  last() {
    return this.saves.game(this.saves.lastMode()) ?? this.saves.games()[0] ?? null;
  }

  /** @param {string} link */
  #begun(link) {
    return this.saves.find((game) => linkTo(game) === link);
  }
}
