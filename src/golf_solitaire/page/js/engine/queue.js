/**
 * Chooses what the engine works on, one question at a time, and remembers its answers. Questions
 * that someone waits for go first, then those that are likely to be asked, and then the unhurried.
 */

/**
 * @typedef {{entry: string, numbers: number[]}} Question
 * @typedef {() => Iterator<Question, void, number[]>} Inquirer Yields questions, and is given answers.
 *
 * @typedef {object} Request
 * @property {Question} question
 * @property {AbortSignal} [signal]
 * @property {boolean} [unhurried]
 * @property {(answer: number[]) => void} resolve
 * @property {(fault: unknown) => void} reject
 */

/** The answers for some fifteen games. */
const REMEMBERED = 2000;

/** @param {Question} question */
const keyOf = ({ entry, numbers }) => `${entry} ${numbers}`;

export class Queue {
  /** @type {Map<string, number[]>} Oldest first. */
  #answers = new Map();
  /** @type {Request[]} */
  #requests = [];
  /** @type {Inquirer | undefined} */
  #likely;
  #working = false;
  /** After a fault, only a question that someone waits for tries the engine again. */
  #failed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} The timer that ends a rest. */
  #resting;
  #call;
  #isPaused;

  /**
   * @param {(entry: string, numbers: number[]) => Promise<number[]>} call
   * @param {() => boolean} isPaused Call `work` when it no longer is.
   */
  constructor(call, isPaused) {
    this.#call = call;
    this.#isPaused = isPaused;
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} [signal] Drops the request, whose promise then never settles.
   * @param {boolean} [unhurried] Nobody is waiting for it.
   * @returns {Promise<number[]>}
   */
  ask(question, signal, unhurried) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const known = this.#answers.get(keyOf(question));
      if (known) return resolve(known);
      this.#requests.push({ question, signal, unhurried, resolve, reject });
      this.work();
    });
  }

  /**
   * Replaces the questions to answer ahead of time.
   * @param {Inquirer} likely It asks the most urgent first.
   */
  expect(likely) {
    this.#likely = likely;
  }

  /**
   * Begins nothing for a while, unless someone is waiting for it.
   * @param {number} ms
   */
  rest(ms) {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => {
      this.#resting = undefined;
      this.work();
    }, ms);
  }

  /** Answers all that there is to answer, unless that is under way. */
  async work() {
    if (this.#working) return;
    this.#working = true;
    for (let question = this.#next(); question; question = this.#next()) {
      await this.#answer(question);
      // Whoever got that answer may have another question, which should go first.
      await new Promise((resume) => setTimeout(resume));
    }
    this.#working = false;
  }

  #next() {
    if (this.#isPaused()) return undefined;
    this.#requests = this.#requests.filter(({ signal }) => !signal?.aborted);
    const awaited = this.#requests.find(({ unhurried }) => !unhurried);
    if (awaited || this.#failed || this.#resting) return awaited?.question;
    const likely = this.#likely?.();
    for (let step = likely?.next(); step && !step.done; ) {
      const answer = this.#answers.get(keyOf(step.value));
      if (!answer) return step.value;
      step = likely?.next(answer);
    }
    return this.#requests[0]?.question;
  }

  /** @param {Question} question */
  async #answer(question) {
    const key = keyOf(question);
    try {
      const answer = await this.#call(question.entry, question.numbers);
      this.#failed = false;
      this.#answers.set(key, answer);
      if (this.#answers.size > REMEMBERED) this.#answers.delete([...this.#answers.keys()][0]);
      for (const { resolve } of this.#takeRequests(key)) resolve(answer);
    } catch (fault) {
      this.#failed = true;
      for (const { reject } of this.#takeRequests(key)) reject(fault);
    }
  }

  /**
   * Takes out the requests for one question, and returns those still wanted.
   * @param {string} key
   */
  #takeRequests(key) {
    const taken = this.#requests.filter(({ question }) => keyOf(question) === key);
    this.#requests = this.#requests.filter((request) => !taken.includes(request));
    return taken.filter(({ signal }) => !signal?.aborted);
  }
}
