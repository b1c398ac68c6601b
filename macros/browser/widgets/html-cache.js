// What a widget shows while the engine loads: its cached HTML if still valid, or else a loading state.
import { site } from "../engine/engine.js";
import { fragment } from "./address.js";
import { idControl } from "./forms.js";
import * as journal from "./journal.js";
import * as local from "./local.js";
import { madeWhole } from "./put-off.js";
import { awaitEngine } from "./status.js";
import { get, isSaving } from "./store.js";

/** @typedef {import("./widget.js").Widget} Widget */

const QUIET_MILLISECONDS = 400;
/** HTML waits to be stored until taps have paused, or the page is left. @type {Map<string, () => void>} */
const unwritten = new Map();
let writing = 0;

/** @param {Widget} widget */
const keyOf = (widget) => `${local.VIEW}${location.pathname}:${widget.setup?.asked.key}`;

/**
 * @param {Widget} widget
 * @param {() => boolean} isUntouched typing that comes while storage is being read must not be covered over
 */
export async function showAtOnce(widget, isUntouched) {
  const { addressed, last, remember, veiled } = widget.setup ?? {};
  const address = addressed ? fragment() : {};
  const typedInto = journal.inOrder().findLast(({ sheet, place }) => `last:${sheet}:${place}` === last)?.id;
  const id = last ? (address.id ?? typedInto ?? ((await get(last)) || local.get(last))) : "";
  // A sheet's HTML holds for as long as the sheet is stored as it was.
  const stored = id && ((await get(`sheet:${id}`)) || local.get(`sheet:${id}`));
  const isComing =
    address.link || address.sheet || stored || (veiled && (widget.isLinked() || (await widget.isAwake())));
  // A reader may come Back before this widget's last HTML has been stored.
  if (unwritten.has(keyOf(widget))) writeAll();
  const [build, stamp, html] = (remember && !address.link && local.parsed(local.get(keyOf(widget)))) || [];
  if (!isUntouched()) return;
  if (build === site.build && stamp === (stored || id)) {
    widget.innerHTML = html;
    journal.replay(widget);
  } else if (isComing) {
    widget.classList.add("v-veiled");
    awaitEngine(widget);
  } else if (id && journal.inOrder().some((edit) => edit.id === id)) {
    // A new sheet that so far exists only as typing.
    idControl(widget)?.setAttribute("value", id);
    journal.replay(widget);
  }
}

/**
 * @param {Widget} widget
 * @param {import("./request.js").Reply} reply
 */
export function keepForNextTime(widget, { html, subject, stamp }) {
  const isPreview = widget.setup?.last ? !subject : widget.isLinked();
  if (!widget.setup?.remember || isPreview || html === null) return;
  const key = keyOf(widget);
  unwritten.set(key, () => {
    const view = JSON.stringify([site.build, stamp ?? subject, madeWhole(html, widget)]);
    if (!isSaving() || !local.put(key, view)) local.remove(key);
  });
  clearTimeout(writing);
  writing = setTimeout(writeAll, QUIET_MILLISECONDS);
}

function writeAll() {
  for (const write of unwritten.values()) write();
  unwritten.clear();
}

addEventListener("pagehide", writeAll);
document.addEventListener("visibilitychange", writeAll);
