/** Joins the loop to the browser. */

import { currentEntry, followAddress } from "./device/address.js";
import { download, share } from "./device/handover.js";
import { moment, watchClock } from "./device/moment.js";
import { askToPersist, install, placeOnIphone, prepareForOffline } from "./device/offline.js";
import { hush, sound, vibrate } from "./device/sound.js";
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
import { changes, keepingFocus, timing } from "./views/dom.js";
import { drawAnnouncement, drawScreen } from "./views/screen.js";

/** @import {State} from "./state/state.js" */

const REST_MS = 300;

const store = new Store(() => localStorage);
const queue = new Queue(call, () => document.hidden);
const isNewCue = changes();
const { publicUrl } = document.documentElement.dataset;

/** @type {typeof import("./sheets/sheets.js") | undefined} Play can begin before they arrive. */
let sheets;

/** @param {number} ms */
const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** So that a move shows first. @param {() => void} task */
function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}

const { act, refresh, current } = startLoop({
  saves: new Saves(store),
  providers: {
    ...analysisBy(queue),
    wait: (_, ms) => wait(ms),
    beats: (_, beats) => wait(beats * timing("--pace")),
    share: (_, words, url) => share(words, url),
    export: async (_, contents, name) => download(await writeExport(store, contents), name),
    import: (_, file) => readExport(store, file),
    install,
  },
  device: {
    home: publicUrl || location.origin + location.pathname,
    isLocal: !publicUrl && /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname),
    hidden: document.hidden,
    iphone: placeOnIphone(),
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
  const { cue, settings } = state;
  if (!settings.sound) hush();
  if (!isNewCue(cue) || !cue) return afterPaint(() => queue.work());
  // The moving card has the processor to itself, and so has the next in a quick chain.
  queue.rest(REST_MS);
  if (!settings.sound) return;
  afterPaint(() => {
    sound(cue);
    if (settings.vibration) vibrate(cue);
  });
}

act.arrive(location.search, currentEntry().game);
connectControls(act, current);
// This also keeps the time to the next daily deal up to date.
watchClock(act.offerDaily);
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
// When the window turns, WebKit leaves a review laid out the old way until it is laid out afresh.
matchMedia("(orientation: landscape)").addEventListener("change", () => {
  const { body } = document;
  if (!body.classList.contains("coaching")) return;
  body.classList.remove("coaching");
  body.getBoundingClientRect();
  body.classList.add("coaching");
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => {
  act.deviceChanged({ hidden: document.hidden });
  act.offerDaily();
  queue.work();
});
