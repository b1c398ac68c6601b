// Reads and writes the page's address, and downloads files.
import { changeNow, currentAddress, replaceSoon } from "../pages/history.js";
import { element } from "./status.js";

export const fragment = () => Object.fromEntries(new URLSearchParams(currentAddress().hash.slice(1)));

/** @param {Record<string, string>} values */
export function setFragment(values) {
  const [address, old] = [currentAddress(), fragment()];
  address.hash = String(new URLSearchParams(values));
  const isSameCharacter = "sheet" in old && old.id === values.id;
  replaceSoon(address, isSameCharacter);
}

/**
 * Goes to an address. On the same page it replaces the history entry, so Back does not reopen a used link.
 * @param {string} address
 */
export function go(address) {
  const to = new URL(address, location.href);
  if (to.pathname !== location.pathname) return follow({ href: to.href });
  const href = to.href.replace(/#$/, "");
  if (!changeNow("replaceState", href)) return location.replace(href);
  dispatchEvent(new Event("hashchange"));
  (document.getElementById(to.hash.slice(1)) ?? document.body).scrollIntoView();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  follow({ href, download: name });
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Clicks a link, so that pages/navigation.js can handle it.
 * @param {Partial<HTMLAnchorElement>} properties
 */
function follow(properties) {
  const link = document.body.appendChild(element("a", properties));
  link.click();
  link.remove();
}
