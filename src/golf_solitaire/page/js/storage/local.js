/**
 * What is left for localStorage: all that format versions 1 to 4 stored, and the changes that a
 * closing page had no time to commit. No call throws.
 */

import { VERSION } from "./formats.js";

/** @import {Changes} from "./rows.js" */

const [EARLIER, UNSAVED] = ["golf:", `golf-${VERSION}-unsaved:`];

/**
 * Names a key and its text by their content.
 * @param {string} key
 * @param {string} text
 */
export function fingerprint(key, text) {
  let sum = 0;
  for (const part of [key, text]) {
    for (let i = 0; i < part.length; i++) sum = Math.imul(sum ^ part.charCodeAt(i), 16_777_619);
  }
  return (sum >>> 0).toString(36);
}

export class Local {
  #stores;

  /**
   * @param {...(() => Storage)} stores Each throws where storage is blocked. Changes go in the
   *   first with room, since an earlier version may have filled localStorage.
   */
  constructor(...stores) {
    this.#stores = stores;
  }

  /** The texts of earlier versions, by key. */
  earlier() {
    return this.#under(EARLIER);
  }

  eraseEarlier() {
    for (const key of this.earlier().keys()) this.#attempt((it) => it.removeItem(EARLIER + key));
  }

  /** The text of each closed page's changes, by its name. */
  unsaved() {
    return this.#under(UNSAVED);
  }

  /**
   * @param {string} name
   * @param {Changes | null} changes
   */
  setUnsaved(name, changes) {
    let text = changes && JSON.stringify(changes);
    this.#attempt((it) => {
      it.removeItem(UNSAVED + name);
      if (text) it.setItem(UNSAVED + name, text);
      text = null;
    });
  }

  /** @param {string} prefix */
  #under(prefix) {
    /** @type {Map<string, string>} */
    const texts = new Map();
    this.#attempt((it) => {
      for (const key of Object.keys(it).filter((one) => one.startsWith(prefix))) {
        texts.set(key.slice(prefix.length), it.getItem(key) ?? "");
      }
    });
    return texts;
  }

  /** @param {(storage: Storage) => void} work Done in each store. */
  #attempt(work) {
    for (const open of this.#stores) {
      try {
        work(open());
      } catch {
        // Blocked or full. The database reports that for itself.
      }
    }
  }
}
