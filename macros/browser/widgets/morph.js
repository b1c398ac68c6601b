// Putting a reply's HTML on the page without disturbing the reader.
import { Idiomorph } from "idiomorph";
import { controlsOf, isChanged } from "./forms.js";
import { putOffIn } from "./put-off.js";
import { closePanels } from "./sheet-controls.js";
import { dismissResult, isViewAttribute, keepView } from "./sheet-view.js";

/** These stay where they are on the screen, however the page scrolls. */
const FLOATING = ".v-pop-body, .v-result, .v-top";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Odds that are left for later keep their old figures only if those were for the same move.
 * @param {Node} old
 * @param {Node} fresh
 */
const isSpared = (old, fresh) =>
  fresh instanceof Element &&
  old instanceof Element &&
  fresh.matches("[data-put-off], [data-later], [type=file]") &&
  fresh.getAttribute("data-odds") === old.getAttribute("data-odds");

/**
 * Rolls have ids, since a new one may look just like the last, and an old one's buttons may change.
 * @param {Element} result
 */
const identityOf = (result) => result.getAttribute("data-result") || result.outerHTML;

/**
 * Morphs in only these sections of a reply, and its buttons' odds.
 * @param {Element} widget
 * @param {string[]} ids
 * @param {string} html
 * @param {(node: Node) => boolean} inUse
 */
export function morphLeftovers(widget, ids, html, inUse) {
  const reply = new DOMParser().parseFromString(html, "text/html");
  for (const id of ids) {
    const [old, fresh] = [document.getElementById(id), reply.getElementById(id)];
    if (old && !fresh) old.remove();
    else if (old && fresh && !isSpared(old, fresh) && !old.isEqualNode(fresh))
      morph(old, fresh.innerHTML, inUse);
  }
  const worked = [...reply.querySelectorAll("[data-odds]:not([data-later])")];
  const odds = new Map(worked.map((fresh) => [fresh.getAttribute("data-odds"), fresh]));
  for (const old of widget.querySelectorAll("[data-odds]")) {
    const fresh = odds.get(old.getAttribute("data-odds"));
    if (fresh && !old.isEqualNode(fresh)) old.replaceWith(fresh.cloneNode(true));
  }
}

/**
 * @param {HTMLElement} widget
 * @param {string} html
 * @param {(node: Node) => boolean} inUse whether a control holds something newer than the reply
 * @param {Element} [tapped] the button that asked: it stays under the thumb, and its result is brought into view
 */
export function morph(widget, html, inUse, tapped) {
  const results = () => [...widget.querySelectorAll("[data-result]")];
  const before = new Set(tapped ? results().map(identityOf) : []);
  const touched = tapped ?? (widget.contains(document.activeElement) ? document.activeElement : null);
  const held = touched?.closest(FLOATING) ? null : touched;
  const top = held?.getBoundingClientRect().top ?? 0;
  const reselect = keepingSelection();
  Idiomorph.morph(widget, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (/** @type {Node} */ old, /** @type {Node} */ fresh) => {
        if (!inUse(old)) return !old.isEqualNode(fresh) && !isSpared(old, fresh);
        // What is typed stays, but its row may have moved.
        if (old instanceof Element && fresh instanceof Element)
          old.setAttribute("name", fresh.getAttribute("name") ?? "");
        // A rule may have changed the number that was typed. The widget shows that once the cursor leaves.
        if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement && old.type === "number")
          old.toggleAttribute("data-overruled", old.value !== fresh.value);
        return false;
      },
      // The reader opens and closes sections. A reply may only open the one that holds a new result.
      beforeAttributeUpdated: (
        /** @type {string} */ name,
        /** @type {Node} */ node,
        /** @type {string} */ change,
      ) =>
        name !== "aria-busy" &&
        !isViewAttribute(name, node) &&
        (name !== "open" || (change === "update" && tapped !== undefined)),
    },
  });
  const spared = putOffIn(html);
  for (const control of controlsOf(widget).filter(isChanged)) {
    if (!inUse(control) && !spared.some((id) => control.closest(`#${CSS.escape(id)}`))) reset(control);
  }
  reselect();
  const moved =
    held?.isConnected && held.getClientRects().length ? held.getBoundingClientRect().top - top : 0;
  if (moved) scrollBy(0, moved);
  if (tapped?.matches(".v-add")) tapped.previousElementSibling?.querySelector("input")?.focus();
  keepView(widget, Boolean(tapped));
  const fresh = tapped ? results().filter((result) => !before.has(identityOf(result))) : [];
  // An older result may come back to the tray just as a picker opens.
  reveal(fresh.find((result) => result.matches(".v-picker")) ?? fresh.at(-1));
}

/** A field that was selected to be typed over must still be, if the reply changes its value just then. */
function keepingSelection() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return () => {};
  // A number input does not report its selection, but is always selected on focus.
  const { value, selectionStart, selectionEnd } = field;
  const whole = !selectionStart && (selectionEnd ?? value.length) === value.length;
  return () => whole && field.value !== value && field.select();
}

/** @param {import("./forms.js").Control} control */
function reset(control) {
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) option.selected = option.defaultSelected;
    return;
  }
  if (control instanceof HTMLInputElement) control.checked = control.defaultChecked;
  if (control.value !== control.defaultValue) control.value = control.defaultValue;
}

/** @param {Element} [result] */
function reveal(result) {
  if (!result) return;
  const isInTray = result.matches(".v-result > *");
  if (isInTray && (result.matches("[data-done], .v-prompt") || result.querySelector(".v-required")))
    closePanels();
  const sheet = result.closest(".v-whole");
  if (sheet && !isInTray) dismissResult(sheet);
  if (!isInTray)
    result.scrollIntoView({ block: "nearest", behavior: stillness.matches ? "instant" : "smooth" });
  const wanted = result.querySelector("[data-focus]");
  if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
  if (stillness.matches) return;
  // The same result twice must still look like a new roll.
  const dice = [...result.querySelectorAll(".v-dice .v-die")].slice(0, 12);
  for (const die of dice)
    die.animate({ rotate: ["-150deg", "0deg"], scale: [0.5, 1] }, { duration: 180, easing: "ease-out" });
  if (!dice.length) result.animate({ scale: [0.97, 1] }, 160);
}
