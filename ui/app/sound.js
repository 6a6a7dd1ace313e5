// This module synthesises the game's sounds, and asks for the vibrations that go with them.

import { callAside } from "./core.js";
import { isHandheld, settings } from "./settings.js";

/** An audio device that is left open keeps the processor awake. */
const IDLE_MS = 3000;
/** A new board has been drawn by this time, and the player is still looking it over. */
const FIRST_LOOK_MS = 300;
const VOLUME = 0.09;

/**
 * `notes` are in hertz. `gap` is the seconds between notes, `ring` is how long each lasts, and `buzz` is the vibration.
 */
const CUES = /** @type {const} */ ({
  lift: { notes: [587], gap: 0, ring: 0.06, buzz: null },
  move: { notes: [392], gap: 0, ring: 0.08, buzz: "tap" },
  join: { notes: [1175, 1568], gap: 0.035, ring: 0.12, buzz: "success" },
  match: { notes: [659, 880], gap: 0.07, ring: 0.25, buzz: "success" },
  refuse: { notes: [196, 165], gap: 0.07, ring: 0.1, buzz: "warning" },
  win: { notes: [523, 659, 784, 1047, 1319], gap: 0.1, ring: 0.7, buzz: "success" },
});

/** @type {AudioContext | undefined} */
let audio;
let idleTimer = 0;
/** @type {AbortSignal | undefined} */
let muting;

/**
 * Silences every sound except a win's, because opening the audio device can delay the moves of a timed solve.
 * @param {AbortSignal} signal The sounds return when it aborts.
 */
export function muteMoves(signal) {
  muting = signal;
}

const areMovesAudible = () => settings.sound && muting?.aborted !== false;

/**
 * The audio device's first opening stops the page for several frames, so it happens before the first drag.
 * @param {AbortSignal} signal
 */
export function prepareSound(signal) {
  setTimeout(() => !audio && !signal.aborted && areMovesAudible() && openDevice(), FIRST_LOOK_MS);
}

function openDevice() {
  audio ??= new AudioContext();
  // A machine with no sound device just stays silent.
  if (audio.state !== "running") audio.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => audio?.suspend().catch(() => {}), IDLE_MS);
  return audio;
}

/** @param {keyof typeof CUES} name */
export function cue(name) {
  const { notes, gap, ring, buzz } = CUES[name];
  if (settings.vibration && isHandheld && buzz) callAside("vibrate", { kind: buzz });
  // Opening the device can be slow, so the move is drawn first.
  if (name === "win" ? settings.sound : areMovesAudible()) setTimeout(() => playNotes(notes, gap, ring));
}

/**
 * Plays notes that start sharply and fade slowly, as a xylophone's do.
 * @param {readonly number[]} notes
 * @param {number} gap
 * @param {number} ring
 */
function playNotes(notes, gap, ring) {
  const audio = openDevice();
  for (const [at, frequency] of notes.entries()) {
    const start = audio.currentTime + at * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
