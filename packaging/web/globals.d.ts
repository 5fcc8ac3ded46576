// What gl.js and the build declare, for checking the types of the site's scripts.

type Exports = WebAssembly.Exports & {
  memory: WebAssembly.Memory;
  quadcade_start(): void;
  quadcade_sound(): number;
  frame(): void;
  focus(focused: boolean): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(letter: number): void;
};

declare const canvas: HTMLCanvasElement;
declare const importObject: WebAssembly.Imports & { env: { sapp_schedule_update(): void } };
declare var wasm_exports: Exports;
declare var wasm_memory: WebAssembly.Memory;
declare function add_missing_functions_stabs(module: WebAssembly.Module): void;
declare function into_sapp_keycode(code: string): number | undefined;

declare const VERSION: string;
declare const FILES: string[];
