// What the page has to tell the game, and asking for the frame that will hear it.

/** @typedef {{ news: string } & Record<string, string | number | boolean>} News The shapes of `News` in host/web.rs. */

/** @type {News[]} */
const waiting = [];
let timer = 0;

export function takeNews() {
  return waiting.splice(0);
}

/** @param {News} news */
export function tell(news) {
  waiting.push(news);
  drawSoon();
}

export function drawSoon(milliseconds = 0) {
  const schedule = importObject.env.sapp_schedule_update;
  clearTimeout(timer);
  if (milliseconds > 0) timer = window.setTimeout(schedule, milliseconds);
  else schedule();
}
