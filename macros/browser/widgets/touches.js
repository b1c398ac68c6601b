// Counts the changes that the player makes to controls, so that a reply never overwrites a later one.

/** The count so far. A request notes it as its turn. */
export let touches = 0;
/** @type {WeakMap<Node, number>} */
const lastTouched = new WeakMap();

/** @param {Node[]} controls */
export function touch(controls) {
  touches++;
  for (const control of controls) lastTouched.set(control, touches);
}

/** @type {(control: Node, turn: number) => boolean} */
export const isTouchedSince = (control, turn) => (lastTouched.get(control) ?? 0) > turn;
