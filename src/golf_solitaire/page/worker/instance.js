/** Runs engine.wasm, and gives it what it imports: memory, and `exp`. */

import { MESSAGE_SIZE } from "./message-size.js";

const PAGE = 2 ** 16;
/** Below this lie the module's own tables, and its stack, which grows down toward them. */
const HEAP = 2 ** 20;
const MOST_BYTES = 120 * 2 ** 20;
const ALIGNMENT = 64;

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
  const address = allocate(MESSAGE_SIZE * Float64Array.BYTES_PER_ELEMENT);
  // Growing the memory replaces its buffer, so a view can't be kept.
  const message = () => new Float64Array(memory.buffer, address, MESSAGE_SIZE);

  return (entry, question) => {
    message().set(question);
    const length = /** @type {Function} */ (instance.exports[entry])(address, question.length);
    if (length < 0) throw new Error(`The engine's ${entry} failed.`);
    return [...message().subarray(0, length)];
  };
}
