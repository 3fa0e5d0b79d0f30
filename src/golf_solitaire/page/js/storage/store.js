/** The browser's storage, made safe: no call throws, and what can't be read is never overwritten. */

import { causeOf } from "../game/errors.js";
import { decode, NewerFormatError } from "./formats.js";

/** @import {Reader} from "./readers.js" */

const PREFIX = "golf:";
export const ASIDE = "aside:";

/**
 * Names a text by its content, so that one text is set aside once.
 * @param {string} text
 */
export const fingerprint = (text) =>
  [...text].reduce((sum, c) => (Math.imul(sum, 31) + c.charCodeAt(0)) >>> 0, 0).toString(36);

export class Store {
  /** The latest trouble, in words for the player. */
  trouble = "";
  /** Once the first reading is done, newer data can only come from a newer release in another tab. */
  hasLoaded = false;
  /** @type {Set<string>} Keys whose unreadable text there was no room to move. */
  #untouchable = new Set();
  /** @type {Storage | null} */
  #storage = null;

  /** @param {() => Storage} open Throws where storage is blocked. */
  constructor(open) {
    try {
      this.#storage = open();
    } catch {
      // Every write then fails, and the player is told.
    }
  }

  /** False if storage is blocked, or has been left to a newer release. */
  get isOpen() {
    return Boolean(this.#storage);
  }

  /** @param {string} key */
  text(key) {
    try {
      return this.#storage?.getItem(PREFIX + key) ?? null;
    } catch {
      return null;
    }
  }

  keys() {
    return Object.keys(this.#storage ?? {})
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  }

  /**
   * Sets aside a text that can't be read.
   * @template T
   * @param {string} key
   * @param {string} text
   * @param {Reader<T>} readContent
   * @returns {T | undefined}
   */
  read(key, text, readContent) {
    if (this.#untouchable.has(key) || !this.#storage) return undefined;
    try {
      return decode(text, readContent);
    } catch (error) {
      causeOf(error);
      const isNewer = error instanceof NewerFormatError;
      if (isNewer && this.hasLoaded) {
        this.#storage = null;
        this.trouble = "A newer release is open in another tab. Reload this one to keep saving.";
      } else {
        if (!this.replace([key], `${ASIDE}${key}:${fingerprint(text)}`, text)) {
          this.#untouchable.add(key);
        }
        const fault = isNewer ? "is from a newer release" : "is damaged";
        this.trouble = `Some saved data ${fault}, so it couldn’t be opened. It has been kept aside.`;
      }
      return undefined;
    }
  }

  /**
   * Whether the browser took it.
   * @param {string} key
   * @param {string | null} text Null removes the key.
   */
  put(key, text) {
    if (!this.#storage || this.#untouchable.has(key)) return false;
    try {
      if (text === null) this.#storage.removeItem(PREFIX + key);
      else this.#storage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Writes a text in the place of some others, or changes nothing. They go first only if their
   * room is needed.
   * @param {string[]} oldKeys
   * @param {string} key
   * @param {string | null} text
   */
  replace(oldKeys, key, text) {
    const fits = this.put(key, text);
    const oldTexts = fits ? [] : oldKeys.map((old) => this.text(old));
    for (const old of oldKeys) this.put(old, null);
    if (fits || (oldKeys.length && this.put(key, text))) return true;
    for (const [i, old] of oldKeys.entries()) this.put(old, oldTexts[i]);
    return false;
  }
}
