// Keeps one copy of Python's memory, made on this device, so that later visits need not start it from nothing.

import { finished, settled } from "./indexeddb.js";

/** @typedef {import("./python.js").Image} Image */

const STORE = "memory";

export class Snapshot {
  /** @param {import("./worker.js").Manifest} manifest */
  constructor({ id, wasm, library, engine, language }) {
    this.database = `veneer:${id}:python`;
    // Memory holds addresses in the code that filled it, and Pyodide picks some of that code by the device.
    const device = [navigator.userAgent, navigator.platform, navigator.maxTouchPoints > 1];
    this.key = [wasm.path, library.path, engine.path, language?.path, location.href, ...device].join(" ");
  }

  async #open() {
    const request = indexedDB.open(this.database);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return settled(request);
  }

  /** @returns {Promise<Image | undefined>} */
  async read() {
    const database = await this.#open();
    return settled(database.transaction(STORE).objectStore(STORE).get(this.key)).finally(() =>
      database.close(),
    );
  }

  /**
   * Replaces any older copy.
   * @param {Image} image
   */
  async write(image) {
    const transaction = (await this.#open()).transaction(STORE, "readwrite");
    transaction.objectStore(STORE).clear();
    transaction.objectStore(STORE).put(image, this.key);
    await finished(transaction);
  }
}
