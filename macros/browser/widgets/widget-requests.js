// What one widget asks of the engine, and how each reply is shown.
import { engine } from "../engine/engine.js";
import { painted } from "../pages/paint.js";
import { fragment, go, setFragment } from "./address.js";
import { controlsOf, idControl, snapshot } from "./forms.js";
import { keepForNextTime } from "./html-cache.js";
import { morph, morphLeftovers } from "./morph.js";
import { canWait, oddsDueIn, putOffIn } from "./put-off.js";
import { outdate } from "./refresh.js";
import { ask, NO_WIDGET } from "./request.js";
import { identify } from "./sheet-id.js";
import { awaitEngine, report, reportFault } from "./status.js";
import { isTouchedSince, touches } from "./touches.js";

/**
 * @typedef {object} PendingRequest
 * @property {number} now
 * @property {number} turn the count of `touches` when it was made
 * @property {boolean} [opening]
 * @property {string} [named] the sheet that the address named on opening
 * @property {boolean} [news] it shows what a live table has sent
 * @property {Element} [typing] the control whose keystroke it follows
 * @property {{source: string, action: string, forms: object, previous?: string}} [tap]
 * @property {Element} [button]
 * @property {"seen" | "all"} [belated] it is for what earlier replies put off, or just for the odds in sight
 */

/** How long the engine may spend on odds at a time. A tap that comes meanwhile waits no longer. */
const ODDS_SECONDS = { belated: 0.02, other: 0.1 };

