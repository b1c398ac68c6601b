// What widgets' buttons do without the engine: stepping a number, picking a text, copying, sending, printing.
import { _ } from "../language.js";
import { printWith } from "./rule.js";
import { toTop } from "./sheet-view.js";
import { announce, element } from "./status.js";

document.documentElement.classList.toggle("v-can-send", "share" in navigator);

/**
 * @param {HTMLInputElement} input
 * @param {string} text
 */
function type(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} button */
function step(button) {
  const input = button.closest(".v-stepper")?.querySelector("input");
  if (!input) return;
  const now = Number(input.value);
  const next = button.dataset.step === "sign" ? -now : now + Number(button.dataset.step);
  type(input, String(Math.min(Math.max(next, Number(input.min)), Number(input.max))));
  // Stepping a count that belongs to a radio button also selects that button.
  const choice = button.closest("[data-picks]")?.getAttribute("data-picks");
  const radios = button.closest("fieldset")?.querySelectorAll("input") ?? [];
  [...radios].find((radio) => radio.type === "radio" && radio.value === choice)?.click();
}

/**
 * A dot or box sets its number, or takes one off if it is the last that is filled. A clock ticks on.
 * @param {HTMLElement} mark
 */
function setMark(mark) {
  const field = mark.closest(".v-field");
  const input = field?.querySelector("input");
  if (!(input && field instanceof HTMLElement)) return;
  const [now, tapped] = [Number(input.value), Number(mark.dataset.mark)];
  const next = mark.dataset.mark === "next" ? now + 1 : tapped - Number(tapped === now);
  // A full clock has no tick to add, so its − and + are offered.
  if (next > Number(field.style.getPropertyValue("--most"))) field.focus();
  else type(input, String(Math.max(next, Number(input.min))));
}

/** @param {HTMLElement} button */
async function copy(button) {
  const text = button.dataset.copy ?? "";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard, but still copies what is selected.
    const box = element("textarea", { className: "v-unseen", value: text, readOnly: true });
    document.body.append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus({ preventScroll: true });
    if (!copied) return void prompt(_("Copy this:"), text);
  }
  announce(_("Copied."));
  button.classList.add("v-copied");
  setTimeout(() => button.classList.remove("v-copied"), 1500);
}

/**
 * A browser may have the call and refuse it, as inside a frame or under a firm's policy. The link is then copied.
 * @param {HTMLElement} button
 */
async function send(button) {
  try {
    await navigator.share({ title: button.dataset.title, url: button.dataset.share });
  } catch (error) {
    // These mean that the reader closed the share sheet, or still has it open.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    document.documentElement.classList.remove("v-can-send");
    const copier = button.parentElement?.querySelector("[data-copy]");
    if (copier instanceof HTMLElement) await copy(copier);
  }
}

addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement && target.closest("veneer-widget")) {
    if (target.readOnly) target.select();
    if (target.type === "file") target.value = ""; // or picking the same file again would do nothing
  }
  const mark = target instanceof Element && target.closest("veneer-widget [data-mark]");
  if (mark instanceof HTMLElement) setMark(mark);
  const button = target instanceof Element && target.closest("veneer-widget button");
  if (!(button instanceof HTMLElement)) return;
  if ("step" in button.dataset) step(button);
  else if ("copy" in button.dataset) copy(button);
  else if ("print" in button.dataset) printWith(button.dataset.print ?? "");
  else if ("share" in button.dataset) send(button);
});

addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".v-stepper input")) target.select();
});

// A number field drops whatever it does not know, so that −5 would become 5, and 1d6 would become 16.
addEventListener("beforeinput", (event) => {
  const { target: input, data } = event;
  if (!(input instanceof HTMLInputElement && input.matches("veneer-widget [type=number]") && data)) return;
  const plain = data.trim().replace(/[−–—‑]/g, "-");
  if (plain === data && (data.length === 1 || /^[-+]?\d*$/.test(data))) return;
  event.preventDefault();
  if (/^[-+]?\d*$/.test(plain)) return void document.execCommand("insertText", false, plain);
  input.type = "text";
  type(input, plain);
});

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.dataset.fills)) return;
  const input = document.getElementById(target.dataset.fills);
  if (input instanceof HTMLInputElement && target.value) {
    // A pick, unlike typing, is one step that Undo can take back.
    input.value = target.value;
    input.dispatchEvent(new CustomEvent("input", { bubbles: true }));
  }
  target.selectedIndex = 0;
});

// A tab of the GM's screen opens at its top.
addEventListener("change", ({ target }) => {
  const screen = target instanceof Element && target.closest(".v-gm-tabs")?.parentElement;
  if (screen) toTop(screen);
});

addEventListener("beforeprint", () => {
  const folded = [
    ...document.querySelectorAll("veneer-widget :is(.v-section, .v-row-more):is(details):not([open])"),
  ];
  for (const section of folded) section.toggleAttribute("open");
  addEventListener("afterprint", () => folded.map((section) => section.toggleAttribute("open")), {
    once: true,
  });
});
