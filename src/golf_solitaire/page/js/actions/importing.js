/** Merging a record from elsewhere: from a file, or from a link. */

import { linkTo } from "../game/codes.js";
import { carriedOn, isBegun, isStarted, mergeGames, movesMade } from "../game/game.js";
import { together, words } from "../language/catalogue.js";
import { withBestStreaks } from "../record/figures.js";
import { gameOf, isDecided } from "../record/play.js";
import { firstTries, withTries } from "../record/puzzles.js";
import { countedPlays, findPlay, withPlays } from "../record/record.js";
import { withStamps } from "../record/stamps.js";
import { gamesOf, withShelfTrimmed } from "../state/games.js";
import { need } from "../state/needs.js";
import { putOnTable } from "./keeping.js";
import { setAside, withOlderTallied } from "./outside.js";
import { request } from "./requests.js";
import { followRound } from "./rounds.js";
import { tell } from "./say.js";
import { changeSettings, changeSheet, openSheet } from "./sheets.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {PlayRecord} from "../record/record.js"
 * @import {Contents, Settings, State} from "../state/state.js"
 */

/**
 * @param {State} state
 * @param {Blob | string} source A file, or the packed end of a link.
 * @param {(state: State, contents: Contents) => State} onAnswer
 */
function check(state, source, onAnswer) {
  const what = typeof source === "string" ? "link" : "file";
  return request(changeSheet(state, { settings: undefined, incoming: undefined }), {
    ...{ key: `import ${state.moment.id}`, topic: "import", given: [source] },
    scope: "errand",
    waiting: words(`copy.checking.${what}`),
    onAnswer,
    onFault: (later, cause) =>
      tell(later, together(words(`copy.refused.${what}`), cause, words("copy.unchanged"))),
  });
}

/**
 * @param {State} state
 * @param {Blob | string} source
 */
export const importRecord = (state, source) => check(state, source, imported);

/**
 * Anyone can send a link, and a merge can't be undone. So one that was only opened asks first.
 * @param {State} state
 * @param {string} packed
 */
export const offerRecord = (state, packed) =>
  check(state, packed, (later, incoming) => openSheet(later, "backup", { incoming }));

/**
 * @param {State} state
 * @param {boolean} take
 */
export function answerRecord(state, take) {
  const [incoming, asked] = [state.sheet?.incoming, changeSheet(state, { incoming: undefined })];
  return take && incoming ? imported(asked, incoming) : { ...asked, sheet: null };
}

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
 * @param {PlayRecord} record With the file's plays.
 * @param {Game[]} theirs
 * @param {Game[]} added
 */
function withGames(state, record, theirs, added) {
  /** @param {Game} own */
  function updated(own) {
    const copy = theirs.find(({ id, deal }) => id === own.id && deal.deal === own.deal.deal);
    const later = copy && isStarted(own) ? mergeGames(own, copy) : own;
    // A game that was first finished elsewhere ends here too, whichever was touched last.
    const [was, now] = [state.record, record].map((one) => findPlay(one, own.id, own.deal.deal));
    const hasEnded = was?.score === null && now && now.score !== null;
    return hasEnded && movesMade(later) !== now.moves ? carriedOn(later, gameOf(now)) : later;
  }
  /** @param {Game} own */
  const isOvertaken = ({ round }) => round && added.some((game) => game.round?.id === round.id);
  const shelf = [...state.shelf.filter((own) => !isOvertaken(own)).map(updated), ...added];
  const merged = { ...state, record, game: updated(state.game), shelf };
  if (isBegun(merged.game) || !added.length) return followRound(merged, "game.round_on_device");
  const aside = { ...merged, game: { ...merged.game, takenBack: true } };
  return followRound(putOnTable(aside, added[0]), "game.round_on_device");
}

/**
 * @param {PlayRecord} before
 * @param {PlayRecord} after
 * @param {number} puzzles How many have new tries.
 * @param {boolean} toured Whether the Tour has new stamps.
 */
function whatChanged(before, after, puzzles, toured) {
  const fresh = countedPlays(after).filter(({ id, deal, course }) => {
    const known = findPlay(before, id, deal);
    return !course && (!known || !isStarted(known));
  });
  const results = fresh.filter(isDecided).length;
  const inProgress = fresh.length - results;
  const playedOn = countedPlays(before).filter(
    ({ id, deal, moves }) => findPlay(after, id, deal)?.moves !== moves,
  ).length;
  const news = together(
    results && words("copy.results", { count: results }),
    playedOn && words("copy.played_on", { count: playedOn }),
    inProgress && words("copy.in_progress", { count: inProgress }),
    puzzles && words("copy.puzzles", { count: puzzles }),
    toured && words("copy.tour"),
  );
  return news || words("copy.nothing_new");
}

/**
 * Merges a record that has been checked, and says so once that is on the disk. Its settings wait
 * for the player's word.
 * @param {State} state
 * @param {Contents} contents
 */
function imported(state, contents) {
  const { plays, games, settings, aside } = contents;
  const [known, tries] = [new Set(state.tries), withTries(state.tries, contents.tries)];
  const record = withBestStreaks(withPlays(state.record, plays));
  const stamps = withStamps(state.stamps, contents.stamps);
  const added = newcomers(state, games);
  const merged = withShelfTrimmed(withGames(setAside(state, aside), record, games, added));
  const note = whatChanged(
    state.record,
    record,
    firstTries(tries.filter((one) => !known.has(one))).length,
    stamps !== state.stamps,
  );
  return request(withOlderTallied({ ...merged, tries, stamps, tip: null }), {
    ...need("saved", state.moment.id),
    scope: "errand",
    waiting: words("copy.saving"),
    onAnswer(later) {
      // Odds counts as help, so only the player's own hand turns it on.
      const offered = { ...settings, odds: later.settings.odds };
      const names = /** @type {(keyof Settings)[]} */ (Object.keys(offered));
      const differ = names.some((name) => offered[name] !== later.settings[name]);
      return tell(differ ? openSheet(later, "backup", { settings: offered }) : later, note);
    },
  });
}

/**
 * @param {State} state
 * @param {boolean} take
 */
export function answerSettings(state, take) {
  const next = take ? changeSettings(state, state.sheet?.settings ?? {}) : state;
  const note = words(take ? "copy.settings_taken" : "copy.settings_kept");
  return tell(changeSheet(next, { settings: undefined }), note);
}
