/** Export to a file, and import from one. */

import { linkTo } from "../game/codes.js";
import { isBegun, isInProgress, isStarted, mergeGames } from "../game/game.js";
import { dayIn, daysPlayed } from "../record/days.js";
import { countedPlays, findPlay, withPlays } from "../record/record.js";
import { byTurn, gamesOf, withShelfTrimmed } from "../state/games.js";
import { count, listed } from "../words/phrases.js";
import { putOnTable } from "./keeping.js";
import { request } from "./requests.js";
import { followRound } from "./rounds.js";
import { tell } from "./say.js";
import { changeSettings, changeSheet, openSheet } from "./sheets.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {PlayRecord} from "../record/record.js"
 * @import {Contents, Settings, State} from "../state/state.js"
 */

/** @param {State} state */
export function exportFile(state) {
  const { settings, record, moment } = state;
  /** @type {Contents} */
  const contents = { settings, games: byTurn(gamesOf(state)), plays: record.flat() };
  const name = `golf-solitaire-${moment.today}.json`;
  return request(state, {
    key: `export ${moment.id}`,
    topic: "export",
    given: [contents, name],
    scope: "errand",
    waiting: "Writing the file…",
    onAnswer: (later) => tell(later, `Exported ${count(countedPlays(record).length, "game")}.`),
  });
}

/**
 * @param {State} state
 * @param {Blob} file
 */
export const importFile = (state, file) =>
  request(changeSheet(state, { settings: undefined }), {
    key: `import ${state.moment.id}`,
    topic: "import",
    given: [file],
    scope: "errand",
    waiting: "Checking the file…",
    onAnswer: imported,
  });

/**
 * The file's games that this browser lacks, behind its own. An untouched one gets a new id, so
 * that two devices never begin one play.
 * @param {State} state
 * @param {Game[]} theirs The last played first.
 */
function newcomers(state, theirs) {
  const mine = gamesOf(state);
  const last = Math.min(...mine.map(({ turn }) => turn ?? 0));
  /** @param {Game} game */
  const isKnown = (game) =>
    mine.some((own) =>
      game.round && own.round?.id === game.round.id
        ? own.round.hole >= game.round.hole
        : own.id === game.id || (!isStarted(game) && linkTo(own) === linkTo(game)),
    );
  return theirs
    .filter((game) => !isKnown(game))
    .map((game, i) => ({
      ...game,
      id: isStarted(game) ? game.id : `${state.moment.id}-${i}`,
      turn: last - 1 - i,
    }));
}

/**
 * A game begun in this browser keeps the table. An untouched one gives way to the file's last.
 * @param {State} state
 * @param {Game[]} theirs
 * @param {Game[]} added
 */
function withGames(state, theirs, added) {
  /** @param {Game} own */
  function updated(own) {
    const copy = theirs.find(({ id, deal }) => id === own.id && deal.deal === own.deal.deal);
    return copy && isStarted(own) ? mergeGames(own, copy) : own;
  }
  /** @param {Game} own */
  const isOvertaken = ({ round }) => round && added.some((game) => game.round?.id === round.id);
  const shelf = [...state.shelf.filter((own) => !isOvertaken(own)).map(updated), ...added];
  const merged = { ...state, game: updated(state.game), shelf };
  if (isBegun(merged.game) || !added.length) return followRound(merged, "on another device");
  const aside = { ...merged, game: { ...merged.game, takenBack: true } };
  return followRound(putOnTable(aside, added[0]), "on another device");
}

/**
 * @param {PlayRecord} before
 * @param {PlayRecord} after
 * @param {Game[]} added
 */
function whatChanged(before, after, added) {
  const results = countedPlays(after).length - countedPlays(before).length;
  const playedOn = countedPlays(before).filter(
    ({ id, deal, moves }) => findPlay(after, id, deal)?.moves !== moves,
  ).length;
  const inProgress = added.filter(isInProgress).length;
  const news = [
    results > 0 && count(results, "new result"),
    playedOn > 0 && `further play in ${count(playedOn, "game")}`,
    inProgress > 0 && `${count(inProgress, "game")} in progress`,
  ].flatMap((part) => part || []);
  if (!news.length) return "The file has no new results or games.";
  const days = daysPlayed(before).filter((code) => {
    const was = dayIn(before, code);
    return was?.finished && dayIn(after, code)?.play.id !== was.play.id;
  }).length;
  const earlier = ` It has an earlier finish for ${count(days, "daily deal")}, and a day’s first finish is its result. Both games are in the record.`;
  return `Imported ${listed(news)}.${days ? earlier : ""}`;
}

/**
 * Merges a file that has been checked. Its settings wait for the player's word.
 * @param {State} state
 * @param {Contents} file
 */
function imported(state, { plays, games, settings }) {
  const record = withPlays(state.record, plays);
  const added = newcomers(state, games);
  const merged = withShelfTrimmed(withGames({ ...state, record }, games, added));

  const note = whatChanged(state.record, record, added);

  // Odds counts as help, so only the player's own hand turns it on.
  const offered = { ...settings, odds: state.settings.odds };
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(offered));
  const differ = names.some((name) => offered[name] !== state.settings[name]);
  return tell(differ ? openSheet(merged, "backup", { settings: offered }) : merged, note);
}

/**
 * @param {State} state
 * @param {boolean} take
 */
export function answerSettings(state, take) {
  const next = take ? changeSettings(state, state.sheet?.settings ?? {}) : state;
  const note = take ? "The file’s settings are in use." : "Your settings are unchanged.";
  return tell(changeSheet(next, { settings: undefined }), note);
}
