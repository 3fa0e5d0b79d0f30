/** Draws the state: the table, and the controls and words around it. */

import { spoken } from "../game/cards.js";
import { movesMade } from "../game/game.js";
import { cardsLeft, chains, DRAW, outcome } from "../game/position.js";
import { canRedo, canUndo, marksShown, noticeShown } from "../state/display.js";
import { need, outcomeOf, showsEnding } from "../state/needs.js";
import { positionShown, shown, tableKey } from "../state/state.js";
import { capital, titleOf } from "../words/phrases.js";
import { withCards } from "./card.js";
import { celebrate } from "./celebration.js";
import { button, byId, changes, fill, h, iconButton, patch, setText } from "./dom.js";
import { ending } from "./ending.js";
import { drawOdds } from "./odds.js";
import { drawMarks, drawTable, shake } from "./table.js";
import { drawViewer } from "./viewer.js";

/** @import {State} from "../state/state.js" */

const [isNewTable, isNewRefusal, isNewWin] = [changes(), changes(), changes()];
const isNewAnnouncement = changes();
let announcements = 0;

/**
 * @param {State} state
 * @param {Act} act
 */
export function drawScreen(state, act) {
  drawNotice(state, act);
  if (state.arriving) return;
  if (isNewTable(tableKey(state))) drawPosition(state);
  drawFrame(state, act);
  drawMarks(marksShown(state));
  drawOdds(state);
  patch(byId("ending"), showsEnding(state) && ending(state, act));
  drawViewer(state, act);
  if (isNewRefusal(state.refusal) && state.refusal) shake(state.refusal.move, state.refusal.card);
  if (isNewWin(state.win)) celebrate();
}

/** @param {State} state */
export function drawAnnouncement({ announcement }) {
  if (!isNewAnnouncement(announcement) || !announcement) return;
  // Some readers skip a text equal to the last, so every other one ends in a no-break space.
  fill(
    byId("status"),
    h("p", {}, spoken(announcement.text) + "\u00a0".repeat(announcements++ % 2)),
  );
}

/**
 * @param {State} state
 * @param {Act} act
 */
function drawNotice(state, act) {
  const { text, offers = {} } = noticeShown(state);
  const buttons = Object.entries(offers).map(([name, offer]) =>
    button(name, () => act.takeOffer(offer)),
  );
  patch(byId("notice"), text && h("p", {}, withCards(text)), ...buttons);
}

/** @param {State} state */
function drawPosition(state) {
  const [line, position] = [shown(state), positionShown(state)];
  drawTable(line.deal.deal, position);
  const chain = chains(movesMade(line)).at(-1) ?? 0;
  setText(byId("cards-left"), cardsLeft(position));
  setText(byId("chain"), chain);
  setText(byId("par"), line.deal.par);
  byId("chain").classList.toggle("long", chain >= 4);
}

/**
 * @param {State} state
 * @param {Act} act
 */
function drawFrame(state, act) {
  const { settings, viewing, practice, game, warning } = state;
  const detour = capital(viewing?.solution?.by ?? viewing?.purpose ?? "practice");
  const level =
    !viewing && outcomeOf(state, need("difficulty", shown(state).deal.deal)).answer?.level;
  const end = outcome(positionShown(state));
  const hasPanel = Boolean(viewing ?? end);
  const { classList } = document.body;
  classList.toggle("left-handed", settings.leftHanded);
  classList.toggle("four-colours", settings.fourColours);
  classList.toggle("mark-playable", settings.markPlayable && !viewing);
  classList.toggle("should-draw", state.hint?.best === DRAW);
  classList.toggle("has-panel", hasPanel);
  classList.toggle("coaching", Boolean(viewing && !viewing.solution));
  classList.toggle("cleared", end === "won");
  setText(byId("deal-code"), shown(state).deal.deal);
  setText(byId("deal-title"), viewing || practice ? detour : titleOf(game));
  setText(byId("difficulty"), level ? ` · ${capital(level)}` : "");
  byId("undo").setAttribute("aria-disabled", String(!canUndo(state)));
  byId("redo").setAttribute("aria-disabled", String(!canRedo(state)));
  byId("unsaved").hidden = state.saving;
  byId("practice").hidden = !practice || hasPanel;
  byId("table").removeAttribute("aria-busy");
  patch(
    byId("warning"),
    warning && h("p", {}, warning),
    warning && iconButton("close", "Dismiss", act.dismissWarning),
  );
}
