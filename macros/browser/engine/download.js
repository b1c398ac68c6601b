// Fetches the engine's files, counting their bytes and naming what goes wrong.

/** @typedef {{path: string, size: number}} Download its size is that of the inflated content */

/** A failure whose message is fit for a player to read. */
export class LoadError extends Error {}

const GZIP = 0x1f8b;

export class Downloader {
  /**
   * @param {string} root
   * @param {boolean} afresh whether to distrust the browser's cache, which may hold the cause of a failure
   * @param {(bytes: number) => void} count
   */
  constructor(root, afresh, count) {
    this.root = root;
    // A path names one content for ever, so even an expired copy is good.
    /** @type {RequestCache} */
    this.cache = afresh ? "reload" : "force-cache";
    this.count = count;
  }

  /** @param {Download} file */
  async bytes({ path, size }) {
    const response = await this.#fetch(path);
    const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
    // Some hosts inflate a .gz file on the way, and some do not.
    const gzipped = bytes[0] * 256 + bytes[1] === GZIP;
    const content = gzipped ? await inflated(bytes).catch(() => undefined) : bytes;
    if (content?.length !== size) throw new LoadError("The rules engine arrived damaged or incomplete.");
    this.count(size - bytes.length);
    return content;
  }

  /**
   * Compiles the file as it arrives, whatever type the host gave it.
   * @param {Download} file
   */
  async wasm({ path }) {
    const response = await this.#fetch(path, { "Content-Type": "application/wasm" });
    return WebAssembly.compileStreaming(response).catch((error) => {
      if (!(error instanceof WebAssembly.CompileError)) unreachable();
      throw new LoadError("The rules engine arrived damaged, or this browser is too old to run it.");
    });
  }

  /** @param {string} path */
  script(path) {
    return import(new URL(path, this.root).href).catch(unreachable);
  }

  /**
   * @param {string} path
   * @param {HeadersInit} [headers]
   */
  async #fetch(path, headers) {
    const { ok, status, body } = await fetch(new URL(path, this.root), { cache: this.cache }).catch(
      unreachable,
    );
    if (!ok) {
      const file = path.split("/").pop();
      throw new LoadError(
        `The site could not give ${file} (error ${status}). If it was just updated, reload the page.`,
      );
    }
    const counter = new TransformStream({
      transform: (chunk, output) => {
        this.count(chunk.length);
        output.enqueue(chunk);
      },
    });
    return new Response(body?.pipeThrough(counter), { headers });
  }
}

/** @returns {never} */
function unreachable() {
  throw new LoadError("The rules engine could not be downloaded. Check your connection.");
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflated(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
