/**
 * Keeps the browser's history in step with the state. Whatever lies over the game has an entry of
 * its own, so that Back closes it. Every entry names this tab's game, so that a reload keeps that game.
 */

/** @import {State} from "../state/state.js" */

/** @returns {{game?: string, layers?: number}} */
export const currentEntry = () => history.state ?? {};

/**
 * Returns what to call with each new state.
 * @param {() => void} back Closes the top layer.
 */
export function followAddress(back) {
  let wanted = { game: "", layers: 0, link: "" };
  /** Going back takes a moment, and nothing else may be done to the history meanwhile. */
  let goingBack = false;

  function align() {
    if (goingBack) return;
    const { game, link } = wanted;
    const address = location.pathname + link;
    let layers = currentEntry().layers ?? 0;
    if (currentEntry().game !== game || location.search !== link) {
      history.replaceState({ game, layers }, "", address);
    }
    while (layers < wanted.layers) history.pushState({ game, layers: ++layers }, "", address);
    goingBack = layers > wanted.layers;
    if (goingBack) history.go(wanted.layers - layers);
  }

  addEventListener("popstate", () => {
    const closed = goingBack ? 0 : wanted.layers - (currentEntry().layers ?? 0);
    goingBack = true;
    for (let i = 0; i < closed; i++) back();
    goingBack = false;
    align();
  });

  return (/** @type {State} */ { game, sheet, viewing, practice, link }) => {
    const layers = [practice, viewing?.puzzle?.review, viewing, sheet].filter(Boolean).length;
    wanted = { game: game.id, layers, link };
    align();
  };
}
