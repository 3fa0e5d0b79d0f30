/** How to install the game on an iPhone, where no browser makes the offer or shares its storage. */

import { gamesPlayed } from "../record/record.js";
import { button, h } from "../views/dom.js";

const SHARE_BUTTON = {
  safari: "Tap Safari’s Share button, a square with an arrow. It may be under “…”.",
  browser: "Tap your browser’s Share button, beside the address or in its menu.",
};

/** @type {import("./parts.js").SheetView} */
export function homeScreen({ device, record, stamps }, { copied }, act) {
  const hasRecord = gamesPlayed(record) + stamps.length > 0;
  const copy = button(
    copied ? "Copy it again" : "Copy my record",
    act.copyRecord,
    copied ? "plain" : "primary",
  );
  const steps = [
    hasRecord &&
      h("li", {}, "The app starts empty, so take your record along.", h("div.actions", {}, copy)),
    h("li", {}, SHARE_BUTTON[device.iphone === "safari" ? "safari" : "browser"]),
    h("li", {}, "Choose “Add to Home Screen”. You may have to scroll."),
    hasRecord && h("li", {}, "Open Golf from the Home Screen, and tap “Paste my record”."),
  ];
  return [
    "Add to Home Screen",
    h(
      "div.prose",
      {},
      h(
        "p",
        {},
        "This browser erases a site’s data after about a week away. The Home Screen app keeps it.",
      ),
      h("ol.steps", {}, ...steps),
    ),
    hasRecord && h("div.actions", {}, button("Just save a copy", act.exportFile)),
  ];
}
