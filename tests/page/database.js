/** Stand-ins for the browser's storage. The browser tests run the same code on the real thing. */

/** Like localStorage, its items are its own properties. */
export class MemoryStorage {
  constructor(items = {}) {
    for (const [key, value] of Object.entries(items)) this.setItem(key, JSON.stringify(value));
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** One browser's database. Its work waits in line until `run`, or the next microtask. */
export class Disk {
  rows = new Map();
  /** "blocked", "full" or "outdated". */
  trouble = null;
  /** While true, no work is done. */
  isSlow = false;
  #line = [];
  #connections = [];

  run() {
    while (!this.isSlow && this.#line.length) this.#line.shift().work();
  }

  /** As storage/database.js, for one tab. Other tabs' writes wait in `mail` until `deliver`. */
  connect() {
    const later = (work) => {
      if (connection.isClosed) return;
      this.#line.push({ connection, work });
      queueMicrotask(() => this.run());
    };
    const faultOf = (...troubles) =>
      this.trouble === "outdated" ? "outdated" : troubles.includes(this.trouble) ? "failed" : null;
    const connection = {
      mail: [],
      deliver() {
        for (const writes of connection.mail.splice(0)) connection.onWritten(writes);
      },
      /** Whatever has not been committed is lost. */
      close: () => {
        connection.isClosed = true;
        this.#line = this.#line.filter((job) => job.connection !== connection);
      },
      read: (after, count, then) =>
        later(() => {
          const keys = [...this.rows.keys()].filter((key) => key > after).sort();
          const rows = keys.slice(0, count).map((key) => structuredClone(this.rows.get(key)));
          then(faultOf("blocked"), faultOf("blocked") ? [] : rows);
        }),
      write: (keys, decide, then) =>
        later(() => {
          const fault = faultOf("blocked", "full");
          if (fault) return then(fault);
          const found = new Map(keys.map((key) => [key, structuredClone(this.rows.get(key))]));
          this.#apply(decide(found), connection);
          then(null);
        }),
    };
    this.#connections.push(connection);
    return connection;
  }

  #apply(writes, writer) {
    const { rows, removed, removedFrom } = structuredClone(writes);
    const erased = removedFrom ? [...this.rows.keys()].filter((key) => key >= removedFrom) : [];
    for (const key of [...erased, ...removed]) this.rows.delete(key);
    for (const row of rows) this.rows.set(row.key, row);
    for (const other of this.#connections) {
      if (other !== writer && !other.isClosed) other.mail.push(structuredClone(writes));
    }
  }
}
