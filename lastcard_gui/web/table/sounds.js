/** The desktop's sounds for your turn and its last seconds, for a phone that lies on the table. */

import { recall, remember } from "../storage.js";

const FILES = { turn: "turn-1", clock: "clock-1" };

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, AudioBuffer>} */
const loaded = new Map();

export function isMuted() {
  return recall("muted") === true;
}

export function toggleMute() {
  remember("muted", !isMuted());
  wake();
}

/**
 * A browser lets a page make sound only after a press, so nothing is fetched until one.
 * @param {AbortSignal} signal
 */
export function enableSounds(signal) {
  for (const kind of ["pointerup", "keydown"]) addEventListener(kind, wake, { signal, capture: true });
  signal.addEventListener("abort", () => context?.suspend().catch(() => {}));
}

/** @param {keyof typeof FILES} name */
export function playSound(name) {
  const buffer = loaded.get(FILES[name]);
  if (!buffer || isMuted() || context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

/** The game goes on in silence if the browser has no sound to give, or a file does not arrive. */
function wake() {
  if (isMuted() || !globalThis.AudioContext) return;
  if (!context) {
    context = new AudioContext();
    for (const file of Object.values(FILES)) load(context, file).catch(() => {});
  }
  context.resume().catch(() => {});
}

/**
 * @param {AudioContext} decoder
 * @param {string} file
 */
async function load(decoder, file) {
  const response = await fetch(`static/sounds/${file}.wav`);
  loaded.set(file, await decoder.decodeAudioData(await response.arrayBuffer()));
}
