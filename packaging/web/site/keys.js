// Keys and the mouse, where gl.js falls short: it knows no Cmd key, and types `/` and `'` whatever the layout or Shift.

/** With Ctrl or Cmd these are the game's. The rest stay the browser's, and V must, or no paste would come. */
const SHORTCUTS = ["KeyA", "KeyC", "KeyF", "KeyS", "KeyX", "KeyY", "KeyZ"];
const [SHIFT, CTRL, ALT] = [1, 2, 4];

export function listenToKeys() {
  canvas.onkeypress = null;
  canvas.onkeydown = (event) => {
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    const isBrowsers = command ? !SHORTCUTS.includes(event.code) : event.altKey || ["F11", "F12"].includes(event.code);
    if (!isBrowsers) event.preventDefault();
    const modifiers = (event.shiftKey ? SHIFT : 0) | (command ? CTRL : 0) | (event.altKey ? ALT : 0);
    wasm_exports.key_down(into_sapp_keycode(event.code) ?? 0, modifiers, event.repeat);
    const [letter, ...more] = event.key;
    if (!command && more.length === 0) wasm_exports.key_press(letter?.codePointAt(0) ?? 0);
    // A Mac reports no release of a key that was pressed with Cmd.
    if (event.metaKey) wasm_exports.key_up(into_sapp_keycode(event.code) ?? 0, modifiers);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    canvas.focus();
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  };
}
