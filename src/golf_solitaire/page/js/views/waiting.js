/** What stands in for a sheet or the viewer's panel until the menu has loaded, or if it never does. */

import { words } from "../language/catalogue.js";
import { byId, h, iconButton, patch } from "./dom.js";

/**
 * @param {import("../state/state.js").State} state
 * @param {Act} act
 */
export function drawWaiting({ sheet, viewing, warning }, act) {
  const hasFailed = warning?.[0] === "loading.menu";
  const text = words(hasFailed ? "loading.menu" : "sheet.wait");
  const close = iconButton("close", words("control.close"), act.back);
  patch(byId("viewer"), (sheet || viewing) && h("div.panel.pending", {}, h("p", {}, text), close));
}
