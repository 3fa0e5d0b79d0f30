/** Joins the loop to the browser. */

import { currentEntry, followAddress } from "./device/address.js";
import { copy, paste, saveFile, share } from "./device/handover.js";
import { followLanguage, LANGUAGES } from "./device/language.js";
import { moment, watchClock } from "./device/moment.js";
import { install, isStorageSafe, placeOnIphone, watchForInstall } from "./device/offline.js";
import { hush, sound, vibrate } from "./device/sound.js";
import { analysisBy } from "./engine/analysis.js";
import { call } from "./engine/connection.js";
import { Queue } from "./engine/queue.js";
import { follow } from "./engine/turns.js";
import { GolfError } from "./game/errors.js";
import { isFinished } from "./game/game.js";
import { connectControls } from "./input/controls.js";
import { words } from "./language/catalogue.js";
import { startLoop } from "./loop.js";
import { playing, RECORD_LINK } from "./state/state.js";
import { Database } from "./storage/database.js";
import { fingerprint, Local } from "./storage/local.js";
import { Saves } from "./storage/saves.js";
import { changes, keepingFocus, timing } from "./views/dom.js";
import { drawAnnouncement, drawScreen } from "./views/screen.js";
import { drawWaiting } from "./views/waiting.js";

/** @import {Contents, State} from "./state/state.js" */

const REST_MS = 300;
/** If storage takes longer to open, play begins without it. */
const PATIENCE_MS = 3000;

const local = new Local(
  () => localStorage,
  () => sessionStorage,
);
const saves = new Saves(new Database(), local);
const queue = new Queue(call, () => document.hidden);
const isNewCue = changes();
const { publicUrl } = document.documentElement.dataset;

/** @type {typeof import("./sheets/sheets.js") | undefined} Play can begin before they arrive. */
let sheets;
let askedToPersist = false;

/** @param {number} ms */
const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** So that a move shows first. @param {() => void} task */
function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}

const transfer = () =>
  Promise.all([import("./transfer/transfer.js"), language.withMenu()]).then(
    ([loaded]) => loaded,
    () => Promise.reject(new GolfError(words("loading.part"))),
  );

/** @param {Contents} contents */
async function packed(contents) {
  const { pack, writeExport } = await transfer();
  return pack(await writeExport(contents));
}

const { act, learn, current } = startLoop({
  saves,
  providers: {
    ...analysisBy(queue),
    wait: (_, ms) => wait(ms),
    beats: (_, beats) => wait(beats * timing("--pace")),
    share: (_, message, url) => share(message, url),
    copyText: (_, text) => copy(text),
    paste,
    export: async (_, contents, name) =>
      saveFile(await (await transfer()).writeExport(contents), name),
    pack: (_, contents) => packed(contents),
    copy: (_, contents, start) => copy(packed(contents).then((end) => start + end)),
    import: async (_, source) => (await transfer()).readExport(source),
    saved: () => saves.saved(),
    install,
  },
  device: {
    home: publicUrl || location.origin + location.pathname,
    isLocal: !publicUrl && /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname),
    hidden: document.hidden,
    iphone: placeOnIphone(),
    languages: LANGUAGES,
  },
  moment,
  draw,
});
const showAddress = followAddress(act.back);
const language = followLanguage(() => current().settings.language, act.languageShown);

/** @param {State} state */
function draw(state) {
  if (!state.language) return;
  language.refresh();
  keepingFocus(() => {
    sheets?.drawSheet(state, act);
    const course = sheets?.courseOnTable(state, act);
    drawScreen(state, act, course);
    (sheets?.drawViewer ?? drawWaiting)(state, act, course?.panel);
    sheets?.drawCourse(state, act);
  });
  drawAnnouncement(state);
  if (state.arriving) return;
  showAddress(state);
  if (isFinished(state.game) && !askedToPersist) {
    askedToPersist = true;
    isStorageSafe("persist").then((safe) => act.deviceChanged({ safe }));
  }
  follow(queue, playing(state), state.settings.grading || Boolean(state.game.course));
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

/** Merges whatever an earlier release has stored since the last look. */
async function takeEarlier() {
  const [stored, migrated] = [local.earlier(), new Set(current().migrated)];
  if ([...stored].every(([key, text]) => migrated.has(fingerprint(key, text)))) return;
  await import("./transfer/transfer.js").then(
    ({ migrate }) => act.takeEarlier(migrate(stored, [...migrated])),
    () => act.warn(["loading.earlier"]),
  );
}

/** @param {string} hash Of the address. */
function offerRecordIn(hash) {
  if (hash.startsWith(RECORD_LINK)) act.offerRecord(hash.slice(RECORD_LINK.length));
}

const opened = new Promise((ready) => saves.open(current(), act.catchUp, () => ready(true)));
const taken = opened.then(takeEarlier);
Promise.race([opened, wait(PATIENCE_MS)]).then(async (isOpen) => {
  const { search, hash } = location;
  if (isOpen) await taken;
  else saves.giveUpWaiting();
  await language.start();
  act.arrive(search, currentEntry().game);
  offerRecordIn(hash);
  Promise.all([
    import("./sheets/sheets.js"),
    import("./tour/tour.js"),
    fetch(new URL("../tour/courses.json", import.meta.url)).then((file) => file.json()),
    language.withMenu(),
  ]).then(
    ([loaded, { TOUR_ACTIONS }, { courses }]) => {
      learn(TOUR_ACTIONS);
      sheets = loaded;
      act.takeCourses(courses);
      // Now, so that a copy is made within the tap that asks for it.
      transfer().catch(() => {});
    },
    () => act.warn(["loading.menu"]),
  );
});
isStorageSafe("persisted").then((safe) => act.deviceChanged({ safe }));
connectControls(act, current);
// This also keeps the time to the next daily deal up to date.
watchClock(act.offerDaily);
watchForInstall(() => act.deviceChanged({ installable: true }));

addEventListener("hashchange", ({ newURL }) => offerRecordIn(new URL(newURL).hash));
// When the window turns, WebKit leaves a review laid out the old way until it is laid out afresh.
matchMedia("(orientation: landscape)").addEventListener("change", () => {
  const { body } = document;
  if (!body.classList.contains("coaching")) return;
  body.classList.remove("coaching");
  body.getBoundingClientRect();
  body.classList.add("coaching");
});
addEventListener("pagehide", () => saves.leave());
document.addEventListener("visibilitychange", () => {
  act.deviceChanged({ hidden: document.hidden });
  if (document.hidden) return;
  saves.refresh();
  taken.then(takeEarlier);
  act.offerDaily(true);
  queue.work();
});
