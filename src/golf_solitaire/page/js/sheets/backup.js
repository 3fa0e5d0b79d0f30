/** Copies of the record, and moving it: by a file or by a link. */

import { gamesPlayed } from "../record/record.js";
import { button, byId, h } from "../views/dom.js";
import { count } from "../words/phrases.js";
import { row } from "./parts.js";
import { differences } from "./settings.js";

/**
 * @import {Sheet, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/**
 * @param {string} title
 * @param {HTMLElement} detail
 * @param {[no: string, yes: string]} names
 * @param {(take: boolean) => void} answer
 */
const question = (title, detail, [no, yes], answer) =>
  h(
    "section.question",
    { "aria-labelledby": "question" },
    h("h3", { id: "question" }, title),
    detail,
    h(
      "div.actions",
      {},
      button(no, () => answer(false)),
      button(yes, () => answer(true), "primary"),
    ),
  );

/**
 * @param {State} state
 * @param {Sheet} sheet
 * @param {Act} act
 */
function openQuestion(state, { incoming, settings }, act) {
  if (incoming) {
    const games = count(gamesPlayed([incoming.plays]), "game");
    const detail = h(
      "p",
      {},
      `The link has ${games}. Adding can’t be undone, so add only your own.`,
    );
    return question("Add this record to yours?", detail, ["Not now", "Add it"], act.answerRecord);
  }
  if (!settings) return null;
  const lines = differences(state.settings, settings).map((line) => h("li", {}, line));
  const detail = h("ul", {}, ...lines);
  return question("Use its settings too?", detail, ["Keep mine", "Use these"], act.answerSettings);
}

/** @param {State} state */
function safety({ device: { safe, iphone }, told: { copied }, record }) {
  const where = safe
    ? "Your record is kept on this device, until you clear the game’s data."
    : iphone
      ? "Your record is kept only in this browser, which erases it after about a week away."
      : "Your record is kept only in this browser, which may erase it.";
  const since = gamesPlayed(record) - copied;
  if (!copied) return where;
  return `${where} Your last copy ${since > 0 ? `lacks ${count(since, "game")}` : "has every game"}.`;
}

/** @type {SheetView} */
export function backup(state, sheet, act) {
  /** @param {{target: HTMLInputElement}} event */
  function change({ target }) {
    const file = target.files?.[0];
    if (file) act.importRecord(file);
    target.value = "";
  }
  const accept = ".json,.txt,application/json,text/plain";
  const asked = openQuestion(state, sheet, act);
  return [
    "Export and import",
    asked,
    ...(sheet.incoming
      ? []
      : [
          h("p", {}, safety(state)),
          h(
            "div.group",
            {},
            row("share", "Export", "Saves a copy of everything", act.exportFile),
            row("install", "Import", "Adds a copy to what is here", () => byId("picker").click()),
          ),
          h("h3", {}, "Move to another device"),
          h(
            "div.group",
            {},
            row("link", "Send as a link", "Send it to yourself, and open it there", act.sendRecord),
            row("paste", "Paste a link", "Takes a link that you have copied", act.pasteLink),
          ),
        ]),
    h("input", { type: "file", id: "picker", accept, hidden: true, change }),
  ];
}

/**
 * For where the page may not read the clipboard.
 * @type {SheetView}
 */
export function paste(_, __, act) {
  /** @param {{target: HTMLTextAreaElement}} event */
  function input({ target }) {
    act.enterLink(target.value);
    target.value = "";
  }
  return [
    "Paste a link",
    h("p", {}, "Paste the link in this box. On a phone, tap the box and choose Paste."),
    h("textarea", { rows: 3, "aria-label": "Link", input }),
  ];
}
