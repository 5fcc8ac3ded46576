// speed.js QUADCADE LEVEL...: times the built site in Chromium, at the menu, in the editor and in each level.

import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, until, visit } from "./visit.js";

const [quadcade, ...levels] = process.argv.slice(2);
const browser = await launch();

/**
 * @param {string} name
 * @param {string} link What follows the site's address.
 * @param {(player: Awaited<ReturnType<typeof visit>>) => Promise<unknown>} enter
 * @param {(player: Awaited<ReturnType<typeof visit>>) => Promise<unknown>} act
 */
async function measure(name, link, enter, act = () => sleep(3000)) {
  let leave = async () => {};
  const player = await visit({ after: (/** @type {() => Promise<void>} */ close) => (leave = close) }, browser);
  await player.page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => request((time) => {
      const start = performance.now();
      frame(time);
      performance.measure("frame", { start });
    });
  });
  const frames = () => player.page.evaluate(() =>
    performance.getEntriesByName("frame").map(({ startTime, duration }) => ({ end: startTime + duration, duration })));
  await player.page.goto(player.url + link);
  await until("a frame", async () => (await frames()).length > 0);
  const [first] = await frames();
  await enter(player);
  await player.page.evaluate(() => performance.clearMeasures());
  await act(player);
  const times = (await frames()).map(({ duration }) => duration).sort((a, b) => a - b);
  const memory = await player.page.evaluate(() => wasm_memory.buffer.byteLength / 2 ** 20);
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]].map((time) => time.toFixed(1));
  console.log(`| ${name} | ${first.end.toFixed(0)} | ${median} | ${slowest} | ${memory.toFixed(1)} |`);
  await leave();
}

console.log("| In Chromium | First frame, ms | Frame: median, ms | Slowest | Memory, MiB |\n|---|--:|--:|--:|--:|");
await measure("Menu", "", (player) => player.atMenu());
const remix = ["Enter", "Tab", "ArrowDown", "ArrowDown", "Enter"];
await measure("Editor", "", (player) => player.atMenu().then(() => player.press(...remix)), async ({ page }) => {
  await page.mouse.move(250, 150);
  await page.mouse.down();
  await page.mouse.move(450, 250, { steps: 60 });
  await page.mouse.up();
});
for (const level of levels) {
  const code = execFileSync(quadcade, ["share", level], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  await measure(basename(level, ".ron"), `#${code}`, (player) => sleep(2500).then(() => player.press("Space")));
}
await browser.close();
