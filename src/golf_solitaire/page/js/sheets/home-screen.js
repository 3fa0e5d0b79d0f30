/** How to install the game on an iPhone, where no browser makes the offer or shares its storage. */

import { words } from "../language/catalogue.js";
import { gamesPlayed } from "../record/record.js";
import { button, h } from "../views/dom.js";

/** @type {import("./parts.js").SheetView} */
export function homeScreen({ device, record, stamps }, { copied }, act) {
  const hasRecord = gamesPlayed(record) + stamps.length > 0;
  const copy = button(
    words(copied ? "home.copy.again" : "home.copy"),
    act.copyRecord,
    copied ? "plain" : "primary",
  );
  const steps = [
    hasRecord && h("li", {}, words("home.copy.why"), h("div.actions", {}, copy)),
    h("li", {}, words(device.iphone === "safari" ? "home.safari" : "home.browser")),
    h("li", {}, words("home.add")),
    hasRecord && h("li", {}, words("home.paste")),
  ];
  return [
    words("home.title"),
    h("div.prose", {}, h("p", {}, words("home.why")), h("ol.steps", {}, ...steps)),
    hasRecord && h("div.actions", {}, button(words("home.export"), act.exportFile)),
  ];
}
