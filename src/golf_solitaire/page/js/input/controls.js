/** Connects the buttons, keys and piles to their actions. */

import { ignoreSecondHalves } from "./double-tap.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";

/**
 * @param {Act} act
 * @param {() => import("../state/state.js").State} current
 */
export function connectControls(act, current) {
  /** @type {Record<string, () => void>} */
  const commands = {
    undo: act.undo,
    redo: act.redo,
    hint: act.hint,
    deal: () => (current().viewing?.puzzle ? act.nextPuzzle() : act.newDeal()),
    share: act.share,
    daily: act.playToday,
    mute: () => act.changeSettings({ sound: !current().settings.sound }),
    menu: () => act.openSheet("menu"),
    choose: act.openDetails,
    help: () => act.openSheet("help"),
    up: act.backFromSheet,
    close: act.closeSheet,
    leave: act.leaveViewer,
    return: act.endPractice,
  };
  /** @param {string} command */
  function run(command) {
    if (current().arriving) return;
    if (commands[command]) commands[command]();
    else act.makeMove(command);
  }
  for (const button of document.querySelectorAll("[data-command]")) {
    button.addEventListener("click", () => run(button.getAttribute("data-command") ?? ""));
  }
  // A clicked button takes no focus, or Space would press it again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("header button, main button")) {
      event.preventDefault();
    }
  });
  ignoreSecondHalves();
  listenToKeys(() => current().settings.shortcuts, run);
  listenToPointer(act.makeMove);
}
