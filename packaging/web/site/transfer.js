// Stages coming and going: links, the clipboard and files.

import { tell } from "./news.js";

/** One more than the largest file that the game reads, so that it can say that a file is too large. */
const MOST_BYTES = (8 << 20) + 1;

/** Ctrl+V gives the page the text a moment before the game asks for it. */
let lastPaste = { text: "", at: -Infinity };

/** @param {string} code */
export async function share(code) {
  const url = `${location.origin}${location.pathname}#${code}`;
  try {
    if (matchMedia("(pointer: coarse)").matches && "share" in navigator) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    tell("notice", { text: "A link is copied. Paste it anywhere." });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) prompt("Copy this link", url);
  }
}

export async function paste() {
  let text;
  try {
    text = performance.now() - lastPaste.at < 1000 ? lastPaste.text : await navigator.clipboard.readText();
  } catch {
    text = prompt("Paste here");
  }
  if (text !== null) tell("pasted", { text });
}

/** @param {Iterable<File>} files */
async function open(files) {
  for (const file of files) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    tell("file", { name: file.name, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") });
  }
}

export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => open(input.files ?? []);
  input.click();
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function listen() {
  const followLink = () => {
    if (location.hash.length <= 1) return;
    tell("pasted", { text: location.hash.slice(1) });
    // The stage is now stored, and a reload should offer to continue it.
    history.replaceState(null, "", location.pathname + location.search);
  };
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("paste", (event) => (lastPaste = { text: event.clipboardData?.getData("text") ?? "", at: performance.now() }));
  // gl.js has its own, which garbles names with accents.
  window.ondrop = (event) => {
    event.preventDefault();
    void open([...(event.dataTransfer?.files ?? [])]);
  };
}
