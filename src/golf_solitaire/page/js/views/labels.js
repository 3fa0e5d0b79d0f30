/** The words of index.html. It has none of its own, so no other language shows first. */

import { words } from "../language/catalogue.js";
import { setText } from "./dom.js";

/**
 * `data-words` has the key of an element's text, and `data-name` that of its name.
 * @param {string} tag The language's.
 */
export function drawLabels(tag) {
  Object.assign(document.documentElement, { lang: tag, dir: words("language.direction") });
  document.title = words("app.title");
  for (const element of document.querySelectorAll("[data-words]")) {
    setText(element, words(element.getAttribute("data-words") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-name]")) {
    const name = words(element.getAttribute("data-name") ?? "");
    element.setAttribute("aria-label", name);
    if (element.matches("button")) element.setAttribute("title", name);
  }
}
