/** How to install the game on an iPhone, where Safari makes no offer and shares no storage. */

import { button, h } from "../views/dom.js";

/** @param {string[]} steps */
const list = (...steps) => h("ol", {}, ...steps.map((step) => h("li", {}, step)));

/** @type {import("./parts.js").SheetView} */
export const homeScreen = ({ device }, _, act) => [
  device.iphone === "app" ? "Bring your record" : "Add to Home Screen",
  h(
    "div.prose",
    {},
    device.iphone !== "app" &&
      list(
        "Tap Safari’s own Share button, a square with an arrow. It may be under “…”.",
        "Scroll down, and choose “Add to Home Screen”.",
      ),
    device.iphone !== "app" && h("h3", {}, "Bring your record"),
    h("p", {}, "The app keeps its own storage, so it starts empty. To move your games and streak:"),
    list(
      "In Safari, choose Menu, then “Export and import”, then Export.",
      "In the app, choose Import in the same place, and pick that file from Downloads.",
    ),
  ),
  h(
    "div.actions",
    {},
    button("Export and import", () => act.openSheet("backup"), "primary"),
  ),
];
