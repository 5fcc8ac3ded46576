import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch, SITE, until, visit } from "./visit.js";

const RED = 0xff5d73;
const TEXT = 0xf2f4ff;
/** More of one colour than anything but a filled button or a notice has. */
const BUTTON = 0.015;
const LEVEL = 'Bricks(name: "Crème", grid: ["bbbbbbbb", "bbbbbbbb"])';
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const QUADCADE = new URL("../../debug/quadcade", SITE).pathname;

const browser = await launch();
after(() => browser.close());

/** @param {Awaited<ReturnType<typeof visit>>} player */
const isPaused = async (player) => (await player.share(RED)) > BUTTON;

/** @param {Awaited<ReturnType<typeof visit>>} player */
const storedStages = (player) => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/levels/")));

test("the site is under 1 MiB compressed", () => {
  const size = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, SITE)), { level: 9 }).length, 0);
  assert(size < 1 << 20, `${size} bytes`);
});

test("by keyboard: play with sound, hide the tab, reload and continue", async (t) => {
  const player = await visit(t, browser);
  await player.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.03)) document.title = "heard";
      start.call(this, when);
    };
  });
  await player.page.goto(player.url);
  await player.atMenu();
  await player.press("Enter", "Enter", "Space");
  await until("a save", async () => (await player.stored("suspended.json")).includes("bricks"));
  await until("sound", async () => (await player.page.title()) === "heard");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await until("the pause menu", () => isPaused(player));
  await player.page.reload();
  await player.atMenu();
  await player.press("Enter");
  await until("the same game, paused", () => isPaused(player));
});

test("as a phone: taps and a drag play Bricks", async (t) => {
  const player = await visit(t, browser, PHONE);
  await player.page.goto(player.url);
  await player.atMenu();
  for (const [x, y] of [[200, 130], [100, 230], [200, 760]]) await player.page.touchscreen.tap(x, y).then(() => sleep(900));
  const touches = await player.context.newCDPSession(player.page);
  const before = await player.page.screenshot();
  await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 760 }] });
  await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 60, y: 760 }] });
  await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert(!before.equals(await player.page.screenshot()));
  await until("a save", async () => (await player.stored("suspended.json")).includes("bricks"));
  await player.page.touchscreen.tap(358, 32);
  await until("the pause menu", () => isPaused(player));
});

test("a link opens its stage, which is kept", async (t) => {
  const file = new URL("../../../levels/snake/01-garden/", import.meta.url);
  const code = execFileSync(QUADCADE, ["share", new URL(readdirSync(file).sort()[1], file).pathname], { encoding: "utf8" }).trim();
  const player = await visit(t, browser);
  await player.page.goto(`${player.url}#${code}`);
  await until("the stage in play", async () => (await player.stored("suspended.json")).includes("file:shared-"));
  assert.equal(player.page.url(), player.url);
  assert.equal((await storedStages(player)).length, 1);
});

test("a file can be opened and downloaded", async (t) => {
  const player = await visit(t, browser);
  await player.page.goto(player.url);
  await player.atMenu();
  await player.press("ArrowDown", "ArrowRight", "Enter", "ArrowDown", "ArrowRight", "ArrowRight");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Enter")]);
  await chooser.setFiles({ name: "mine.ron", mimeType: "text/plain", buffer: Buffer.from(LEVEL) });
  await until("blue bricks", async () => (await player.share(0x5b8cff)) > 0.005 && (await storedStages(player)).length === 1);
  await player.press("Escape", "ArrowUp", "Enter", "End", "Tab", "ArrowDown", "ArrowRight");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Enter")]);
  assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["mine.ron", LEVEL]);
});

test("a dropped file plays", async (t) => {
  const player = await visit(t, browser);
  await player.page.goto(player.url);
  await player.atMenu();
  await player.page.evaluate((level) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([level], "crème.ron"));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, LEVEL);
  await until("blue bricks", async () => (await player.share(0x5b8cff)) > 0.005);
  assert.deepEqual(await storedStages(player), ["/quadcade/levels/crème.ron"]);
});

test("it runs offline, and picks up a new version", async (t) => {
  const player = await visit(t, browser);
  const cacheNames = () => player.page.evaluate(() => caches.keys());
  await player.page.goto(player.url);
  await until("the offline copy", () => player.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const manifest = await (await player.context.newCDPSession(player.page)).send("Page.getAppManifest");
  assert.deepEqual([manifest.url, manifest.errors], [`${player.url}manifest.json`, []]);

  player.site.isUp = false;
  await player.page.reload();
  await player.atMenu();

  player.site.isUp = true;
  player.site.alter = (name, text) => {
    if (name === "offline.js") return String(text).replace('VERSION = "', 'VERSION = "next');
    return name === "index.html" ? String(text).replace("<title>", "<title>Next ") : text;
  };
  await player.page.reload();
  await until("the new version alone", async () => (await cacheNames()).every((name) => name.includes("next")));
  await player.page.reload();
  assert.equal(await player.page.title(), "Next Quadcade");
});

for (const [state, name] of [["full", "QuotaExceededError"], ["blocked", "SecurityError"]]) {
  test(`a ${state} store gives a notice, and the game goes on`, async (t) => {
    const player = await visit(t, browser);
    await player.page.addInitScript((name) => {
      const refuse = () => { throw new DOMException("", name); };
      if (name === "SecurityError") Object.defineProperty(window, "localStorage", { get: refuse });
      else Storage.prototype.setItem = refuse;
    }, name);
    await player.page.goto(player.url);
    await player.atMenu();
    await player.press("Enter", "Enter");
    await until("the notice", async () => (await player.share(TEXT)) > BUTTON);
    await player.press("p");
    await until("the pause menu", () => isPaused(player));
  });
}

test("a gamepad starts a game, and unplugging it pauses", async (t) => {
  const player = await visit(t, browser);
  await player.page.goto(player.url);
  await player.atMenu();
  const pad = await player.page.evaluateHandle(() => {
    const gamepad = { index: 2, axes: [0, 0], buttons: [{ pressed: false }] };
    Object.assign(navigator, { getGamepads: () => [gamepad] });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    return gamepad;
  });
  for (const pressed of [true, false, true, false, true, false]) {
    await pad.evaluate((gamepad, pressed) => (gamepad.buttons[0].pressed = pressed), pressed);
    await sleep(400);
  }
  await until("a save", async () => (await player.stored("suspended.json")).includes("bricks"));
  await pad.evaluate((gamepad) => dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad })));
  await until("the pause menu", () => isPaused(player));
});
