/** Copies of the record, and moving it: by a file or by a link. */

import { together, words } from "../language/catalogue.js";
import { gamesPlayed } from "../record/record.js";
import { button, byId, h } from "../views/dom.js";
import { describedRow } from "./parts.js";
import { differences } from "./settings.js";

/**
 * @import {Sheet, State} from "../state/state.js"
 * @import {SheetView} from "./parts.js"
 */

/**
 * @param {string} key The title's.
 * @param {HTMLElement} detail
 * @param {[no: string, yes: string]} keys Those of the buttons.
 * @param {(take: boolean) => void} answer
 */
const question = (key, detail, [no, yes], answer) =>
  h(
    "section.question",
    { "aria-labelledby": "question" },
    h("h3", { id: "question" }, words(key)),
    detail,
    h(
      "div.actions",
      {},
      button(words(no), () => answer(false)),
      button(words(yes), () => answer(true), "primary"),
    ),
  );

/**
 * @param {State} state
 * @param {Sheet} sheet
 * @param {Act} act
 */
function openQuestion(state, { incoming, settings }, act) {
  if (incoming) {
    const detail = h("p", {}, words("backup.add.line", { count: gamesPlayed([incoming.plays]) }));
    return question("backup.add", detail, ["control.not_now", "backup.add.yes"], act.answerRecord);
  }
  if (!settings) return null;
  const lines = differences(state, settings).map((line) => h("li", {}, line));
  const detail = h("ul", {}, ...lines);
  return question(
    "backup.settings",
    detail,
    ["backup.settings.no", "backup.settings.yes"],
    act.answerSettings,
  );
}

/** @param {State} state */
function safety({ device: { safe, iphone }, told: { copied }, record }) {
  const where = words(safe ? "backup.safe" : iphone ? "backup.iphone" : "backup.unsafe");
  const count = gamesPlayed(record) - copied;
  return together(
    where,
    copied && words(count > 0 ? "backup.behind" : "backup.current", { count }),
  );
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
    words("backup.title"),
    asked,
    ...(sheet.incoming
      ? []
      : [
          h("p", {}, safety(state)),
          h(
            "div.group",
            {},
            describedRow("share", "backup.export", act.exportFile),
            describedRow("install", "backup.import", () => byId("picker").click()),
          ),
          h("h3", {}, words("backup.move")),
          h(
            "div.group",
            {},
            describedRow("link", "backup.send", act.sendRecord),
            describedRow("paste", "backup.paste", act.pasteLink),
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
    words("backup.paste"),
    h("p", {}, words("backup.paste.how")),
    h("textarea", { rows: 3, "aria-label": words("backup.paste.field"), input }),
  ];
}
