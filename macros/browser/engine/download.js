// Fetches the engine's files, counting their bytes and naming what goes wrong.

/** @typedef {{path: string, size: number}} Download its size is that of the inflated content */

/** A failure whose message is fit for a player to read. */
export class LoadError extends Error {}

export const UNREACHABLE = "The rules engine could not be downloaded. Check your connection.";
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

  /**
   * @param {Download} file
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async bytes({ path, size }) {
    const bytes = await this.#fetch(path);
    // Some hosts inflate a .gz file on the way, and some do not.
    const gzipped = bytes[0] * 256 + bytes[1] === GZIP;
    const content = gzipped ? await inflated(bytes).catch(() => undefined) : bytes;
    if (content?.length !== size) throw new LoadError("The rules engine arrived damaged or incomplete.");
    this.count(size - bytes.length);
    return content;
  }

  /** @param {string} path */
  async #fetch(path) {
    try {
      const response = await fetch(new URL(path, this.root), { cache: this.cache });
      if (!response.ok || !response.body) {
        const file = path.split("/").pop();
        throw new LoadError(
          `The site could not give ${file} (error ${response.status}). If it was just updated, reload the page.`,
        );
      }
      const reader = response.body.getReader();
      const chunks = [];
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        chunks.push(part.value);
        this.count(part.value.length);
      }
      return joined(chunks);
    } catch (error) {
      throw error instanceof LoadError ? error : new LoadError(UNREACHABLE);
    }
  }
}

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflated(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
