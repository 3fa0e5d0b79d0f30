/** Wires the parts together. */

import { firstGame } from "./arrival.js";
import { follow } from "./engine/analysis.js";
import { connectControls } from "./input/controls.js";
import { prepareForOffline } from "./offline.js";
import { Dealer } from "./play/dealer.js";
import { introduce } from "./play/games.js";
import { watchOdds } from "./play/odds.js";
import { Session } from "./play/session.js";
import { watchDate } from "./play/today.js";
import { Saves } from "./storage/saves.js";
import { Store } from "./storage/store.js";
import { watchBoard } from "./views/board.js";
import { watchEnding } from "./views/ending.js";
import { notify, warn } from "./views/notice.js";
import { watchViewer } from "./views/viewer.js";

/** @typedef {{session: Session, saves: Saves, dealer: Dealer}} App */

async function start() {
  const store = new Store(() => localStorage);
  store.onTrouble = warn;
  const saves = new Saves(store);
  saves.dropReserve();
  const dealer = new Dealer(saves, notify);
  const before = dealer.last();
  const { game, settle } = await firstGame(dealer);
  const session = new Session(saves, game);
  const app = { session, saves, dealer };

  watchBoard(session);
  watchEnding(app);
  watchViewer(session);
  watchOdds(session);
  connectControls(app);
  introduce(session, before);
  watchDate(app);
  prepareForOffline(session);
  session.watch(() => follow(session.playing));

  addEventListener("storage", ({ key, newValue }) => {
    store.writtenElsewhere(key ?? "", newValue);
    if (!key?.includes(":result:")) session.catchUp();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && session.catchUp());
  await settle(app);
}

start();
