/** Draws the state: the table, and the controls and words around it. */

import { spoken } from "../game/cards.js";
import { movesMade } from "../game/game.js";
import { cardsLeft, DRAW, outcome } from "../game/position.js";
import { words } from "../language/catalogue.js";
import { canRedo, canUndo, marksShown, noticeShown, oddsNote, tipShown } from "../state/display.js";
import { showsEnding, showsInvitation } from "../state/needs.js";
import { positionShown, shown, tableKey } from "../state/state.js";
import { drawBar } from "./bar.js";
import { withCards } from "./card.js";
import { celebrate } from "./celebration.js";
import { drawChain } from "./chain.js";
import { invitation } from "./daily.js";
import {
  button,
  byId,
  changes,
  fill,
  h,
  iconButton,
  offerButtons,
  patch,
  setAttribute,
  setText,
} from "./dom.js";
import { ending } from "./ending.js";
import { drawLabels } from "./labels.js";
import { drawRanks } from "./ranks.js";
import { drawMarks, drawTable, pointAt, shake } from "./table.js";

/**
 * @import {Notice, Settings, State} from "../state/state.js"
 *
 * @typedef {object} CourseParts What a course of the Tour puts in the place of the table's own.
 * @property {string} [title]
 * @property {Record<string, string | number>} [targets] By the key of each name.
 * @property {Record<string, string>} [tags] Beside the columns.
 * @property {HTMLElement} [panel]
 * @property {HTMLElement} [ending]
 */

const [isNewTable, isNewRefusal, isNewCue] = [changes(), changes(), changes()];
const [isNewAnnouncement, areNewSettings, isNewLanguage] = [changes(), changes(), changes()];
let announcements = 0;
/** @type {Animation | undefined} */
let flight;

/**
 * @param {State} state
 * @param {Act} act
 * @param {CourseParts} course
 */
export function drawScreen(state, act, course = {}) {
  const { language, settings } = state;
  if (!state.arriving && isNewTable(tableKey(state) + settings.markPlayable + language))
    drawPosition(state);
  if (isNewLanguage(language)) drawLabels(language);
  drawWords(byId("notice"), noticeShown(state), act);
  if (areNewSettings(settings)) drawTheme(settings);
  if (state.arriving) return;
  drawBar(state, course);
  drawFrame(state, act);
  const marks = marksShown(state);
  drawMarks({ ...marks, tags: { ...marks.tags, ...course.tags } });
  // An ending holds its own tip.
  const tip = showsEnding(state) ? null : tipShown(state);
  drawWords(byId("tip"), tip ?? { text: "" }, act);
  pointAt("data-tip", tip?.move);
  setText(byId("odds-note"), oddsNote(state));
  drawRanks(state);
  const invited = showsInvitation(state) && invitation(state, act);
  patch(byId("ending"), invited, showsEnding(state) && (course.ending ?? ending(state, act)));

  if (isNewRefusal(state.refusal) && state.refusal) shake(state.refusal.move, state.refusal.card);
  if (isNewCue(state.cue) && state.cue) celebrate(state.cue);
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
 * @param {HTMLElement} place
 * @param {Notice} notice
 * @param {Act} act
 */
const drawWords = (place, { text, offers }, act) =>
  patch(place, text && h("p", {}, withCards(text)), ...offerButtons(offers, act));

/** @param {State} state */
function drawPosition(state) {
  const [line, position] = [shown(state), positionShown(state)];
  /** A card is counted, and joins the chain, as it lands. The browser paints then in any case. */
  function land() {
    setText(byId("cards-left"), cardsLeft(position));
    drawChain(position, movesMade(line));
  }
  if (flight) flight.onfinish = null;
  flight = drawTable(
    line.deal.deal,
    position,
    state.settings.markPlayable && !state.viewing,
    state.language,
  );
  if (flight) flight.onfinish = land;
  else land();
}

/** @param {Settings} settings */
function drawTheme({ table, back, textSize }) {
  const root = document.documentElement;
  Object.assign(root.dataset, { table, back, textSize });
  const { backgroundColor } = getComputedStyle(root);
  document.querySelector("[name=theme-color]")?.setAttribute("content", backgroundColor);
}

/**
 * The style sheets lay the table out by the body's classes.
 * @param {State} state
 * @param {Act} act
 */
function drawFrame(state, act) {
  const { settings, viewing, practice, warning, fault } = state;
  const end = outcome(positionShown(state));
  const modes = Object.entries({
    "left-handed": settings.leftHanded,
    "four-colours": settings.fourColours,
    "should-draw": state.hint?.best === DRAW,
    finished: showsEnding(state),
    coaching: viewing && !viewing.solution,
    puzzling: viewing?.puzzle,
    cleared: end === "won",
  }).flatMap(([name, holds]) => (holds ? name : []));
  setAttribute(document.body, "class", modes.join(" "));
  setAttribute(byId("undo"), "aria-disabled", !canUndo(state));
  setAttribute(byId("redo"), "aria-disabled", !canRedo(state));
  patch(
    byId("unsaved"),
    fault && h("p", {}, words(`storage.${fault}`)),
    fault === "outdated" && button(words("control.reload"), () => location.reload()),
  );
  byId("practice").toggleAttribute("hidden", !practice || Boolean(viewing ?? end));
  byId("table").removeAttribute("aria-busy");
  patch(
    byId("warning"),
    warning && h("p", {}, words(...warning)),
    warning && iconButton("close", words("control.dismiss"), () => act.warn(null)),
  );
}
