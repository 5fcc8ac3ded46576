// Starts the game and answers its calls. `src/platform/page.rs` is the other side, and gl.js is miniquad's loader.

import { listenToKeys } from "./keys.js";
import { drawSoon, takeNews, tell } from "./news.js";
import { listenToPads } from "./pads.js";
import { wakeSpeaker } from "./sound.js";
import * as transfer from "./transfer.js";

/** @param {() => unknown} use */
function withStorage(use) {
  try {
    return { Ok: use() ?? null };
  } catch (error) {
    return { Err: error instanceof DOMException && error.name === "QuotaExceededError" ? "Full" : "Blocked" };
  }
}

/** @type {Record<string, (fields: Record<string, string>) => unknown>} */
const calls = {
  read: ({ key }) => withStorage(() => localStorage.getItem(key)),
  write: ({ key, value }) => withStorage(() => localStorage.setItem(key, value)),
  remove: ({ key }) => withStorage(() => localStorage.removeItem(key)),
  keys: () => withStorage(() => Object.keys(localStorage)),
  news: takeNews,
  isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
  // These call into the game or open a dialog, so they wait until its frame is over.
  wakeSpeaker: () => queueMicrotask(wakeSpeaker),
  share: ({ code }) => queueMicrotask(() => transfer.share(code)),
  paste: () => queueMicrotask(transfer.paste),
  pickFile: () => queueMicrotask(transfer.pickFile),
  download: ({ name, text }) => queueMicrotask(() => transfer.download(name, text)),
};

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
let answer = new Uint8Array();

Object.assign(importObject.env, {
  page_call(/** @type {number} */ at, /** @type {number} */ length) {
    const message = JSON.parse(decoder.decode(new Uint8Array(wasm_memory.buffer, at, length)));
    answer = encoder.encode(JSON.stringify(calls[message.call](message) ?? null));
    return answer.length;
  },
  page_answer: (/** @type {number} */ at) => new Uint8Array(wasm_memory.buffer).set(answer, at),
  page_seconds: () => performance.now() / 1000,
  page_density: () => devicePixelRatio,
  page_frame_after: drawSoon,
});

async function start() {
  // Not every server knows the type that compiling while downloading needs.
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response((await fetch("quadcade.wasm")).body, { headers }));
  add_missing_functions_stabs(module);
  wasm_exports = /** @type {Exports} */ ((await WebAssembly.instantiate(module, importObject)).exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.quadcade_start();

  listenToKeys();
  listenToPads();
  transfer.listen();
  // A hidden page gets no more frames, and may never come back: pause and save now.
  const leave = () => {
    wasm_exports.focus(false);
    wasm_exports.frame();
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : drawSoon()));
  addEventListener("pagehide", leave);
  addEventListener("blur", () => drawSoon());
  addEventListener("focus", () => drawSoon());
  // The game saves every two seconds, so starting again is the cure for a lost picture.
  canvas.addEventListener("webglcontextlost", () => location.reload());
}

async function stayOffline() {
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.oncontrollerchange = () => tell("notice", { text: "A new version is ready. Reload to use it." });
  }
  await (await navigator.serviceWorker.register("offline.js")).update();
}

try {
  await start();
  // Without a secure origin, storage or a network there is no offline copy to make, and the game runs all the same.
  stayOffline().catch(() => {});
} catch (error) {
  document.body.textContent = `Quadcade could not start. It needs WebGL and WebAssembly. (${error})`;
  throw error;
}
