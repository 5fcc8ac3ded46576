// Plays the game's blocks of sound end to end, a little ahead of the loudspeaker.

const SAMPLE_RATE = 48000;
const BLOCK_FRAMES = 512;
/** Enough to ride out a slow frame, since the game mixes on the page's only thread. */
const AHEAD_FRAMES = 4 * BLOCK_FRAMES;

/** @type {AudioContext | undefined} */
let context;
let nextFrame = 0;
let timer = 0;

export function wakeSpeaker() {
  if (timer === 0) pump();
}

function pump() {
  timer = 0;
  if (context?.state !== "running" || !wasm_memory) return;
  const now = Math.ceil(context.currentTime * SAMPLE_RATE);
  if (nextFrame < now) nextFrame = now + BLOCK_FRAMES;
  for (; nextFrame < now + AHEAD_FRAMES; nextFrame += BLOCK_FRAMES) {
    const at = wasm_exports.quadcade_sound();
    if (at === 0) return;
    const samples = new Float32Array(wasm_memory.buffer, at, 2 * BLOCK_FRAMES);
    const buffer = context.createBuffer(2, BLOCK_FRAMES, SAMPLE_RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < BLOCK_FRAMES; frame++) channel[frame] = samples[2 * frame + side];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(nextFrame / SAMPLE_RATE);
  }
  timer = window.setTimeout(pump, 8);
}

// Browsers allow sound only after the player has done something.
for (const gesture of ["keydown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => {
    context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    context.onstatechange = wakeSpeaker;
    if (context.state !== "running") void context.resume();
  }, { capture: true });
}
