/**
 * The browser's storage, made safe: what can't be written is held in memory, and what can't be
 * read is set aside and never overwritten.
 */

import { causeOf, GolfError } from "../game/errors.js";
import { decode, encode, NewerFormatError } from "./formats.js";

/** @import {Reader} from "./formats.js" */

const PREFIX = "golf:";
export const ASIDE = "aside:";

/** Names a text by its content, so that one text is set aside once. @param {string} text */
const fingerprint = (text) =>
  [...text].reduce((sum, c) => (Math.imul(sum, 31) + c.charCodeAt(0)) >>> 0, 0).toString(36);

export class Store {
  /** @type {Map<string, string>} Text that the browser would not take. */
  #unsaved = new Map();
  /** @type {Set<string>} Keys whose unreadable text there was no room to move. */
  #untouchable = new Set();
  /** @type {Storage | null} */
  #storage = null;

  /** Told of trouble, in words for the player. @type {(message: string) => void} */
  onTrouble = () => {};

  /** @param {() => Storage} open Throws where storage is blocked. */
  constructor(open) {
    try {
      this.#storage = open();
    } catch {
      // Every write then lands in memory, and `saving` tells the player.
    }
  }

  /** Whether everything has been written. */
  get saving() {
    return this.#unsaved.size === 0;
  }

  /** @param {string} key */
  text(key) {
    try {
      return this.#unsaved.get(key) ?? this.#storage?.getItem(PREFIX + key) ?? null;
    } catch {
      return null;
    }
  }

  /** The keys that start with `start`. @param {string} start */
  keys(start) {
    const stored = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(PREFIX));
    const all = new Set([
      ...stored.map((key) => key.slice(PREFIX.length)),
      ...this.#unsaved.keys(),
    ]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /** @template T @param {string} key @param {Reader<T>} read @returns {T | null} */
  read(key, read) {
    const text = this.text(key);
    if (text === null || (this.#untouchable.has(key) && !this.#unsaved.has(key))) return null;
    try {
      return decode(text, read);
    } catch (error) {
      causeOf(error);
      this.#setAside(key, text);
      const fault = error instanceof NewerFormatError ? "is from a newer release" : "is damaged";
      this.onTrouble(`Some saved data ${fault}, so it couldn’t be opened. It has been kept aside.`);
      return null;
    }
  }

  /** @param {string} key @param {object} value */
  write(key, value) {
    this.#unsaved.set(key, encode(value));
    for (const [waiting, text] of this.#unsaved) {
      if (this.#put(waiting, text)) this.#unsaved.delete(waiting);
    }
  }

  /** Writes all of these texts or, if one won't fit, none. @param {Map<string, string>} texts */
  writeAll(texts) {
    /** @type {[string, string | null][]} */
    const before = [];
    for (const [key, text] of texts) {
      const old = this.#unsaved.has(key) ? null : this.text(key);
      if (!this.#put(key, text)) {
        for (const [written, was] of before.reverse()) this.#put(written, was);
        throw new GolfError("this browser’s storage is full or blocked");
      }
      before.push([key, old]);
    }
    for (const key of texts.keys()) this.#unsaved.delete(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#put(key, null);
  }

  /**
   * Takes note of another tab's write. If that tab runs a newer release, this one stops writing.
   * @param {string} storageKey @param {string | null} text
   */
  writtenElsewhere(storageKey, text) {
    if (!storageKey.startsWith(PREFIX) || !this.#storage || text === null) return;
    this.#unsaved.delete(storageKey.slice(PREFIX.length));
    try {
      decode(text, () => null);
    } catch (error) {
      if (!(error instanceof NewerFormatError) || storageKey.startsWith(PREFIX + ASIDE)) return;
      this.#storage = null;
      this.onTrouble("A newer release is open in another tab. Reload this one to keep saving.");
    }
  }

  /** @param {string} key @param {string} text */
  #setAside(key, text) {
    // Removing it first makes room for the copy.
    this.remove(key);
    if (this.#put(`${ASIDE}${key}:${fingerprint(text)}`, text)) return;
    this.#put(key, text);
    this.#untouchable.add(key);
  }

  /** Whether the browser took it. @param {string} key @param {string | null} text */
  #put(key, text) {
    if (!this.#storage || this.#untouchable.has(key)) return false;
    try {
      if (text === null) this.#storage.removeItem(PREFIX + key);
      else this.#storage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }
}
