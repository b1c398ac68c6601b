// The page's interface to the rules engine. It queues requests, and replaces the worker if that fails.
// It is built as a plain script, which a tool's page holds in its head. The other scripts share that one copy.

import { _ } from "../language.js";
import { onToolPage, whenWanted } from "./autostart.js";
import { CallError, WorkerClient } from "./worker-client.js";

/** @typedef {{state: "idle" | "loading" | "ready" | "failed", progress: number, reason: string}} Status */

/** @type {import("./worker.js").Manifest} */
const manifest = JSON.parse(document.querySelector("meta[name=veneer]")?.getAttribute("content") ?? "");

const workerAddress = new URL(document.currentScript?.dataset.worker ?? "", location.href);
const root = new URL("../../../../", workerAddress).href;
/** `veneer serve` names its own broker, and its address for phones. */
const served = document.querySelector("meta[name=veneer-served]");

export const site = {
  id: manifest.id,
  build: manifest.build,
  games: Object.keys(manifest.games),
  root,
  /** A link to this computer's loopback would lead nowhere on a phone. */
  forLinks: (/^(localhost|127\.0\.0\.1)$/.test(location.hostname) && served?.getAttribute("content")) || root,
  broker: served?.getAttribute("data-broker") ?? manifest.broker ?? "",
};

/** The share of the progress bar that the download fills. Starting Python takes the rest. */
const DOWNLOAD_SHARE = 0.9;
/** A tap may take several asks. After this long without one, it has been answered. */
const LULL_MILLISECONDS = 300;

/** @param {boolean} resume */
const startSettings = (resume) => ({
  manifest,
  root: site.root,
  resume,
  touchPoints: navigator.maxTouchPoints,
});

/** A temporary second worker makes the snapshot. If that fails, the next visit only starts more slowly. */
async function saveSnapshot() {
  const client = new WorkerClient(workerAddress, () => {});
  try {
    await client.call("start", startSettings(false));
    await client.call("snapshot", undefined);
  } catch (error) {
    console.debug(error);
  } finally {
    client.close();
  }
}

class Engine extends EventTarget {
  /** @type {Status} */
  status = { state: "idle", progress: 0, reason: "" };
  /** @type {WorkerClient | undefined} */
  #client;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<string>} */
  #prefetched = new Set();
  #retry = () => {};

  constructor() {
    super();
    // A phone may have killed the worker while the tab was away: find out before the next tap does.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.status.state === "ready")
        this.#inTurn([], (client) => client.call("load", []));
    });
    whenWanted(() => this.#start());
  }

  /**
   * The reply to a request. `build` makes the request when its turn has come and its games are loaded,
   * and makes it again if the worker had to be replaced.
   * @param {string[]} games
   * @param {() => object} build
   * @returns {Promise<any>}
   */
  ask(games, build) {
    this.wake(games);
    return this.#inTurn(games, async (client) => {
      const reply = await client.call("answer", JSON.stringify(build()));
      return JSON.parse(reply);
    });
  }

  /** @param {string[]} games */
  wake(games) {
    this.prefetch(games);
    this.#start();
  }

  /**
   * Fetches games along with the engine, or now if it has started.
   * @param {string[]} games
   */
  prefetch(games) {
    const added = games.filter((game) => !this.#prefetched.has(game));
    for (const game of added) this.#prefetched.add(game);
    if (added.length) this.#client?.prefetch(added);
    if (this.status.state === "idle" && onToolPage()) this.#start();
  }

  retry() {
    this.#retry();
  }

  /** Settles once all asks have been answered, and no other has followed. */
  async lull() {
    for (let seen; seen !== this.#queue; ) {
      seen = this.#queue;
      await seen;
      await new Promise((resolve) => setTimeout(resolve, LULL_MILLISECONDS));
    }
  }

  #start() {
    if (this.status.state !== "idle") return;
    this.#queue = this.#connect(true);
  }

  /**
   * @template Result
   * @param {string[]} games
   * @param {(client: WorkerClient) => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  #inTurn(games, work) {
    const result = this.#queue.then(() => this.#attempt(games, work, 1));
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @template Result
   * @param {string[]} games
   * @param {(client: WorkerClient) => Promise<Result>} work
   * @param {number} spareWorkers
   * @returns {Promise<Result>}
   */
  async #attempt(games, work, spareWorkers) {
    const client = this.#client ?? (await this.#connect(false));
    try {
      await client.load(games);
      return await work(client);
    } catch (error) {
      if (!(error instanceof CallError) || error.kind === "python") throw error;
      if (error.kind === "load") {
        await this.#fail(error.message);
        return this.#attempt(games, work, spareWorkers);
      }
      this.#disconnect();
      if (!spareWorkers) throw error;
      return this.#attempt(games, work, spareWorkers - 1);
    }
  }

  /**
   * Starts a worker, waiting for a retry after each failure.
   * @param {boolean} resume whether to use the snapshot, which is suspect once anything has gone wrong
   * @returns {Promise<WorkerClient>}
   */
  async #connect(resume) {
    this.#report("loading", 0);
    try {
      const client = new WorkerClient(workerAddress, (progress) => {
        const shown = Math.floor(progress * DOWNLOAD_SHARE * 100) / 100;
        if (this.status.state === "loading" && shown > this.status.progress) this.#report("loading", shown);
      });
      this.#client = client;
      const started = client.call("start", startSettings(resume));
      client.prefetch([...this.#prefetched]);
      if (!(await started)) this.lull().then(saveSnapshot);
      this.#report("ready", 1);
      return client;
    } catch (error) {
      console.warn(error);
      const known = error instanceof CallError && error.kind === "load";
      await this.#fail(known ? error.message : _("The rules engine could not start in this browser."));
      return this.#connect(false);
    }
  }

  #disconnect() {
    this.#client?.close();
    this.#client = undefined;
  }

  /**
   * Settles at the next retry.
   * @param {string} reason
   * @returns {Promise<void>}
   */
  #fail(reason) {
    this.#disconnect();
    return new Promise((resolve) => {
      this.#retry = resolve;
      this.#report("failed", 0, reason);
    });
  }

  /**
   * @param {Status["state"]} state
   * @param {number} progress
   */
  #report(state, progress, reason = "") {
    this.status = { state, progress, reason };
    this.dispatchEvent(new Event("status"));
  }
}

export const engine = new Engine();
