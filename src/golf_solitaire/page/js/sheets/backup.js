/** Export to a file, and import from one. */

import { button, byId, h } from "../views/dom.js";
import { row } from "./parts.js";
import { differences } from "./settings.js";

/** @type {import("./parts.js").SheetView} */
export function backup(state, sheet, act) {
  /** @param {{target: HTMLInputElement}} event */
  function change({ target }) {
    const file = target.files?.[0];
    if (file) act.importFile(file);
    target.value = "";
  }
  const question =
    sheet.settings &&
    h(
      "section.question",
      { "aria-labelledby": "question" },
      h("h3", { id: "question" }, "Use the file’s settings too?"),
      h("ul", {}, ...differences(state.settings, sheet.settings).map((line) => h("li", {}, line))),
      h(
        "div.actions",
        {},
        button("Keep mine", () => act.answerSettings(false)),
        button("Use these", () => act.answerSettings(true), "primary"),
      ),
    );
  return [
    "Export and import",
    question,
    h(
      "p",
      {},
      "Your games, record and settings live only in this browser, which may clear them after a time away. A file keeps them safe, or moves them to another device.",
    ),
    h(
      "div.group",
      {},
      row("share", "Export", "Saves everything as one file", act.exportFile),
      row("install", "Import", "Adds a file’s games to what is here", () => byId("picker").click()),
    ),
    h("input", {
      type: "file",
      id: "picker",
      accept: ".json,application/json",
      hidden: true,
      change,
    }),
  ];
}
