// A few notes for what happens in a game. They are off until the player asks for them.

import { prefer, preference } from "./memory.js";

/** In semitones from the A of an orchestra. */
const TUNES = {
  step: [-2],
  hit: [3, 10],
  miss: [-17, -19],
  win: [3, 7, 10, 15],
  loss: [-5, -9, -14],
};
const SECONDS_APART = 0.09;

/** @typedef {keyof typeof TUNES} Happening */

/** @type {AudioContext | undefined} */
let audio;
let isOn = Boolean(preference("sound"));

export const hasSound = () => isOn;

export function toggleSound() {
  prefer("sound", (isOn = !isOn));
  sound("hit");
}

export function sound(/** @type {Happening} */ happening) {
  if (!isOn || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [at, semitones] of TUNES[happening].entries()) {
    const start = audio.currentTime + at * SECONDS_APART;
    const note = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 440 * 2 ** (semitones / 12),
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.18, start, 0.004);
    volume.gain.setTargetAtTime(0, start + 0.03, 0.08);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  }
  if (happening === "miss") navigator.vibrate?.(40);
}
