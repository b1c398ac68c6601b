// Where the reader is on a sheet: its tab, open panel, scroll and half-made choices. The engine is never asked,
// and all of it lasts as long as the browser's tab does.
import { fragment } from "./address.js";
import { controlsOf, idControl, setText, textOf } from "./forms.js";
import { PREFIX } from "./local.js";

/**
 * @typedef {object} SheetView
 * @property {string} [sheet] the id of the sheet that it was kept for, or "" for a blank one
 * @property {string} [tab] the title of the open tab
 * @property {string[]} [open] the ids of open panels and folds
 * @property {boolean} [editing]
 * @property {boolean} [figures]
 * @property {string[]} [dismissed] the last few results that were put away
 * @property {number} [scroll]
 * @property {Record<string, string>} [choices]
 */

const MOST_DISMISSED = 8;
const ATTRIBUTES = [
  "data-open",
  "aria-selected",
  "aria-pressed",
  "data-editing",
  "data-figures",
  "data-away",
];
/** @type {WeakMap<Element, {key: string, view: SheetView}>} */
const views = new WeakMap();

/**
 * Whether an attribute is set here, so that a reply must leave it.
 * @param {string} name
 * @param {Node} node
 */
export const isViewAttribute = (name, node) =>
  node instanceof Element &&
  ((name === "style" && node.matches(".v-nudge")) ||
    ((ATTRIBUTES.includes(name) || (name === "tabindex" && node.matches("[role=tab]"))) &&
      Boolean(node.closest(".v-whole"))));

/** @param {Element} form */
const sheetOf = (form) => (form.matches(".v-blank") ? "" : (idControl(form)?.value ?? ""));

/** @param {Element} form */
const choicesIn = (form) =>
  controlsOf(form).filter(
    (one) => !one.dataset.path && !one.name.startsWith("_") && !one.matches("[readonly], [type=file]"),
  );

/** @param {Element} form */
function resultIn(form) {
  const card = form.querySelector(".v-result > [data-result]");
  return card?.getAttribute("data-result") || card?.textContent || "";
}

/** @param {Element} form */
function kept(form) {
  const key = `${PREFIX}place:${location.pathname}:${form.id}`;
  let found = views.get(form);
  try {
    found ??= { key, view: JSON.parse(sessionStorage.getItem(key) ?? "") ?? {} };
  } catch {
    found = { key, view: {} };
  }
  views.set(form, found);
  return found;
}

/**
 * @param {Element} form
 * @param {SheetView} changes
 */
function remember(form, changes) {
  const { key, view } = kept(form);
  Object.assign(view, changes);
  try {
    sessionStorage.setItem(key, JSON.stringify(view));
  } catch {
    // Where storage is blocked, the view lasts as long as the page.
  }
}

/**
 * @param {Element} form
 * @param {SheetView} changes
 */
export function setView(form, changes) {
  remember(form, changes);
  const { view } = kept(form);
  const tabs = [...form.querySelectorAll("[role=tab]")];
  const chosen = tabs.find((tab) => tab.textContent === view.tab) ?? tabs[0];
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.setAttribute("tabindex", tab === chosen ? "0" : "-1");
    document
      .getElementById(tab.getAttribute("aria-controls") ?? "")
      ?.toggleAttribute("data-open", tab === chosen);
  }
  form.toggleAttribute("data-editing", Boolean(view.editing));
  form.toggleAttribute("data-figures", Boolean(view.figures));
  form.querySelector(".v-show-odds")?.setAttribute("aria-pressed", String(Boolean(view.figures)));
  form
    .querySelector(".v-result")
    ?.toggleAttribute("data-away", Boolean(view.dismissed?.includes(resultIn(form))));
}

/** @param {Element} form */
export const dismissResult = (form) =>
  setView(form, { dismissed: [...dismissedBefore(form), resultIn(form)] });

/**
 * A refusal stands in for the latest result for a while. That result must not come back after it.
 * @param {Element} form
 */
