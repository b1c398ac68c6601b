// Keeps the page's widgets current with changes made by each other, by other tabs and in the address.
import { mayFetchAhead } from "../pages/idle.js";
import { fragment } from "./address.js";
import { ask, NO_WIDGET } from "./request.js";
import { SEAT } from "./seats.js";
import { holds, store } from "./store.js";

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

/** A widget's first answer is its slowest, so one of each kind is drawn before anybody taps. */
async function rehearse() {
  await mayFetchAhead();
  // A live table carries on while the rules are read.
  if (await holds(SEAT)) await ask([], () => NO_WIDGET);
  const kinds = new Set();
  for (const widget of widgets()) {
    const kind = widget.setup?.asked.widget;
    if (!kinds.has(kind) && widget.querySelector("button, input")) await widget.rehearse();
    kinds.add(kind);
  }
}

rehearse();
addEventListener("pageturn", rehearse);
store.addEventListener("change", () => outdate());
// A frozen tab gets no storage events.
document.addEventListener("visibilitychange", () => document.hidden || outdate());
addEventListener("hashchange", () => {
  // A shared link starts from the top, as it would in a new tab.
  if (fragment().link) scrollTo(0, 0);
  for (const widget of widgets())
    if (widget.setup?.addressed || widget.hasAttribute("data-eager")) widget.open();
});