export class WidgetRequests {
  taps = 0;
  replies = 0;
  #widget;
  /** Taps that are not yet answered. @type {Set<string>} */
  #waiting = new Set();
  /** A refresh that has not yet been sent, and can stand for later ones. @type {PendingRequest | undefined} */
  #refresh;
  /** The count of `touches` at a tap, not yet answered, that makes a character. @type {number | undefined} */
  #creating;
  /** @type {string[]} */
  #putOff = [];
  #openings = 0;

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.#widget = widget;
  }

  areNone() {
    return !this.replies && !this.#openings && !this.taps;
  }

  /** @param {string} [named] */
  open(named) {
    if (this.#widget.isLinked()) awaitEngine(this.#widget);
    this.#refresh = undefined;
    this.#openings++;
    this.#send({ now: Date.now(), turn: touches, opening: true, named });
  }

  /**
   * @param {HTMLButtonElement | import("./forms.js").Control} button
   * @param {string} action
   */
  async tap(button, action) {
    const { form } = button;
    const source = form?.dataset.form ?? "";
    const sameTap = () => JSON.stringify([source, action, touches]);
    // Ignore a repeated tap while the engine loads, except on dice faces and keys, which may well repeat.
    if (this.#waiting.size && this.#waiting.has(sameTap()) && !button.matches(".v-face, .v-key")) return;
    const creates = action.split(" ")[0] === form?.dataset.creates && !action.includes('"again"');
    const before = idControl(form)?.value;
    // Start a new sheet from the menu, if the engine said to, or after typing since an unanswered `create`.
    const startsAnew = button.matches(".v-menu *") || "startsAnew" in (form?.dataset ?? {});
    const typedSince = this.#creating !== undefined && this.#creating < touches;
    identify(form, creates && (typedSince || startsAnew));
    const creating = creates ? touches : undefined;
    this.#creating = creating ?? this.#creating;
    const isReady = engine.status.state === "ready";
    const early = isReady && this.#widget.setup?.quiet ? "" : sameTap();
    this.#waiting.add(early);
    if (!isReady) awaitEngine(this.#widget);
    button.setAttribute("aria-busy", "true");
    this.#refresh = undefined;
    this.taps++;
    await this.#send({
      now: Date.now(),
      turn: touches,
      tap: {
        source,
        action,
        forms: snapshot(this.#widget),
        previous: before === idControl(form)?.value ? "" : before,
      },
      button,
    });
    button.removeAttribute("aria-busy");
    this.#waiting.delete(early);
    if (creates && this.#creating === creating) this.#creating = undefined;
  }

  /**
   * @param {Element} [typing]
   * @param {boolean} [news]
   */
  async update(typing, news) {
    const pending = { now: Date.now(), turn: touches, news, typing: typing ?? this.#refresh?.typing };
    if (this.#refresh) return void Object.assign(this.#refresh, pending);
    this.#refresh = pending;
    await this.#send(pending);
  }

  /** @param {PendingRequest} pending */
  async #send(pending) {
    const widget = this.#widget;
    if (!widget.setup) return;
    const [{ asked, games, addressed }, taps, openings] = [widget.setup, this.taps, this.#openings];
    /** @param {Node} node */
    const touchedSince = (node) => isTouchedSince(node, pending.turn);
    let address = addressed ? fragment() : undefined;
    const isHurried = pending.tap || pending.typing || pending.news;
    const isPartial = isHurried || pending.belated === "seen";
    // A move's argument is no value of the sheet, yet what is typed there may show anywhere.
    const isOfValues = pending.typing ? pending.typing.hasAttribute("data-path") : Boolean(isHurried);
    const onlyDraws = pending.opening && !pending.named && !widget.isLinked();
    try {
      const reply = await ask(
        games,
        () => {
          if (this.#refresh === pending) this.#refresh = undefined;
          // A tap that has come since will draw it all again.
          if (onlyDraws && taps < this.taps) return NO_WIDGET;
          if (addressed && widget.isConnected) address = fragment();
          return {
            ...asked,
            closed: isPartial ? canWait(widget, isOfValues && this.replies > 0) : [],
            odds_seconds:
              isHurried || this.#waiting.size ? 0 : ODDS_SECONDS[pending.belated ? "belated" : "other"],
            now: pending.now,
            opening: pending.opening,
            named: pending.named,
            address,
            touched:
              pending.opening && controlsOf(widget).flatMap((one) => (touchedSince(one) ? one.name : [])),
            ...(pending.tap ?? { forms: snapshot(widget) }),
          };
        },
        () => pending.turn,
      );
      if (Object.keys(reply.writes).length) outdate(widget);
      if (!widget.isConnected) return;
      const typing = pending.typing === document.activeElement ? pending.typing : undefined;
      this.#show(reply, (node) => node === typing || touchedSince(node), pending);
      // Do not overwrite an address that was opened meanwhile and has not been read yet.
      const unread = openings < this.#openings || JSON.stringify(address) !== JSON.stringify(fragment());
      if (reply.address && !unread) setFragment(reply.address);
      if (!pending.belated) widget.dispatchEvent(new Event("answered"));
      if (reply.go) go(reply.go);
      if (reply.again && taps === this.taps) {
        const tap = { source: "", action: reply.again, forms: snapshot(widget) };
        this.#send({ now: Date.now(), turn: touches, tap });
      }
    } catch (error) {
      console.error(error);
      reportFault(widget);
    }
  }

  /**
   * @param {import("./request.js").Reply} reply
   * @param {(node: Node) => boolean} inUse
   * @param {PendingRequest} pending
   */
  #show(reply, inUse, { button, belated, named }) {
    const [{ html }, widget] = [reply, this.#widget];
    if (html === null) return;
    const count = ++this.replies;
    widget.classList.remove("v-veiled");
    if (belated) morphLeftovers(widget, this.#putOff, html, inUse);
    else morph(widget, html, inUse, button);
    report();
    this.#putOff = putOffIn(html);
    keepForNextTime(widget, reply);
    // The sheet that heads a page is in view already. Any other that was asked for is brought there.
    const asked = [...widget.querySelectorAll("form")].find((form) => idControl(form)?.value === named);
    if (named && !(widget.setup?.addressed && widget.setup.last)) asked?.scrollIntoView();
    const due = oddsDueIn(html);
    if (!due && !this.#putOff.length) return;
    const next = due === "seen" && belated !== "all" ? "seen" : "all";
    (belated ? Promise.resolve() : painted()).then(() => {
      if (count === this.replies && !this.#waiting.size)
        this.#send({ now: Date.now(), turn: touches, belated: next });
    });
  }
}
