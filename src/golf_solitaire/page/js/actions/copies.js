/** Copies of the record that leave this browser: as a file, or as a link. */

import { together, words } from "../language/catalogue.js";
import { gamesPlayed } from "../record/record.js";
import { byTurn, gamesOf } from "../state/games.js";
import { RECORD_LINK } from "../state/state.js";
import { request } from "./requests.js";
import { tell } from "./say.js";
import { send } from "./share.js";
import { changeSheet } from "./sheets.js";

/** @import {Contents, Request, State} from "../state/state.js" */

/** Some 600 plays. Apps and browsers cut longer links short. */
const LONGEST_LINK = 60_000;

/**
 * @param {State} state
 * @param {"export" | "pack" | "copy"} topic
 * @param {string} given For the provider, after the contents.
 * @param {Pick<Request, "onAnswer" | "onFault">} sequel
 */
function requestCopy(state, topic, given, sequel) {
  const { settings, record, tries, stamps, aside, moment } = state;
  const [games, plays] = [byTurn(gamesOf(state)), record.flat()];
  /** @type {Contents} */
  const contents = { settings, games, plays, tries, stamps, aside };
  return request(state, {
    ...{ key: `${topic} ${moment.id}`, topic, given: [contents, given] },
    ...{ scope: "errand", waiting: words("copy.making"), ...sequel },
  });
}

/**
 * The next reminder waits until the record has outgrown this file. A link isn't counted: it may
 * never leave the clipboard.
 * @param {State} state
 * @returns {State}
 */
function noteCopy(state) {
  const games = gamesPlayed(state.record);
  return { ...state, told: { ...state.told, copied: games, reminded: games } };
}

/**
 * @param {State} state
 * @param {string} advice To add once it is saved.
 */
export const exportFile = (state, advice = "") =>
  requestCopy(state, "export", `golf-solitaire-${state.moment.today}`, {
    onAnswer: (later, saved) =>
      saved
        ? tell(
            noteCopy(later),
            together(words("copy.exported", { count: gamesPlayed(state.record) }), advice),
          )
        : later,
  });

/**
 * For another device, where the link is only opened.
 * @param {State} state
 */
export const sendRecord = (state) =>
  requestCopy(state, "pack", "", {
    onAnswer: (later, packed) =>
      packed.length > LONGEST_LINK
        ? exportFile(later, words("copy.too_long"))
        : send(later, "", RECORD_LINK + packed, "record"),
  });

/**
 * For the Home Screen app, which only the clipboard reaches. That takes a record of any size.
 * @param {State} state
 */
export const copyRecord = (state) =>
  requestCopy(state, "copy", state.device.home + RECORD_LINK, {
    onAnswer(later) {
      const { told } = later;
      const tips = [...new Set([...told.tips, "hasApp"])];
      const copied = { ...later, told: { ...told, tips } };
      return tell(changeSheet(copied, { copied: true }), words("copy.copied"));
    },
    onFault: (later) => sendRecord(later),
  });
