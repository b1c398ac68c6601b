// Under `veneer serve` only: reloads the page when the site has been built again.

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-build]"));
const { build } = script.dataset;

async function reloadIfRebuilt() {
  try {
    const reply = document.hidden ? null : await fetch("/.veneer/build");
    if (reply?.ok && (await reply.text()) !== build) return location.reload();
  } catch {
    // The server has stopped, and may be started again.
  }
  setTimeout(reloadIfRebuilt, 700);
}

reloadIfRebuilt();

export {};
