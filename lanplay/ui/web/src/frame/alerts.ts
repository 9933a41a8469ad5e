// Sound, vibration, and a screen that stays on. Browsers allow each only after a tap.

import NoSleep from "nosleep.js";
import { useEffect } from "preact/hooks";

const CHIME_HZ = [659, 988];
const NOTE_SECONDS = 0.12;

let audio: AudioContext | undefined;
let noSleep: NoSleep | undefined;
let awake = false;

function tapped() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  if (awake) return;
  awake = true;
  noSleep ??= new NoSleep();
  noSleep.enable().catch(() => {
    awake = false;
  });
}

addEventListener("click", tapped, { capture: true });
document.addEventListener("visibilitychange", () => {
  awake = false;
});

function chime() {
  if (!audio) return;
  navigator.vibrate?.([90, 60, 90]);
  if (audio.state !== "running") return; // it would sound later, at the wrong time
  for (const [place, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function useAlerts(ring: number | null) {
  useEffect(() => {
    if (ring !== null) chime();
  }, [ring]);
}
