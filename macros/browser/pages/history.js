// Every change to the address. Safari throws after 100 changes in 30 seconds, so they are rationed here.
import { painted } from "./paint.js";

/** So many changes are written at once, and after that one a second: at most 80 in 30 seconds. */
const BURST = { input: 10, click: 50 };
const REFILL_MILLISECONDS = 1000;
const KEY = "veneer:delayed-address";

/** A change that is waiting its turn. It is void once the address is no longer `from`. */
let delayed = { from: "", to: "" };
let burst = BURST.click;
let spent = 0;
let refilling = 0;

/** The address, as it will be once any delayed change is written. */
export const currentAddress = () => new URL(delayed.from === location.href ? delayed.to : location.href);

/**
 * Changes the current entry: at once as a rule, and within a second during fast typing.
 * @param {URL} address
 * @param {boolean} [afterPaint] a change takes milliseconds, which a tap's result need not wait for
 */
export function replaceSoon(address, afterPaint) {
  delayed = { from: location.href, to: address.href };
  if (afterPaint) painted().then(() => replaceSoon(currentAddress()));
  else if (spent < burst) flush();
  keepForReload();
}

/**
 * Changes the history now, and gives whether the browser allowed it.
 * @param {"pushState" | "replaceState"} change
 * @param {string} href
 */
export function changeNow(change, href) {
  spent = Math.min(spent + 1, BURST.click);
  refilling ||= setInterval(refill, REFILL_MILLISECONDS);
  try {
    history[change](null, "", href);
  } catch {
    return false;
  }
  // Past its own limit, Chrome does nothing and does not throw.
  if (location.href !== href) return false;
  delayed = { from: "", to: "" };
  return true;
}

/** Writes any delayed change, whatever the ration. If the browser refuses, it stays delayed. */
export function flush() {
  const { href } = currentAddress();
  if (href !== location.href) changeNow("replaceState", href);
}

/** The browser picks the address to reload before it tells the page, so it is too late to flush then. */
function keepForReload() {
  try {
    if (currentAddress().href === location.href) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify(delayed));
  } catch {
    // Where storage is blocked, a reload may be a second behind.
  }
}

function refill() {
  spent--;
  flush();
  if (spent) return;
  clearInterval(refilling);
  refilling = 0;
}

try {
  delayed = JSON.parse(sessionStorage.getItem(KEY) ?? "") ?? delayed;
  replaceSoon(currentAddress());
} catch {
  // Nothing was kept.
}

for (const [type, size] of Object.entries(BURST)) addEventListener(type, () => (burst = size), true);
// Each of these comes before the player can leave the page, bookmark it or copy its address.
for (const type of ["blur", "pagehide"]) addEventListener(type, flush);
document.addEventListener("visibilitychange", flush);
addEventListener("keydown", ({ key }) => ["Control", "Meta", "Alt", "F5"].includes(key) && flush(), true);
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && flush(), true);
// Going Back and then Forward must not revive a change.
addEventListener("popstate", () => replaceSoon(new URL(location.href)));
