// This site's sheets in IndexedDB: texts by key, with a revision that changes at every write.
import { site } from "../engine/engine.js";
import { finished, settled } from "../engine/indexeddb.js";

const STORE = "texts";
const REVISION = "revision";
/** A database may never answer, and play must go on without it. */
const PATIENCE_MILLISECONDS = 5000;

/** Fires "change" when another tab has written, or the browser has erased the database. */
export const database = new EventTarget();
const changed = () => database.dispatchEvent(new Event("change"));
const tabs = new BroadcastChannel(`veneer:${site.id}`);
tabs.onmessage = changed;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

async function connect() {
  const request = indexedDB.open(`veneer:${site.id}`);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const opened = await new Promise((resolve, reject) => {
    settled(request).then(resolve, reject);
    setTimeout(reject, PATIENCE_MILLISECONDS);
  });
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    connection = undefined;
    changed();
  };
  return opened;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  // Safari drops the connections of a tab that has slept, so one that fails is opened once more.
  for (let tries = 1; ; tries++) {
    const wasOpen = Boolean(connection);
    connection ??= connect();
    try {
      return (await connection).transaction(STORE, mode).objectStore(STORE);
    } catch (error) {
      connection = undefined;
      if (!wasOpen || tries > 1) throw error;
    }
  }
}

/** @param {string} prefix */
const beginningWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * The texts whose keys begin with any of these, as they stood at one revision.
 * @param {string[]} prefixes
 * @returns {Promise<{revision: string, texts: [string, string][]}>}
 */
export async function read(prefixes) {
  const store = await begin("readonly");
  const ranges = prefixes.map(beginningWith);
  const asked = ranges.map((range) =>
    Promise.all([store.getAllKeys(range), store.getAll(range)].map(settled)),
  );
  const [revision, ...found] = await Promise.all([settled(store.get(REVISION)), ...asked]);
  const texts = found.flatMap(([keys, values]) => keys.map((key, index) => [key, values[index]]));
  return { revision: revision ?? "", texts: /** @type {[string, string][]} */ (texts) };
}

/** @param {string} prefix */
export const holds = async (prefix) =>
  (await settled((await begin("readonly")).getKey(beginningWith(prefix)))) !== undefined;

/**
 * Writes all or nothing, and only if the database is still at the expected revision.
 * @param {string} expected
 * @param {string} next
 * @param {Map<string, string | null>} writes
 * @returns {Promise<boolean>} whether it was
 */
export async function write(expected, next, writes) {
  const store = await begin(writes.size ? "readwrite" : "readonly");
  if (((await settled(store.get(REVISION))) ?? "") !== expected) return false;
  if (!writes.size) return true;
  // An early commit() would be quicker, but Firefox then reports success even if a write fails.
  const done = finished(store.transaction);
  try {
    for (const [key, text] of [...writes, [REVISION, next]])
      text === null ? store.delete(key) : store.put(text, key);
  } catch {
    store.transaction.abort();
  }
  await done;
  tabs.postMessage(null);
  return true;
}
