/** Keeps the game playable with no network: its files, its storage, and installing it. */

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let installOffer;

/** @param {() => void} onInstallable */
export function watchForInstall(onInstallable) {
  addEventListener("beforeinstallprompt", (event) => {
    // The menu makes the offer, not a banner over the cards.
    event.preventDefault();
    installOffer = /** @type {typeof installOffer} */ (event);
    onInstallable();
  });
}

/**
 * Has the game's files kept, with those of one language.
 * @param {string} language
 */
export function keepForOffline(language) {
  // Missing on plain http, and refused in some private windows: the game then needs its host.
  navigator.serviceWorker?.register(`service-worker.js?language=${language}`).catch(() => {});
}

/** Where the game is running, on an iPhone or an iPad. An iPad calls itself a Mac. */
export function placeOnIphone() {
  const { userAgent, maxTouchPoints } = navigator;
  if (!/iPhone|iPad/.test(userAgent) && !(/Macintosh/.test(userAgent) && maxTouchPoints > 1)) {
    return undefined;
  }
  if (Reflect.get(navigator, "standalone")) return "app";
  return /Version\/.*Safari\/[\d.]+$/.test(userAgent) && !/iOS/.test(userAgent)
    ? "safari"
    : "browser";
}

/** Gives whether storage is then safe. */
export async function install() {
  await installOffer?.prompt();
  return isStorageSafe("persist");
}

/**
 * Whether the browser will keep what is stored. Plain http can't ask, and the answer is then no.
 * @param {"persisted" | "persist"} how To look, or to ask. Firefox passes that on to the player,
 *   so don't ask before there is a result to keep.
 */
export async function isStorageSafe(how) {
  if (placeOnIphone() === "app") return true;
  return (await navigator.storage?.[how]?.().catch(() => false)) ?? false;
}
