// What the page has to tell the game, and asking for the frame that will hear it.

/** @typedef {Record<string, string | number | boolean>} Fields Those of a variant of `News` in host/web.rs. */

/** @type {Record<string, Fields>[]} */
const waiting = [];
let timer = 0;

export function takeNews() {
  return waiting.splice(0);
}

/** @param {string} kind @param {Fields} fields */
export function tell(kind, fields) {
  waiting.push({ [kind]: fields });
  drawSoon();
}

export function drawSoon(milliseconds = 0) {
  const schedule = importObject.env.sapp_schedule_update;
  clearTimeout(timer);
  if (milliseconds > 0) timer = window.setTimeout(schedule, milliseconds);
  else schedule();
}
