/** Joins the loop to the browser. */

import { currentEntry, followAddress } from "./device/address.js";
import { copy, download } from "./device/handover.js";
import { moment, watchDate } from "./device/moment.js";
import { askToPersist, install, prepareForOffline } from "./device/offline.js";
import { analysisBy, follow } from "./engine/analysis.js";
import { call } from "./engine/connection.js";
import { Queue } from "./engine/queue.js";
import { isFinished } from "./game/game.js";
import { connectControls } from "./input/controls.js";
import { startLoop } from "./loop.js";
import { playing } from "./state/state.js";
import { readExport, writeExport } from "./storage/backup.js";
import { Saves } from "./storage/saves.js";
import { Store } from "./storage/store.js";
import { keepingFocus, timing } from "./views/dom.js";
import { drawAnnouncement, drawScreen } from "./views/screen.js";

/** @import {State} from "./state/state.js" */

const store = new Store(() => localStorage);
const queue = new Queue(call, () => document.hidden);
const { publicUrl } = document.documentElement.dataset;

/** @type {typeof import("./sheets/sheets.js") | undefined} Play can begin before they arrive. */
let sheets;

/** @param {number} ms */
const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));

const { act, refresh, current } = startLoop({
  saves: new Saves(store),
  providers: {
    ...analysisBy(queue),
    wait: (_, ms) => wait(ms),
    beats: (_, beats) => wait(beats * timing("--pace")),
    copy: (_, text) => copy(text),
    export: async (_, contents, name) => download(await writeExport(store, contents), name),
    import: (_, file) => readExport(store, file),
    install,
  },
  device: {
    home: publicUrl || location.origin + location.pathname,
    isLocal: !publicUrl && /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname),
    hidden: document.hidden,
  },
  moment,
  draw,
});
const showAddress = followAddress(act.back);

/** @param {State} state */
function draw(state) {
  keepingFocus(() => {
    sheets?.drawSheet(state, act);
    drawScreen(state, act);
  });
  drawAnnouncement(state);
  if (state.arriving) return;
  showAddress(state);
  if (isFinished(state.game)) askToPersist();
  follow(queue, playing(state));
  // After the next paint, so that the move shows first.
  requestAnimationFrame(() => setTimeout(() => queue.work()));
}

act.arrive(location.search, currentEntry().game);
connectControls(act, current);
watchDate(act.offerDaily);
prepareForOffline(() => act.deviceChanged({ installable: true }));
import("./sheets/sheets.js").then((loaded) => {
  sheets = loaded;
  if (current().sheet) draw(current());
}, act.warnOfNoMenu);

let refreshing = 0;
addEventListener("storage", () => {
  // One save in another tab sends an event for each key.
  clearTimeout(refreshing);
  refreshing = setTimeout(refresh);
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => {
  act.deviceChanged({ hidden: document.hidden });
  queue.work();
});
