/** Runs engine.wasm, and gives it what it imports: memory, and `exp`. */

const PAGE = 2 ** 16;
/** Below this lie the module's own tables, and its stack, which grows down toward them. */
const HEAP = 2 ** 20;
const MOST_BYTES = 120 * 2 ** 20;
const ALIGNMENT = 64;
/** An answer is written over its question. One that needs more room than this is asked for again. */
const ANSWER_ROOM = 8192;

/**
 * @param {BufferSource} bytes
 * @returns {Promise<(entry: string, question: number[]) => number[]>} Calls an entry point.
 */
export async function instantiate(bytes) {
  const memory = new WebAssembly.Memory({ initial: HEAP / PAGE, maximum: MOST_BYTES / PAGE });
  /** @type {{start: number, end: number}[]} What is in use, in order of address. */
  const taken = [];

  /**
   * Takes the first gap that fits. Throws a RangeError if the memory can't grow.
   * @param {number} size
   */
  function allocate(size) {
    let [start, i] = [HEAP, 0];
    while (i < taken.length && taken[i].start - start < size) start = taken[i++].end;
    const end = start + Math.ceil(size / ALIGNMENT) * ALIGNMENT;
    const missing = end - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
    taken.splice(i, 0, { start, end });
    return start;
  }

  /** @param {number} address */
  function release(address) {
    const i = taken.findIndex(({ start }) => start === address);
    taken.splice(i, 1);
  }

  const env = {
    __linear_memory: memory,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, HEAP),
    allocate,
    release,
    exp: Math.exp,
  };
  const { instance } = await WebAssembly.instantiate(bytes, { env });

  /** @type {(entry: string, question: number[], room?: number) => number[]} */
  function call(entry, question, room = question.length + ANSWER_ROOM) {
    const address = allocate(room * Float64Array.BYTES_PER_ELEMENT);
    new Float64Array(memory.buffer, address).set(question);
    const run = /** @type {Function} */ (instance.exports[entry]);
    const length = run(address, question.length, room);
    release(address);
    if (length < 0) throw new Error(`The engine's ${entry} failed.`);
    // Growing the memory replaces its buffer, so the question's view can't be used again.
    return length > room
      ? call(entry, question, length)
      : [...new Float64Array(memory.buffer, address, length)];
  }
  return call;
}
