/** Keeps the game playable with no network: its files, and its storage. */

/** @type {(Event & {prompt(): void}) | null} */
let installPrompt = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // The menu makes the offer, not a banner over the cards.
  installPrompt = /** @type {Event & {prompt(): void}} */ (event);
});

/** What installs the app, where the browser offers that. */
export function installer() {
  const offer = installPrompt;
  if (!offer) return null;
  return () => {
    installPrompt = null;
    offer.prompt();
  };
}

/** @param {import("./play/session.js").Session} session */
export function prepareForOffline(session) {
  let askedToPersist = false;
  session.watch(() => {
    // Not before there is a result to keep, since Firefox asks the player.
    if (session.game.finish && !askedToPersist) {
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  });
  // Missing on plain http, and refused in some private windows: the game then needs its host.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
