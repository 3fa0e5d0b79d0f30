/** A change of the language on show. */

import { words } from "../language/catalogue.js";
import { withoutFailures } from "./requests.js";
import { announce, tell } from "./say.js";
import { changeSheet } from "./sheets.js";
import { withTip } from "./tips.js";

/** @import {State} from "../state/state.js" */

const FAILED = "language.failed";

/**
 * Whatever was said in the last language goes, and a tip is said again in the new one.
 * @param {State} state
 * @param {string} language The tag of the one whose words are now in the catalogue.
 * @param {string} wanted Another, if that one couldn't be fetched.
 * @returns {State}
 */
export function languageShown(state, language, wanted) {
  const other = state.warning?.[0] === FAILED ? null : state.warning;
  const warning = other ?? (language === wanted ? null : [FAILED]);
  const shown = { ...state, language, wantedLanguage: wanted, warning };
  // An open sheet covers the warning.
  const isRefused = state.sheet && language !== wanted;
  const finish = (/** @type {State} */ next) => (isRefused ? tell(next, words(FAILED)) : next);
  if (state.arriving || language === state.language) return finish(shown);
  const cleared = {
    ...changeSheet(shown, {}),
    ...{ notice: null, hint: null, tip: null, standing: null },
    answers: withoutFailures(state.answers),
    requests: state.requests.map((one) => ({ ...one, waiting: one.waiting && "…" })),
  };
  return finish(announce(state.tip ? withTip(cleared) : cleared, words("language.name")));
}
