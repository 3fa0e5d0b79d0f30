/** "Show me": the solver's best line, played on the table. */

import { solve } from "../engine/analysis.js";
import { causeOf } from "../game/errors.js";
import { figure } from "../words.js";
import { fill, h, icon, timing } from "./dom.js";
import { announce, notify } from "./notice.js";
import { leaveViewer, openViewer, stepButton } from "./viewer.js";

/**
 * @import {Line} from "../game/game.js"
 * @import {Deal} from "../game/position.js"
 * @import {Session} from "../play/session.js"
 */

/** How long the last position stays in view, in moves, before the player's own game returns. */
const CLOSING_BEATS = 3;

/** @param {Session} session @param {Deal} deal @param {string} made The moves to go on from. */
export async function showSolution(session, deal, made = "") {
  try {
    const { moves, best_score } = await solve(deal, made, {
      signal: session.here,
      onWait: notify,
    });
    play(session, { deal, moves: made + moves, cursor: made.length }, best_score);
  } catch (error) {
    notify(causeOf(error));
  }
}

/** @param {Session} session @param {Line} line @param {number} score */
function play(session, line, score) {
  const { moves } = line;
  const about = `The solver scores ${figure(score)}. It knows the stock’s order, so its line may need luck.`;
  const progress = h("b");
  const switcher = h("button.round", { click: () => (timer ? pause() : run()) });
  let timer = 0;
  let reached = line.cursor;

  function label() {
    switcher.setAttribute("aria-label", timer ? "Pause" : "Play");
    fill(switcher, icon(timer ? "pause" : "play"));
  }
  function pause() {
    clearInterval(timer);
    timer = 0;
    label();
  }
  /** @param {number} cursor */
  function go(cursor) {
    reached = cursor;
    session.view({ ...line, cursor, purpose: "solution" });
  }
  function run() {
    if (session.shown.cursor === moves.length) go(line.cursor);
    let beat = session.shown.cursor;
    timer = setInterval(() => {
      beat += 1;
      if (beat <= moves.length) go(beat);
      else if (beat > moves.length + CLOSING_BEATS) leaveViewer(session);
    }, timing("--pace"));
    label();
  }
  function draw() {
    const { cursor } = session.shown;
    fill(progress, `Move ${cursor} of ${moves.length}. `);
    // A step by hand takes over from the timer.
    if (cursor !== reached) pause();
    reached = cursor;
  }

  const controls = [stepButton(session, -1), switcher, stepButton(session, 1)];
  const parts = {
    title: "The solver’s line",
    controls,
    content: [h("p", {}, progress, about)],
    draw,
  };
  openViewer(session, { ...line, purpose: "solution" }, parts).onabort = pause;
  run();
  announce(about);
}
