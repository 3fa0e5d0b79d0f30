/** Every action that can be dispatched, by name. Each takes the state, and returns the next. */

import { answerSettings, exportFile, importFile } from "./backup.js";
import { declineDaily, offerDaily, openDaily, playToday } from "./daily.js";
import { freePlay, newDeal, returnTo } from "./games.js";
import { askProspects, hint } from "./help.js";
import { arrive, enterCode } from "./links.js";
import { makeMove, redo, restart, returnToBookmark, undo } from "./moves.js";
import { deviceChanged, dismissWarning, install, warnOfNoMenu } from "./outside.js";
import { nextPuzzle, retry, showAnswer, startPuzzles, tryAgain } from "./puzzles.js";
import { replay, resetRecord, resume, reviewPlay } from "./record.js";
import { answered, progressed, waited } from "./requests.js";
import { nextMistake, openReview, showChain } from "./review.js";
import { newRound, nextHole, playRound } from "./rounds.js";
import { challenge, share, shareRound, shareRoundResult } from "./share.js";
import * as sheets from "./sheets.js";
import { goToMove, step } from "./stepping.js";
import { endPractice, leaveViewer, tryFromHere } from "./viewer.js";
import { playOrPause, showSolution, watchCaddie, watchFriend } from "./watching.js";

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
  openReview,
  showSolution,
  watchCaddie,
  watchFriend,
  /** @type {(state: State, offer: Action) => State} */
  takeOffer: (state, offer) => offer(state),
};

export const ACTIONS = {
  ...{ endPractice, leaveViewer, tryFromHere, goToMove, step, playOrPause, nextMistake, showChain },
  ...{ tryAgain, startPuzzles, nextPuzzle, retry, showAnswer },
  ...sheets,
  ...TABLE_ACTIONS,
  ...{ arrive, enterCode, newDeal, freePlay, returnTo, newRound, playRound },
  ...{ openDaily, offerDaily, playToday, declineDaily },
  ...{ resume, replay, reviewPlay, resetRecord, exportFile, importFile, answerSettings },
  ...{ share, shareRound, shareRoundResult, challenge },
  ...{ answered, waited, progressed, deviceChanged, install, dismissWarning, warnOfNoMenu },
};
