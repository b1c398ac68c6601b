// Calls one worker, one call at a time, and times out if it stops answering.
import { _ } from "../language.js";

/** Timeouts in seconds: to acknowledge a call, to work on it, and to start Python on a slow phone. */
const TIMEOUTS = { acknowledge: 4, work: 20, start: 90 };

/** Why a call failed: a file did not `load`, `python` raised, or the worker is `lost`. */
export class CallError extends Error {
  /**
   * @param {"load" | "python" | "lost"} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

export class WorkerClient {
  #worker;
  /** @type {{resolve: (value: any) => void, reject: (error: CallError) => void} | undefined} */
  #waiting;
  #secondsLeft = 0;
  #starting = false;
  #downloading = false;
  /** @type {Set<string>} */
  #loaded = new Set();

  /**
   * @param {URL} address
   * @param {(progress: number) => void} onProgress
   */
  constructor(address, onProgress) {
    if (document.documentElement.hasAttribute("data-too-old")) {
      throw new CallError(
        "load",
        _("This browser is too old for dice and sheets. Update it, or try another."),
      );
    }
    if (typeof WebAssembly !== "object") {
      throw new CallError(
        "load",
        _("This browser has WebAssembly turned off, as in an iPhone’s Lockdown Mode."),
      );
    }
    // Firefox has had module workers only since 114.
    this.#worker = new Worker(address);
    this.#worker.onmessage = ({ data: { progress, downloading, result, failure } }) => {
      this.#downloading = downloading ?? this.#downloading;
      this.#secondsLeft = this.#starting && !this.#downloading ? TIMEOUTS.start : TIMEOUTS.work;
      if (progress) onProgress(progress);
      if (result) this.#waiting?.resolve(result.value);
      if (failure) this.#waiting?.reject(new CallError(failure.kind, failure.message));
    };
    this.#worker.onerror = (event) => {
      // A script that never arrived gives a bare event; one that threw gives an ErrorEvent.
      if (event instanceof ErrorEvent) return;
      this.#waiting?.reject(
        new CallError("load", _("The rules engine could not be fetched. Check your connection.")),
      );
    };
  }

  /**
   * @param {"start" | "load" | "answer" | "snapshot"} call
   * @param {unknown} given
   * @returns {Promise<any>}
   */
  call(call, given) {
    this.#downloading = this.#starting = call === "start";
    this.#secondsLeft = this.#downloading ? TIMEOUTS.work : TIMEOUTS.acknowledge;
    // Ticks are counted, not the clock: a frozen tab has none, and a hidden tab's worker may be paused.
    const watchdog = setInterval(() => {
      if (document.hidden || --this.#secondsLeft > 0) return;
      this.#waiting?.reject(
        this.#downloading
          ? new CallError("load", _("The rules engine stopped loading. Check your connection."))
          : new CallError("lost", _("The rules engine stopped answering.")),
      );
    }, 1000);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#worker.postMessage({ call, given });
    }).finally(() => clearInterval(watchdog));
  }

  /** @param {string[]} games */
  async load(games) {
    const missing = games.filter((game) => !this.#loaded.has(game));
    if (missing.length) await this.call("load", missing);
    for (const game of missing) this.#loaded.add(game);
  }

  /** @param {string[]} games */
  prefetch(games) {
    this.#worker.postMessage({ call: "prefetch", given: games });
  }

  close() {
    this.#worker.terminate();
  }
}
