// The built site on a loopback server, and a player's visit to it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const SITE = new URL("../../../target/dist/web/", import.meta.url);
const FOLDER = "/some/sub/path/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/** @param {string} what @param {() => Promise<unknown>} happened */
export async function until(what, happened) {
  for (const end = Date.now() + 40_000; !(await happened()); await sleep(100)) {
    assert(Date.now() < end, `waited in vain for ${what}`);
  }
}

/**
 * Fails the test on any error in the console.
 * @param {{ after: (close: () => Promise<void>) => unknown }} test
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export async function visit(test, browser, device = {}) {
  /** @type {{ isUp: boolean, alter: (name: string, text: Buffer) => Buffer | string }} */
  const site = { isUp: true, alter: (_, text) => text };
  const server = createServer(async (request, response) => {
    const name = request.url?.startsWith(FOLDER) ? request.url.slice(FOLDER.length) || "index.html" : "";
    const body = /^[\w.]+$/.test(name) && (await readFile(new URL(name, SITE)).catch(() => undefined));
    if (!site.isUp) return void request.socket.destroy();
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body ? site.alter(name, body) : undefined);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${FOLDER}`;
  const context = await browser.newContext({ viewport: { width: 640, height: 480 }, ...device });
  const page = await context.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => (message.type() === "error" || message.text().includes("Panic")) && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    server.close();
    assert.deepEqual(errors, []);
  });

  /** The share of the picture that is this colour. @param {number} rgb */
  const share = async (rgb) => page.evaluate(async ({ png, rgb }) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const sheet = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(picture.width, picture.height).getContext("2d"));
    sheet.drawImage(picture, 0, 0);
    const pixels = new DataView(sheet.getImageData(0, 0, picture.width, picture.height).data.buffer);
    let count = 0;
    for (let at = 0; at < pixels.byteLength; at += 4) count += Number(pixels.getUint32(at) >>> 8 === rgb);
    return count / (pixels.byteLength / 4);
  }, { png: (await page.screenshot({ scale: "css" })).toString("base64"), rgb });

  return {
    page, context, url, site, share,
    /** @param {string} name */
    stored: (name) => page.evaluate((key) => localStorage.getItem(key) ?? "", `/quadcade/${name}`),
    atMenu: () => until("the menu", async () => (await share(0x1c2344)) > 0.03),
    /** @param {string[]} keys */
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key).then(() => sleep(400));
    },
  };
}
