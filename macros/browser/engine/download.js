// Fetches the engine's files, counting their bytes and naming what goes wrong.
import { XzReadableStream } from "xz-decompress";
import { _ } from "../language.js";

/** @typedef {{path: string, size: number}} Download */

/** A failure whose message is fit for a player to read. */
export class LoadError extends Error {}

export class Downloader {
  /**
   * @param {string} root
   * @param {(bytes: number) => void} count
   */
  constructor(root, count) {
    this.root = root;
    this.count = count;
  }

  /** @param {Download} file */
  bytes({ path, size }) {
    return this.#take(path, async (response) => {
      const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
      if (bytes.length !== size) damaged();
      return path.endsWith(".xz.bin") ? unpacked(bytes).catch(damaged) : bytes;
    });
  }

  /**
   * Compiles the file as it arrives, whatever type the host gave it.
   * @param {Download} file
   */
  wasm({ path }) {
    return this.#take(path, (response) => {
      // Chrome keeps the machine code for the next visit, but only of a response that is as it was fetched.
      const headers = { "Content-Type": "application/wasm" };
      const typed = response.headers.get("Content-Type") === headers["Content-Type"];
      const source = typed ? response : new Response(response.body, { headers });
      return WebAssembly.compileStreaming(source).catch((error) => {
        if (!(error instanceof WebAssembly.CompileError)) unreachable();
        throw new LoadError(_("The rules engine arrived damaged, or this browser is too old to run it."));
      });
    });
  }

  /**
   * Runs a script, which leaves its work in a global.
   * @param {string} path
   */
  async script(path) {
    const run = async () => importScripts(new URL(path, this.root));
    // importScripts() can neither bypass the cache nor say what went wrong.
    await run().catch(async () => {
      await (await this.#fetch(path, "reload")).arrayBuffer().catch(unreachable);
      await run().catch(damaged);
    });
  }

  /**
   * A path's content never changes, so an expired copy will do. After a failure, the cache is bypassed.
   * @template Content
   * @param {string} path
   * @param {(response: Response) => Promise<Content>} read
   */
  #take(path, read) {
    return this.#fetch(path, "force-cache")
      .then(read)
      .catch(() => this.#fetch(path, "reload").then(read));
  }

  /**
   * @param {string} path
   * @param {RequestCache} cache
   */
  async #fetch(path, cache) {
    const response = await fetch(new URL(path, this.root), { cache }).catch(unreachable);
    if (!response.ok) {
      const facts = { file: path.split("/").pop() ?? "", status: response.status };
      throw new LoadError(
        _("The site could not give {file} (error {status}). If it was just updated, reload the page.", facts),
      );
    }
    const counter = new WritableStream({ write: (chunk) => this.count(chunk.length) });
    // A broken download is reported by whoever reads the response.
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
    return response;
  }
}

/** @returns {never} */
function damaged() {
  throw new LoadError(_("The rules engine arrived damaged or incomplete."));
}

/** @returns {never} */
function unreachable() {
  throw new LoadError(_("The rules engine could not be downloaded. Check your connection."));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function unpacked(bytes) {
  const packed = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  return new Uint8Array(await new Response(new XzReadableStream(packed)).arrayBuffer());
}
