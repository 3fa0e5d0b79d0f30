/** The browser's IndexedDB, as one table of rows in the order of their keys. No call throws. */

import { VERSION } from "./formats.js";

/**
 * @typedef {{key: string, value: unknown, revision?: number}} Row
 * @typedef {{rows: Row[], removed: string[], removedFrom?: string}} Writes `removedFrom` first
 *   removes that key and all after it.
 * @typedef {"failed" | "outdated"} Fault Storage is blocked or full; or a newer release has it.
 */

const [NAME, TABLE] = ["golf-solitaire", "rows"];

export class Database {
  /** Called when a newer release takes over in another tab. */
  onOutdated = () => {};
  /** @type {(writes: Writes) => void} Called with what another tab has written. */
  onWritten = () => {};
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** @type {BroadcastChannel | undefined} */
  #tabs;

  /**
   * @param {string} after A key, or "" for the start.
   * @param {number} count
   * @param {(fault: Fault | null, rows: Row[]) => void} then
   */
  read(after, count, then) {
    /** @type {IDBRequest<Row[]> | undefined} */
    let request;
    this.#transact("readonly", (table) => {
      request = table.getAll(IDBKeyRange.lowerBound(after, true), count);
    }).then((fault) => then(fault, (!fault && request?.result) || []));
  }

  /**
   * Reads some rows and writes others, all or nothing, with no other tab's writing in between.
   * @param {string[]} keys At least one.
   * @param {(found: Map<string, Row | undefined>) => Writes} decide
   * @param {(fault: Fault | null) => void} then Called once the writing is on the disk.
   */
  write(keys, decide, then) {
    /** @type {Writes | undefined} */
    let writes;
    this.#transact("readwrite", (table) => {
      const requests = keys.map((key) => table.get(key));
      requests[requests.length - 1].onsuccess = () => {
        const found = new Map(keys.map((key, i) => [key, requests[i].result]));
        writes = decide(found);
        const { rows, removed, removedFrom } = writes;
        try {
          if (removedFrom) table.delete(IDBKeyRange.lowerBound(removedFrom));
          for (const key of removed) table.delete(key);
          for (const row of rows) table.put(row);
        } catch {
          table.transaction.abort();
        }
      };
    }).then((fault) => {
      if (!fault) this.#tabs?.postMessage(writes);
      then(fault);
    });
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => void} work
   * @returns {Promise<Fault | null>}
   */
  async #transact(mode, work) {
    try {
      this.#connection ??= this.#connect();
      const transaction = (await this.#connection).transaction(TABLE, mode, {
        durability: "strict",
      });
      work(transaction.objectStore(TABLE));
      return await new Promise((end) => {
        transaction.oncomplete = () => end(null);
        transaction.onabort = () => end("failed");
      });
    } catch (error) {
      // Safari drops the connection of a page that has been asleep. The next call makes another.
      this.#connection = undefined;
      return error instanceof DOMException && error.name === "VersionError" ? "outdated" : "failed";
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, VERSION);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "key" });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const connection = request.result;
        this.#tabs ??= new BroadcastChannel(`${NAME} ${VERSION}`);
        this.#tabs.onmessage = ({ data }) => this.onWritten(data);
        connection.onclose = () => {
          this.#connection = undefined;
        };
        connection.onversionchange = ({ newVersion }) => {
          connection.close();
          this.#connection = undefined;
          if (newVersion) this.onOutdated();
        };
        resolve(connection);
      };
    });
  }
}
