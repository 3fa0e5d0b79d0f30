/** The one dialog, which holds the menu and everything behind it. */

import { words } from "../language/catalogue.js";
import { sheetNote } from "../state/display.js";
import { byId, changes, fill, h, patch, setText } from "../views/dom.js";
import { backup, paste } from "./backup.js";
import { calendar } from "./calendar.js";
import { course } from "./course.js";
import { deals } from "./deals.js";
import { help } from "./help.js";
import { homeScreen } from "./home-screen.js";
import { menu } from "./menu.js";
import { method } from "./method.js";
import { puzzles } from "./puzzles.js";
import { record, reset } from "./record.js";
import { rivals } from "./rivals.js";
import { newRound, scorecard } from "./rounds.js";
import { settings } from "./settings.js";
import { tour } from "./tour.js";

export { drawViewer } from "../viewer/viewer.js";
export { courseOnTable, drawCourse } from "./course-table.js";

/**
 * @import {Sheet, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/** @type {SheetView} */
function share(_, { copy = { text: "", advice: "" } }) {
  const rows = copy.text.split("\n").length + 1;
  const field = h(
    "textarea",
    { readonly: true, rows, "aria-label": words("sheet.text"), dir: "auto" },
    copy.text,
  );
  return [words("control.share"), h("p", {}, copy.advice), field];
}

/** @type {SheetView} */
const opening = () => [words("sheet.wait"), h("p.empty", {}, words("sheet.opening"))];

/** @type {Record<Sheet["name"], SheetView>} */
const VIEWS = {
  menu,
  help,
  settings,
  deals,
  calendar,
  scorecard,
  newRound,
  rivals,
  record,
  reset,
  backup,
  share,
  puzzles,
  homeScreen,
  paste,
  tour,
  course,
  method,
};

/** These would show or copy too little, in the moment before a long record has all been read. */
const NEED_THE_RECORD = ["reset", "calendar", "backup", "homeScreen", "puzzles", "tour", "course"];

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const [isNewSheet, isNewNote] = [changes(), changes()];
let pressedBackdrop = false;

/**
 * The sheets' styles come late, as their scripts do. Those for forced colours must stay last.
 * @param {string} name
 */
const loadStyle = (name) =>
  new Promise((load, error) => {
    const href = new URL(`../../css/sheets/${name}.css`, import.meta.url);
    const link = h("link", { rel: "stylesheet", href, load, error });
    document.querySelector("[href$='forced-colours.css']")?.before(link);
  });

await Promise.all(["dialog", "scores", "tour"].map(loadStyle));

/**
 * @param {State} state
 * @param {Act} act
 */
export function drawSheet(state, act) {
  const { sheet } = state;
  const body = byId("sheet-body");
  const isNew = isNewSheet(sheet && `${sheet.name} ${sheet.round} ${sheet.course}`);
  if (isNew) fill(body);
  if (!sheet) {
    if (isNew) byId("table").append(byId("status"));
    if (dialog.open) dialog.close();
    return;
  }
  const needsAll = sheet.name === "record" ? !state.older : NEED_THE_RECORD.includes(sheet.name);
  const isEarly = needsAll && !state.whole;
  const [title, ...content] = (isEarly ? opening : VIEWS[sheet.name])(state, sheet, act);
  setText(byId("sheet-title"), title);
  setText(byId("sheet-note"), sheetNote(state));
  byId("sheet-back").setAttribute("aria-label", words(sheet.opener ? "sheet.back" : "sheet.menu"));
  patch(body, ...content);
  // A note takes room from the body, which might leave the field that it is about out of view.
  if (isNewNote(sheet.note) && sheet.note)
    body.querySelector("form:focus-within")?.scrollIntoView({ block: "nearest" });
  if (!isNew) return;
  byId("sheet-back").hidden = sheet.name === "menu";
  if (!dialog.open) open(act);
  body.scrollTop = 0;
  body.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  const field = body.querySelector("textarea");
  (field ?? body).focus();
  field?.select();
}

/** @param {Act} act */
function open(act) {
  // A modal dialog silences everything outside it.
  dialog.append(byId("status"));
  dialog.showModal();
  // A file picker's cancel rises to here too.
  dialog.oncancel = ({ target }) => {
    if (target === dialog) act.closeSheet();
  };
  dialog.onclose = () => {
    if (!dialog.open) act.closeSheet();
  };
  // A click that lands on the dialog itself is on its backdrop, unless it ends a drag from inside.
  dialog.onpointerdown = ({ target }) => {
    pressedBackdrop = target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog && pressedBackdrop) act.closeSheet();
  };
}
