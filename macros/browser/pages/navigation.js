// Follows links by swapping the page's content, so that the engine's worker keeps running.
// Material's instant navigation needs the site's address at build time; this works at any address.
import { closeContents } from "./contents.js";
import { buildOf, leadsToPage, pageOf, textOf } from "./fetching.js";
import { changeNow, flush } from "./history.js";
import { mayFetchAhead } from "./idle.js";

const FILLING_MILLISECONDS = 1000;
const running = buildOf(document, location.href);
/** @type {Map<string, number>} */
const scrolled = new Map();
let shown = pageOf(location);
let latest = 0;

const book = () => /** @type {HTMLElement} */ (document.querySelector(".book"));

/** @param {Event} event */
function linkOf({ target }) {
  const link = target instanceof Element && target.closest("a");
  return link instanceof HTMLAnchorElement && leadsToPage(link) ? link : undefined;
}

/**
 * @param {string} href
 * @param {boolean} travelled whether Back or Forward has already put it in the address bar
 */
async function turnTo(href, travelled) {
  const [turn, address] = [++latest, pageOf({ href })];
  book().setAttribute("aria-busy", "true");
  const text = await textOf(address);
  if (turn !== latest) return;
  book().removeAttribute("aria-busy");
  const page = new DOMParser().parseFromString(text ?? "", "text/html");
  // A script that a GM put in a page would not run if it were moved here.
  if (buildOf(page, address) !== running || page.querySelector("main script:not([type*=json])")) {
    return travelled ? location.reload() : location.assign(href);
  }
  if (!travelled) {
    flush();
    if (!changeNow("pushState", href)) return location.assign(href);
    leave();
  }
  shown = address;
  show(page);
  const place = travelled ? scrolled.get(address) : undefined;
  scrollTo(0, place ?? 0);
  if (place === undefined) fragmentTarget()?.scrollIntoView();
  else holdPlace(place, turn);
}

/**
 * A page grows back to its height as its widgets fill, which would carry the reader down with it.
 * @param {number} place
 * @param {number} turn
 */
function holdPlace(place, turn) {
  const growth = new ResizeObserver(() => turn === latest && scrollTo(0, place));
  const signal = AbortSignal.timeout(FILLING_MILLISECONDS);
  const letGo = () => growth.disconnect();
  growth.observe(book());
  signal.addEventListener("abort", letGo);
  for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, letGo, { signal });
}

/** The old page's widgets must be gone before they could read, or write, the new page's fragment. */
function leave() {
  if (shown) scrolled.set(shown, scrollY);
  shown = "";
  book().querySelector("main")?.replaceChildren();
}

/** @param {Document} page */
function show(page) {
  const { game } = page.documentElement.dataset;
  document.title = page.title;
  if (game) document.documentElement.dataset.game = game;
  else delete document.documentElement.dataset.game;
  document.querySelector("[name=theme-color]")?.replaceWith(...page.querySelectorAll("[name=theme-color]"));
  for (const unwanted of page.querySelectorAll("noscript")) unwanted.remove();
  book().replaceWith(...page.querySelectorAll(".book"));
  book().querySelector("main")?.focus({ preventScroll: true });
  dispatchEvent(new Event("pageturn"));
}

function fragmentTarget() {
  return [...document.querySelectorAll("main [id]")].find(({ id }) => `#${encodeURI(id)}` === location.hash);
}

function prepare() {
  mayFetchAhead().then(() => {
    for (const link of book().querySelectorAll(".book-tabs a, .v-game a, a[rel=next]")) {
      if (link instanceof HTMLAnchorElement && leadsToPage(link)) textOf(pageOf(link));
    }
  });
}

addEventListener("click", (event) => {
  const link = linkOf(event);
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.closest(".book-contents")) closeContents();
  if (pageOf(link) !== shown) {
    event.preventDefault();
    turnTo(link.href, false);
    return;
  }
  latest++;
  book().removeAttribute("aria-busy");
  if (!link.href.includes("#")) {
    // The browser would reload, losing the worker and the widgets' fragment.
    event.preventDefault();
    scrollTo(0, 0);
  }
});

addEventListener("pointerdown", (event) => {
  const link = linkOf(event);
  if (link && pageOf(link) !== shown) textOf(pageOf(link));
});

addEventListener("popstate", () => {
  if (pageOf(location) === shown) return;
  leave();
  turnTo(location.href, true);
});

// These links stay in the head while the address changes, so they must be absolute.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
  if (link instanceof HTMLLinkElement) link.setAttribute("href", link.href);
}
addEventListener("pageturn", prepare);
prepare();
