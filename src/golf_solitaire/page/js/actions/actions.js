/** Every action that can be dispatched, by name. Each takes the state, and returns the next. */

import { showMatch } from "./challenge.js";
import { copyRecord, exportFile, sendRecord } from "./copies.js";
import { declineDaily, offerDaily, openDaily, playToday } from "./daily.js";
import { freePlay, newDeal, returnTo } from "./games.js";
import { askProspects, hint } from "./help.js";
import { answerRecord, answerSettings, importRecord, offerRecord } from "./importing.js";
import { languageShown } from "./language.js";
import { arrive, enterCode, enterLink, pasteLink } from "./links.js";
import { makeMove, redo, restart, returnToBookmark, undo } from "./moves.js";
import { catchUp, deviceChanged, install, takeEarlier, warn } from "./outside.js";
import { nextPuzzle, retry, showAnswer, startPuzzles, tryAgain } from "./puzzles.js";
import { replay, resetRecord, resume, reviewPlay } from "./record.js";
import { answered, progressed, waited } from "./requests.js";
import { openReview, showAllTurns, showChain, showTurn } from "./review.js";
import { newRound, nextHole, playRound } from "./rounds.js";
import { challenge, reply, share, shareRound, shareRoundResult } from "./share.js";
import * as sheets from "./sheets.js";
import { step } from "./stepping.js";
import { endPractice, leaveViewer, tryFromHere } from "./viewer.js";
import { playOrPause, watchFriend, watchRival } from "./watching.js";

/** @import {Action, State} from "../state/state.js" */

/** @type {(state: State, offer: Action) => State} */
const takeOffer = (state, offer) => offer(state);

export const ACTIONS = {
  ...{ makeMove, undo, redo, restart, returnToBookmark, hint, askProspects, takeOffer },
  ...{ openReview, showTurn, showAllTurns, showChain, watchRival, watchFriend, showMatch },
  ...{ endPractice, leaveViewer, tryFromHere, step, playOrPause },
  ...{ tryAgain, startPuzzles, nextPuzzle, retry, showAnswer },
  ...sheets,
  ...{ arrive, enterCode, enterLink, pasteLink, newDeal, freePlay, returnTo },
  ...{ newRound, playRound, nextHole, openDaily, offerDaily, playToday, declineDaily },
  ...{ resume, replay, reviewPlay, resetRecord, exportFile, sendRecord, copyRecord },
  ...{ importRecord, offerRecord, answerRecord, answerSettings },
  ...{ share, shareRound, shareRoundResult, challenge, reply },
  ...{ answered, waited, progressed, catchUp, takeEarlier, deviceChanged, install, warn },
  ...{ languageShown },
};
