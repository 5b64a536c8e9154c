// The drawing and the sounds that follow a move. styles/scene.css animates the strokes.
import type { GameView } from "commands";

import { all, byId, make } from "./dom";
import { trPlural } from "./messages";
import { platform } from "./platform";
import { onUpdate } from "./screens";

export function setUpScene(): void {
  // With every outline one unit long, one rule of CSS can draw them all.
  for (const shape of all("[data-part] > *")) shape.setAttribute("pathLength", "1");
  for (let i = 0; i < 36; i++)
    byId("confetti").append(make("i", { "--place": Math.random(), "--luck": Math.random() }));
}

export function paintScene({ board, theme, parts }: GameView): void {
  byId("scene").dataset.theme = theme;
  for (const part of all("#scene [data-part]"))
    part.classList.toggle("drawn", Number(part.dataset.part) <= parts);
  const misses = board ? board.lives - board.lives_left : 0;
  const label = trPlural(
    misses,
    "The drawing after {count} miss",
    "The drawing after {count} misses",
  );
  byId("drawing", SVGElement).setAttribute("aria-label", label);
}

// The pitches are in hertz, and the buzzes and the pauses between them in milliseconds.
const effects = {
  hit: { pitches: [660, 880], buzz: [15] },
  miss: { pitches: [196], buzz: [70] },
  win: { pitches: [523, 659, 784, 1047], buzz: [30, 60, 30, 60, 90] },
  loss: { pitches: [311, 262, 196], buzz: [250] },
};
const silenceKey = "hangman.1.silence";

let context: AudioContext | undefined;

/** A browser may close it while the page is in the background. */
const audioContext = () =>
  (context = context && context.state !== "closed" ? context : new AudioContext());

function playNotes(pitches: number[]): void {
  const audio = audioContext();
  void audio.resume(); // A browser keeps it paused until the first tap or key.
  for (const [i, frequency] of pitches.entries()) {
    const start = audio.currentTime + i * 0.09;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.25);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.25);
  }
}

export function setUpSound(): void {
  let isOn = !platform.stored("localStorage", silenceKey);
  const paint = () => byId("sound").setAttribute("aria-pressed", String(isOn));
  paint();
  // Opening the speakers takes a tenth of a second, so we do it before the first guess.
  if (isOn && "AudioContext" in window) setTimeout(audioContext, 300);
  byId("sound").onclick = () => {
    isOn = !isOn;
    platform.store("localStorage", silenceKey, isOn ? "" : "{}");
    paint();
  };
  onUpdate(({ sound }) => {
    if (!isOn || sound === "none") return;
    if ("AudioContext" in window) playNotes(effects[sound].pitches);
    const welcomesMotion = matchMedia("(prefers-reduced-motion: no-preference)").matches;
    if (welcomesMotion && "vibrate" in navigator) navigator.vibrate(effects[sound].buzz);
  });
}
