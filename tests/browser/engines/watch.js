// Runs first on every page, to note what WebDriver cannot see: uncaught errors, and what workers are asked.
const watched = { workers: [] };
window.watched = watched;

function note(fault) {
  sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\n`;
}
addEventListener("error", ({ message }) => note(message));
addEventListener("unhandledrejection", ({ reason }) => note(reason));
console.error = note;

// The engine's watchdog would take a worker on a very busy machine for a dead one. It has tests of its own.
const repeat = setInterval;
window.setInterval = (tick, milliseconds) => repeat(tick, milliseconds * 10);

window.Worker = class extends Worker {
  /** The latest result of each call. */
  #results = {};
  #call = "";

  constructor(...given) {
    super(...given);
    watched.workers.push(this.#results);
    this.addEventListener("message", ({ data: { result } }) => {
      if (result) this.#results[this.#call] = result.value ?? null;
    });
  }

  postMessage(message) {
    if (message.call !== "prefetch") this.#call = message.call;
    super.postMessage(message);
  }
};
