// Lets a tap's result reach the screen before the work that follows from it.

/** The browser needs a moment more, once the page has drawn its frame. */
const COMPOSITING_MILLISECONDS = 10;
/** A hidden tab draws no frames. */
const LONGEST_MILLISECONDS = 100;

/** @returns {Promise<unknown>} */
export const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, COMPOSITING_MILLISECONDS));
    setTimeout(resolve, LONGEST_MILLISECONDS);
  });
