// Biome does the linting. Stylelint only holds the CSS to the browsers listed in package.json.

/** A page is whole without these. Each use must only refine something that already works. */
const REFINEMENTS = [
  "at-rules.media.scripting",
  "at-rules.page",
  "properties.contain-intrinsic-block-size",
  "properties.contain-intrinsic-size",
  "properties.content-visibility",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-wrap",
  "selectors.-webkit-inner-spin-button",
  "selectors.-webkit-search-cancel-button",
  "selectors.details-content",
  "selectors.has",
  "selectors.selection",
];
/** macros/runtime/css.py adds prefixed and unmixed forms of these, and flattens nested rules. */
const REWRITTEN = [
  "properties.mask",
  "properties.print-color-adjust",
  "properties.user-select",
  "types.color.color-mix",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...REFINEMENTS, ...REWRITTEN], partialImplementation: true } },
    ],
  },
};
