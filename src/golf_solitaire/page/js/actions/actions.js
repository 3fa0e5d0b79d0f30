/** Every action that can be dispatched, by name. Each takes the state, and returns the next. */

import { answerSettings, exportFile, importFile } from "./backup.js";
import { offerDaily, openDaily } from "./daily.js";
import { freePlay, newDeal, returnTo } from "./games.js";
import { askProspects, hint } from "./help.js";
import { arrive, enterCode } from "./links.js";
import { makeMove, redo, restart, returnToBookmark, undo } from "./moves.js";
import { deviceChanged, dismissWarning, install } from "./outside.js";
import { replay, resetRecord, resume, reviewPlay } from "./record.js";
import { answered, progressed, waited } from "./requests.js";
import { newRound, nextHole, playRound } from "./rounds.js";
import { copyDailyResult, copyRoundResult, share, shareRound } from "./share.js";
import * as sheets from "./sheets.js";
import * as viewer from "./viewer.js";

/** @import {Action, State} from "../state/state.js" */

/** These mean something only for the table that the player saw, and lapse if that has moved on. */
export const TABLE_ACTIONS = {
  makeMove,
  undo,
  redo,
  restart,
  returnToBookmark,
  hint,
  askProspects,
  nextHole,
  openReview: viewer.openReview,
  showSolution: viewer.showSolution,
  /** @type {(state: State, offer: Action) => State} */
  takeOffer: (state, offer) => offer(state),
};

export const ACTIONS = {
  ...viewer,
  ...sheets,
  ...TABLE_ACTIONS,
  ...{ arrive, enterCode, newDeal, freePlay, returnTo, openDaily, offerDaily, newRound, playRound },
  ...{ resume, replay, reviewPlay, resetRecord, exportFile, importFile, answerSettings },
  ...{ share, shareRound, copyDailyResult, copyRoundResult },
  ...{ answered, waited, progressed, deviceChanged, install, dismissWarning },
};
