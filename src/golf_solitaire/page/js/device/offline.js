/** Keeps the game playable with no network: its files, its storage, and installing it. */

/** @type {(Event & {prompt(): void}) | undefined} */
let installOffer;
let askedToPersist = false;

/** @param {() => void} onInstallable */
export function prepareForOffline(onInstallable) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The menu makes the offer, not a banner over the cards.
    installOffer = /** @type {Event & {prompt(): void}} */ (event);
    onInstallable();
  });
  // Missing on plain http, and refused in some private windows: the game then needs its host.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** Where the game is running, on an iPhone or an iPad. An iPad calls itself a Mac. */
export function placeOnIphone() {
  const { userAgent, maxTouchPoints } = navigator;
  if (!/iPhone|iPad/.test(userAgent) && !(/Macintosh/.test(userAgent) && maxTouchPoints > 1)) {
    return undefined;
  }
  return Reflect.get(navigator, "standalone") ? "app" : "browser";
}

export const install = async () => installOffer?.prompt();

/** Not to be called before there is a result to keep, since Firefox asks the player. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
