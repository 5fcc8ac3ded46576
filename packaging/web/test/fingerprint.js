// Prints the report of tests/fingerprint, as the wasm file named on the command line makes it.

import { readFileSync } from "node:fs";

// The rules call nothing outside themselves.
const env = new Proxy({}, { get: (_, name) => () => { throw new Error(`the rules called ${String(name)}`); } });
const { instance } = await WebAssembly.instantiate(new Uint8Array(readFileSync(process.argv[2])), { env });
const { fingerprint, memory } = /** @type {{ fingerprint(): number, memory: WebAssembly.Memory }} */ (/** @type {unknown} */ (instance.exports));
const start = fingerprint();
const bytes = new Uint8Array(memory.buffer, start);
process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));
