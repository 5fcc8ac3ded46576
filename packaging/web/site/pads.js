// Gamepads. Browsers only let them be polled, so that happens while one is plugged in.

import { tell } from "./news.js";

/** @type {Map<number, { buttons: boolean[], axes: number[] }>} */
const known = new Map();

function poll() {
  for (const gamepad of navigator.getGamepads()) {
    const before = gamepad && known.get(gamepad.index);
    if (!before) continue;
    const pad = gamepad.index;
    const now = { buttons: gamepad.buttons.map((button) => button.pressed), axes: gamepad.axes.slice(0, 2) };
    now.buttons.forEach((down, button) => down !== (before.buttons[button] ?? false) && tell("button", { pad, button, down }));
    now.axes.forEach((lean, axis) => {
      if (Math.abs(lean - (before.axes[axis] ?? 0)) > 0.02) tell("axis", { pad, axis, lean });
      else now.axes[axis] = before.axes[axis] ?? 0;
    });
    known.set(pad, now);
  }
}

export function listenToPads() {
  let timer = 0;
  addEventListener("gamepadconnected", ({ gamepad }) => {
    if (known.size === 0) timer = window.setInterval(poll, 8);
    known.set(gamepad.index, { buttons: [], axes: [] });
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    known.delete(gamepad.index);
    if (known.size === 0) clearInterval(timer);
    tell("unplugged", { pad: gamepad.index });
  });
}
