// The parts of a widget that a reply may leave for a later one, so that a tap's result comes sooner.

const PUT_OFF = /<(?:details|div) id="([^"]+)" data-put-off><\/\w+>/g;
const OUT_OF_SIGHT = "details[id]:not([open]), [data-can-wait], [role=tabpanel]";
/** The engine puts these off too, unless it changes one of their values. */
const SECTIONS = ".v-whole div.v-section[id]";

/**
 * The ids of the parts that can wait.
 * @param {Element} widget
 * @param {boolean} withSections
 */
export const canWait = (widget, withSections) =>
  [...widget.querySelectorAll(withSections ? `${OUT_OF_SIGHT}, ${SECTIONS}` : OUT_OF_SIGHT)]
    .filter((part) => !(part.matches("[role=tabpanel]") && part.getClientRects().length))
    .map(({ id }) => id);

/**
 * The ids of the parts that a reply has left for later.
 * @param {string} html
 */
export const putOffIn = (html) => [...html.matchAll(PUT_OFF)].map(([, id]) => id);

/**
 * Whether a reply has left odds for later: some that are "seen", or only "unseen" ones.
 * @param {string} html
 */
export const oddsDueIn = (html) =>
  ["seen", "unseen"].find((due) => html.includes(`<template data-due="${due}">`));

/**
 * A reply's HTML, with those parts as they stand in its widget.
 * @param {string} html
 * @param {Element} widget
 */
export const madeWhole = (html, widget) =>
  html.replace(PUT_OFF, (_, id) => widget.querySelector(`#${CSS.escape(id)}`)?.outerHTML ?? "");
