// The worker: it downloads and starts Python, then does what the page asks, one call at a time.
import { _ } from "../language.js";
import { Downloader, LoadError } from "./download.js";
import { Python, PythonError } from "./python.js";
import { Snapshot } from "./snapshot.js";

/** @typedef {import("./download.js").Download} Download */
/** @typedef {import("./python.js").Glue} Glue */
/**
 * @typedef {object} Manifest what the build wrote into the page's head
 * @property {string} id
 * @property {string} build
 * @property {string} [broker] the site's own, for live tables
 * @property {string} glue
 * @property {Download} wasm
 * @property {Download} data
 * @property {Download} library
 * @property {Download} engine
 * @property {Download} onDemand the modules that `engine` leaves out
 * @property {Download} [language] the engine's words, unless they are English as it has them
 * @property {Record<string, Download[]>} games each one's data, then its Python
 */

const ENTRY = "veneer.engine.widgets.entry";
const QUIET_MILLISECONDS = 250;
/** Storage may never answer, and a cold start is quicker than waiting longer than this. */
const STORAGE_MILLISECONDS = 1000;
/** The engine is asked for when this share of the interpreter has come, so that the line never falls idle. */
const NEARLY = 0.9;

/** @type {Manifest} */
let manifest;
/** @type {Downloader} */
let downloader;
/** @type {Python} */
let python;
/** @type {Map<string, Promise<Uint8Array[]>>} */
const fetched = new Map();
let hasWholeEngine = false;
let warming = 0;
/** Settles when the interpreter has nearly arrived. Until then it has the line to itself. @type {Promise<unknown>} */
let lineIsFree;

/** @param {string} game */
function fetchGame(game) {
  const files = manifest.games[game];
  if (!files) throw new LoadError(_("The site has changed since this page was opened. Reload it."));
  const bytes = fetched.get(game) ?? Promise.all(files.map((file) => downloader.bytes(file)));
  fetched.set(game, bytes);
  bytes.catch(() => fetched.delete(game));
  return bytes;
}

/**
 * The page waits longer for Python than for a download that has stalled.
 * @template Content
 * @param {Promise<Content>} download
 */
async function arrival(download) {
  postMessage({ downloading: true });
  const content = await download;
  postMessage({ downloading: false });
  return content;
}

/**
 * Makes the downloader, which reports its progress. Settles when the interpreter has nearly arrived.
 * @param {string} root
 * @returns {Promise<void>}
 */
function watchDownloads(root) {
  const interpreter = manifest.wasm.size + manifest.data.size + manifest.library.size;
  let received = 0;
  return new Promise((resolve) => {
    downloader = new Downloader(root, (bytes) => {
      received += bytes;
      postMessage({ progress: Math.min(1, received / (interpreter + manifest.engine.size)) });
      if (received > NEARLY * interpreter) resolve();
    });
  });
}

/** @param {Promise<unknown>} code until this has come, nothing is lost by waiting for storage */
function savedImage(code) {
  const patience = code.then(() => new Promise((resolve) => setTimeout(resolve, STORAGE_MILLISECONDS)));
  return Promise.race([new Snapshot(manifest).read().catch(() => {}), patience]);
}

/**
 * The engine comes last, and Python starts while it does.
 * @param {Promise<[Glue, WebAssembly.Module]>} code
 * @param {Promise<void>} nearlyThere
 */
async function startFromNothing(code, nearlyThere) {
  const interpreter = Promise.all([
    code,
    downloader.bytes(manifest.data),
    downloader.bytes(manifest.library),
  ]);
  const engine = Promise.race([nearlyThere, interpreter]).then(() => downloader.bytes(manifest.engine));
  // Its failure is reported below, in its turn.
  engine.catch(() => {});
  const [[glue, wasm], data, library] = await arrival(interpreter);
  python = await Python.start(glue, wasm, { data, library });
  python.call("importlib", "import_module", "code_loader");
  python.add(await arrival(engine));
}

const calls = {
  /**
   * Gives whether a snapshot was used.
   * @param {{manifest: Manifest, root: string, resume: boolean, touchPoints: number}} settings
   */
  async start(settings) {
    manifest = settings.manifest;
    // Pyodide avoids a crash on iPads, which claim to be Macs. It knows them by this, which a worker lacks.
    Object.defineProperty(navigator, "maxTouchPoints", { value: settings.touchPoints });
    const nearlyThere = watchDownloads(settings.root);
    const wasm = downloader.wasm(manifest.wasm);
    const code = Promise.all([downloader.script(manifest.glue).then(() => _createPyodideModule), wasm]);
    const words = Promise.resolve(manifest.language && downloader.bytes(manifest.language));
    // Their failures are reported below, in their turn.
    lineIsFree = Promise.race([nearlyThere, Promise.allSettled([code, words])]);
    const saved = settings.resume && (await savedImage(code));
    const enter = async () =>
      python.call(ENTRY, "load_language", new TextDecoder().decode(await arrival(words)));
    if (saved) {
      try {
        python = await Python.start(...(await arrival(code)), saved);
        await enter();
        return true;
      } catch (error) {
        console.debug(error);
      }
    }
    await startFromNothing(code, nearlyThere);
    await enter();
    return false;
  },

  /** Call this only on a new worker, so that the snapshot holds no game and no player's data. */
  async snapshot() {
    while (python.call(ENTRY, "warm") === "True");
    await new Snapshot(manifest).write(python.snapshot());
  },

  /** @param {string[]} games */
  async load(games) {
    for (const [data, ...archives] of await arrival(Promise.all(games.map(fetchGame)))) {
      for (const archive of archives) python.add(archive);
      python.call(ENTRY, "load_game", new TextDecoder().decode(data));
    }
  },

  /**
   * A request that imports a module which is fetched on demand is made again, once that has come.
   * @param {string} request
   * @returns {Promise<string>}
   */
  async answer(request) {
    try {
      return python.call(ENTRY, "answer", request);
    } catch (error) {
      if (hasWholeEngine || !/NotFetchedError: \S+$/.test(String(error))) throw error;
      python.add(await arrival(downloader.bytes(manifest.onDemand)));
      hasWholeEngine = true;
      return calls.answer(request);
    }
  },
};

/** Imports the rest of the engine a module at a time, so that a call never waits for more than one. */
function warm() {
  if (python.call(ENTRY, "warm") === "True") warming = setTimeout(warm);
}

/** @param {MessageEvent<{call: keyof typeof calls | "prefetch", given: any}>} message */
self.onmessage = async ({ data: { call, given } }) => {
  if (call === "prefetch") {
    await lineIsFree;
    // A failure here is met again, and reported, when the game is really needed.
    await Promise.allSettled(given.map(async (/** @type {string} */ game) => fetchGame(game)));
    return;
  }
  clearTimeout(warming);
  postMessage({ heard: true });
  try {
    postMessage({ result: { value: await calls[call](given) } });
    warming = setTimeout(warm, QUIET_MILLISECONDS);
  } catch (error) {
    const kind = error instanceof LoadError ? "load" : error instanceof PythonError ? "python" : "lost";
    postMessage({ failure: { kind, message: error instanceof Error ? error.message : String(error) } });
  }
};
