// Keeps the page's widgets current with changes made by each other, by other tabs and in the address.
import { store } from "./store.js";

/** @typedef {import("./widget.js").Widget} Widget */

const QUIET_MILLISECONDS = 100;
/** @type {Set<Widget>} */
const stale = new Set();
let catchingUp = 0;

export const widgets = () =>
  /** @type {Widget[]} */ ([...document.querySelectorAll("veneer-widget:defined")]);

/**
 * They are brought up to date one at a time, so that a tap never waits behind them all.
 * @param {Widget} [except]
 */
export function outdate(except) {
  for (const widget of widgets()) if (widget !== except) stale.add(widget);
  clearTimeout(catchingUp);
  catchingUp = setTimeout(async () => {
    for (const widget of stale) {
      stale.delete(widget);
      await widget.catchUp();
    }
  }, QUIET_MILLISECONDS);
}

store.addEventListener("change", () => outdate());
// A frozen tab hears of no changes.
document.addEventListener("visibilitychange", () => document.hidden || outdate());
addEventListener("hashchange", () => {
  for (const widget of widgets()) if (widget.setup?.addressed) widget.open();
});