const dismissedBefore = (form) =>
  [...(kept(form).view.dismissed ?? [])].filter((one) => one !== resultIn(form)).slice(-MOST_DISMISSED);

/**
 * Scrolls back if the sheet's start is under its pinned header, or off the screen.
 * @param {Element} form
 */
export function toTop(form) {
  const header = form.querySelector(".v-top")?.getBoundingClientRect().top ?? 0;
  if (form.getBoundingClientRect().top < Math.max(header, 0)) form.scrollIntoView();
}

/** @param {Element} form */
function rememberChoices(form) {
  const held = choicesIn(form).filter((one) => !one.matches("[type=radio]:not(:checked)"));
  remember(form, { choices: Object.fromEntries(held.map((one) => [one.name, textOf(one)])) });
}

/**
 * A link from a rules page carries a calculator's choices. They are made, and their panel is opened.
 * @param {Element} form
 */
function takePrice(form) {
  const { priced, ...choices } = fragment();
  const pricer = priced && choicesIn(form).find(({ name }) => name in choices);
  if (!pricer) return;
  const tab = pricer.closest("[role=tabpanel]")?.getAttribute("aria-label") ?? "";
  setView(form, { tab, open: [pricer.closest("details[id]")?.id ?? ""], choices, scroll: 0 });
}

/**
 * Puts a widget's sheet as it was left, once the page shows that sheet.
 * @param {Element} widget
 * @returns {import("./forms.js").Control[]} the controls whose choices were put back
 */
export function restoreView(widget) {
  const form = widget.querySelector(".v-whole");
  if (!form || views.has(form) || widget.matches(".v-veiled")) return [];
  const { view } = kept(form);
  const isSame = view.sheet === sheetOf(form);
  setView(
    form,
    isSame ? {} : { sheet: sheetOf(form), tab: "", open: [], editing: false, choices: {}, scroll: 0 },
  );
  takePrice(form);
  for (const id of view.open ?? []) document.getElementById(id)?.setAttribute("open", "");
  if (view.scroll && form.matches(".v-alone")) scrollTo(0, view.scroll);
  return choicesIn(form).filter((control) => {
    const [text, was] = [view.choices?.[control.name], control.matches(":checked") + control.value];
    if (text !== undefined) setText(control, text);
    return (
      was !== control.matches(":checked") + control.value && !control.matches("[type=radio]:not(:checked)")
    );
  });
}

/**
 * After a reply. Another character starts at the top of its first tab.
 * @param {Element} widget
 * @param {boolean} tapped
 */
export function keepView(widget, tapped) {
  const form = widget.querySelector(".v-whole");
  if (!form) return;
  if (!views.has(form)) {
    for (const control of restoreView(widget)) control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  // A blank sheet that is filled in by hand is still the same one.
  const { sheet } = kept(form).view;
  const isAnother = sheet !== sheetOf(form) && (tapped || Boolean(sheet));
  // A refusal has no id, and must show again even if the same one was put away.
  const isRefused = tapped && form.querySelector(".v-result > [data-result='']");
  setView(form, {
    sheet: sheetOf(form),
    ...(isAnother && { tab: "", editing: false }),
    ...(isRefused && { dismissed: dismissedBefore(form) }),
  });
  rememberChoices(form);
  if (isAnother) toTop(form);
}

/** @param {EventTarget | null} target */
function shownForm(target) {
  const form = target instanceof Element && target.closest(".v-whole");
  return form && views.has(form) ? form : undefined;
}

addEventListener("input", ({ target }) => {
  const form = shownForm(target);
  if (form) rememberChoices(form);
});

addEventListener(
  "toggle",
  ({ target }) => {
    const form = shownForm(target);
    const open = form?.querySelectorAll("details[id][open]:not(.v-drop)") ?? [];
    if (form) remember(form, { open: [...open].map(({ id }) => id) });
  },
  true,
);

addEventListener("scroll", () => {
  const form = shownForm(document.querySelector(".v-alone"));
  if (form) remember(form, { scroll: scrollY });
});
