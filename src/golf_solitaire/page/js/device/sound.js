/** The game's sounds, made with Web Audio, and its vibration. */

/**
 * @import {Cue} from "../game/cues.js"
 * @typedef {[semitones: number, start: number, seconds: number, volume?: number]} Note
 */

/** The first card of a chain sounds the F above middle C, which a phone's speaker can carry. */
const KEYNOTE_HZ = 349.23;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const VOLUME = 0.11;
/** A sine and two faint overtones: rather like a marimba. */
const OVERTONES = [0, 1, 0.18, 0, 0.06];
/** The audio runs on for this long after the last note, so that quick play doesn't restart it. */
const LINGER_SECONDS = 1.5;

/**
 * Two octaves of the scale, and then semitones, so that no chain gets shrill.
 * @param {number} card Its place in the chain, from 0.
 */
const pitchOf = (card) =>
  card < 14 ? 12 * Math.floor(card / 7) + MAJOR_SCALE[card % 7] : card + 10;

/**
 * @param {number[]} pitches
 * @param {number} start
 * @param {number} gap
 * @returns {Note[]}
 */
const run = (pitches, start, gap) =>
  pitches.map((pitch, i) => [pitch, start + i * gap, i < pitches.length - 1 ? 0.3 : 0.8, 0.7]);

/**
 * @param {Cue} cue
 * @returns {Note[]}
 */
function notesFor({ chain, milestone, emptied, won, best }) {
  const pitch = chain ? pitchOf(chain - 1) : -7;
  return [
    chain ? [pitch, 0, 0.35] : [pitch, 0, 0.09, 0.8],
    ...(won ? run([0, 4, 7, 12, 16, 19, 24], 0.3, 0.09) : []),
    ...(milestone && !won ? run([pitch + 7, pitch + 12], 0.07, 0.07) : []),
    ...(emptied && !won ? run([-5, -12], 0.1, 0.09) : []),
    ...(best ? run([19, 19, 24, 28, 31], won ? 1.3 : 0.4, 0.11) : []),
  ];
}

/** @type {{context: AudioContext, timbre: PeriodicWave} | undefined} */
let audio;
/** @type {Set<OscillatorNode>} Those that are sounding, or still to come. */
const tones = new Set();
let lingering = 0;

function startAudio() {
  const context = new AudioContext();
  const timbre = new PeriodicWave(context, { imag: OVERTONES });
  document.addEventListener("visibilitychange", () => document.hidden && hush());
  return { context, timbre };
}

/** Suspends the audio. Left running, even in silence, it wakes the device 300 times a second. */
export function hush() {
  // A tone that was only paused would be heard with the next move's.
  for (const tone of tones) tone.disconnect();
  tones.clear();
  audio?.context.suspend().catch(() => {});
}

/** @param {Cue} cue */
export function sound(cue) {
  if (document.hidden) return;
  audio ??= startAudio();
  const { context, timbre } = audio;
  // The context's state lags behind a call to suspend, so this doesn't go by it.
  context.resume().catch(() => {});
  clearTimeout(lingering);
  for (const [semitones, delay, seconds, volume = 1] of notesFor(cue)) {
    const start = context.currentTime + delay;
    const [tone, loudness] = [context.createOscillator(), context.createGain()];
    tone.setPeriodicWave(timbre);
    tone.frequency.value = KEYNOTE_HZ * 2 ** (semitones / 12);
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME * volume, start + 0.006)
      .exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
    tones.add(tone);
    tone.onended = () => {
      if (tones.delete(tone) && !tones.size) lingering = setTimeout(hush, LINGER_SECONDS * 1000);
    };
  }
}

/** @param {Cue} cue */
export function vibrate({ chain, milestone, emptied, won, best }) {
  if (won || best) navigator.vibrate?.([20, 70, 20, 70, 45]);
  else if (milestone || emptied) navigator.vibrate?.([12, 50, 12]);
  else if (chain) navigator.vibrate?.(7);
}
