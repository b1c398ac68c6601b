// Other pages of this site, fetched once and kept while this one runs.
import { site } from "../engine/engine.js";

/** @type {Map<string, Promise<string | undefined>>} */
const fetched = new Map();

/**
 * An address less its fragment, which belongs to the widgets.
 * @param {{href: string}} place
 */
export const pageOf = ({ href }) => href.split("#")[0];

/** @param {HTMLAnchorElement} link */
export const leadsToPage = (link) =>
  link.href.startsWith(site.root) && /(\/|\.html)$/.test(link.pathname) && !link.target && !link.download;

/**
 * A page's HTML, or nothing if the browser had better load it itself.
 * @param {string} address
 */
export function textOf(address) {
  const text = fetched.get(address) ?? download(address);
  fetched.set(address, text);
  return text;
}

/** @param {string} address */
async function download(address) {
  try {
    // The host may allow ten minutes of caching, and a reader who has reloaded must not turn to an older page.
    const response = await fetch(address, { cache: "no-cache" });
    if (response.ok && !response.redirected) return await response.text();
  } catch {
    // The browser explains a dead network better than we could.
  }
  fetched.delete(address);
}

/**
 * What a page runs on. Pages differ in this when they are of different builds, or different sites.
 * @param {Document} page
 * @param {string} address
 */
export function buildOf(page, address) {
  const styles = [...page.querySelectorAll("head link[rel=stylesheet]")];
  const addresses = styles.map((link) => new URL(link.getAttribute("href") ?? "", address));
  return [page.querySelector("meta[name=veneer]")?.getAttribute("content"), ...addresses].join(" ");
}
