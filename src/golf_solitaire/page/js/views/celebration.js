/** The brief moments that answer good play. With reduced motion there are none. */

import { pip } from "./card.js";
import { byId, fill, h, timing } from "./dom.js";
import { pile } from "./table.js";

/** @import {Cue} from "../game/cues.js" */

const PIECES = 36;
const SPRING = "cubic-bezier(.3, 1.6, .5, 1)";

/** @param {Cue} cue */
export function celebrate({ milestone, emptied, won, best }) {
  if (milestone) pop(byId("chain-count"), { scale: [1, 1.45, 1] });
  if (emptied && !won) pop(pile(emptied).querySelector(".pin"), { scale: ["1 0", "1 1"] });
  if (best) pop(document.querySelector(".honour"), { scale: [0, 1], rotate: ["-12deg", "0deg"] });
  if (won) holeOut();
}

/**
 * @param {Element | null} element
 * @param {PropertyIndexedKeyframes} frames
 */
const pop = (element, frames) =>
  requestAnimationFrame(() =>
    element?.animate(frames, { duration: timing("--travel") * 3, easing: SPRING }),
  );

/** A win: the ball drops and the suits fly. Any tap or key ends it. */
function holeOut() {
  const duration = timing("--celebration");
  if (!duration) return;
  const green = byId("green");
  const over = new AbortController();
  const stop = () => {
    over.abort();
    green.classList.remove("celebrating");
    fill(byId("confetti"));
  };
  const timer = setTimeout(stop, duration);
  over.signal.addEventListener("abort", () => clearTimeout(timer));
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, stop, { signal: over.signal, capture: true });
  }
  green.classList.add("celebrating");
  const pieces = Array.from({ length: PIECES }, (_, i) => {
    const piece = h("span", {}, pip("CDHS"[i % 4]));
    piece.style.setProperty("--x", String(Math.random() * 2 - 1));
    piece.style.setProperty("--y", String(0.35 + Math.random() * 0.65));
    return piece;
  });
  fill(byId("confetti"), ...pieces);
}
