// This site's part of the browser's storage. It stores what it is handed; the engine does all merging.
import { site } from "../engine/engine.js";

// All of a user's sites on one host may share an origin.
const PREFIX = `veneer:${site.id}:`;
/** Typing that the engine has yet to take in. */
export const EDIT = "edit:";
/** A widget's last HTML. It can be made again, so it is the first thing dropped when space runs out. */
const VIEW = "view:";

/**
 * Writes that the browser has refused. They stand in for what is stored, so that play goes on.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();
/**
 * What the engine's mirror holds.
 * @type {Map<string, string>}
 */
let mirrored = new Map();
let askedToPersist = false;

/** Fires "change" when another tab writes, and "saving" when `isSaving()` may have changed. */
export const store = new EventTarget();
export const isSaving = () => unsaved.size === 0;

/**
 * Where storage is blocked, even looking at it throws.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function tried(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const storedKeys = () =>
  (tried(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

/** @param {string} key */
export const read = (key) =>
  (unsaved.has(key) ? unsaved.get(key) : tried((storage) => storage.getItem(PREFIX + key))) ?? null;

/**
 * @param {string} key
 * @returns {any} undefined if it is missing or damaged
 */
export const parsed = (key) => tried(() => JSON.parse(read(key) ?? ""));

export const keys = () =>
  [...new Set([...storedKeys(), ...unsaved.keys()])].filter(
    (key) => !key.startsWith(VIEW) && unsaved.get(key) !== null,
  );

/**
 * @param {string} key
 * @param {string | null} text
 */
const put = (key, text) =>
  tried((storage) => {
    text === null ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, text);
    return true;
  });

function flush() {
  // Erasing makes room, so it comes first; but typing is forgotten only once the sheet that holds it is stored.
  /** @param {[string, string | null]} write */
  const turn = ([key, text]) => (text !== null ? 1 : key.startsWith(EDIT) ? 2 : 0);
  let refused = false;
  for (const write of [...unsaved].sort((one, other) => turn(one) - turn(other))) {
    if (refused && turn(write) === 2) break;
    if (put(...write) || (dropViews() && put(...write))) unsaved.delete(write[0]);
    else refused = true;
  }
  store.dispatchEvent(new Event("saving"));
}

const dropViews = () => storedKeys().filter((key) => key.startsWith(VIEW) && put(key, null)).length > 0;

/**
 * @param {string} key
 * @param {string | null} text
 */
export function write(key, text) {
  unsaved.set(key, text);
  flush();
}

/**
 * What has changed since the engine was last told.
 * @param {boolean} fresh whether this engine has been told nothing yet
 */
export function changes(fresh) {
  const known = fresh ? new Map() : mirrored;
  mirrored = new Map(keys().map((key) => [key, read(key) ?? ""]));
  const all = [...new Set([...known.keys(), ...mirrored.keys()])];
  const changed = all.filter((key) => known.get(key) !== mirrored.get(key));
  return Object.fromEntries(changed.map((key) => [key, mirrored.get(key) ?? null]));
}

/**
 * Stores the engine's writes, except where something newer has come meanwhile.
 * @param {Record<string, string | null>} writes
 * @returns {boolean} whether any was held back, so that the engine must be asked again to merge the two
 */
export function commit(writes) {
  let overtaken = false;
  for (const [key, text] of Object.entries(writes)) {
    if (read(key) === (mirrored.get(key) ?? null)) unsaved.set(key, text);
    else overtaken ||= !key.startsWith(EDIT);
    text === null ? mirrored.delete(key) : mirrored.set(key, text);
    if (key.startsWith("sheet:") && !askedToPersist) {
      askedToPersist = true;
      navigator.storage?.persist?.();
    }
  }
  if (unsaved.size) flush();
  return overtaken;
}

/**
 * @param {string} key
 * @param {string} stamp whatever must be unchanged for this HTML to be shown again
 * @param {string} html
 */
export function remember(key, stamp, html) {
  if (!isSaving() || !put(VIEW + key, JSON.stringify([site.build, stamp, html]))) put(VIEW + key, null);
}

/**
 * @param {string} key
 * @param {string} stamp
 * @returns {string | undefined}
 */
export function recall(key, stamp) {
  const view = parsed(VIEW + key);
  return view?.[0] === site.build && view[1] === stamp ? view[2] : undefined;
}

addEventListener("storage", ({ key }) => {
  const ours = key === null || (key.startsWith(PREFIX) && !key.startsWith(PREFIX + VIEW));
  if (ours) store.dispatchEvent(new Event("change"));
});
