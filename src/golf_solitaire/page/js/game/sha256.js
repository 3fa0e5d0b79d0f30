/** SHA-256, for the numbers of daily deals and rounds. Plain http has no `crypto.subtle`. */

const PRIMES = Array.from({ length: 310 }, (_, i) => i + 2).filter((n, _, all) =>
  all.every((divisor) => divisor >= n || n % divisor),
);

/**
 * The first 32 bits after the point.
 * @param {number} x
 */
const fraction = (x) => ((x % 1) * 2 ** 32) | 0;

const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/**
 * The XOR of a word's rotations to the right.
 * @param {number} word
 * @param {number[]} turns
 */
const stirred = (word, ...turns) =>
  turns.reduce((sum, n) => sum ^ (word >>> n) ^ (word << (32 - n)), 0);

/**
 * The digest as one big-endian number.
 * @param {string} text At most 55 ASCII characters, which fit one block.
 */
export function sha256(text) {
  const words = new Int32Array(ROUNDS.length);
  for (const [i, character] of [...text, "\x80"].entries()) {
    words[i >> 2] |= character.charCodeAt(0) << (24 - 8 * (i % 4));
  }
  words[15] = 8 * text.length;
  for (let i = 16; i < words.length; i++) {
    const [far, near] = [words[i - 15], words[i - 2]];
    const mixed = (stirred(far, 7, 18) ^ (far >>> 3)) + (stirred(near, 17, 19) ^ (near >>> 10));
    words[i] = words[i - 16] + words[i - 7] + mixed;
  }
  let state = START;
  for (const [i, word] of words.entries()) {
    const [a, b, c, d, e, f, g, h] = state;
    const low = h + stirred(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + ROUNDS[i] + word;
    const high = stirred(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    state = [(low + high) | 0, a, b, c, (d + low) | 0, e, f, g];
  }
  return state.reduce((sum, word, i) => (sum << 32n) | BigInt((word + START[i]) >>> 0), 0n);
}
