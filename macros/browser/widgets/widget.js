// The element around every widget. It forwards taps and typing to the engine and shows the reply.
import { engine } from "../engine/engine.js";
import { painted } from "../pages/paint.js";
import { fragment, go, setFragment } from "./address.js";
import { isSecondTap } from "./double-tap.js";
import { controlsOf, idControl, isChanged, newId, readFile, snapshot } from "./forms.js";
import { keepForNextTime, showAtOnce } from "./html-cache.js";
import { record } from "./journal.js";
import { morph, morphLeftovers } from "./morph.js";
import { canWait, oddsDueIn, putOffIn } from "./put-off.js";
import { outdate } from "./refresh.js";
import { ask, NO_WIDGET } from "./request.js";
import { restoreView } from "./sheet-view.js";
import { awaitEngine, report, reportFault } from "./status.js";
import { holds } from "./store.js";

/**
 * @typedef {object} Setup
 * @property {{widget: string, key: string}} asked the part of each request that never changes
 * @property {string[]} games
 * @property {string[]} [wake] it has something to show if a stored key begins with one of these
 * @property {boolean} [addressed] it keeps its state in the page's fragment
 * @property {boolean} [quiet] it answers taps only, not typing or changes in storage
 * @property {boolean} [remember] its last HTML is shown while the engine loads
 * @property {boolean} [veiled] its built HTML would mislead once it has something to show
 * @property {string} [last] the stored key that names the sheet to reopen
 *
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

let touches = 0;

export class Widget extends HTMLElement {
  /** @type {Setup | undefined} */
  setup = JSON.parse(this.dataset.setup ?? "null") ?? undefined;
  /** When each control was last changed by hand. @type {WeakMap<Node, number>} */
  #touched = new WeakMap();
  /** Taps that are not yet answered. @type {Set<string>} */
  #waiting = new Set();
  /** A refresh that has not yet been sent, and can stand for later ones. @type {PendingRequest | undefined} */
  #refresh;
  /** The count of `touches` at a tap, not yet answered, that makes a character. @type {number | undefined} */
  #creating;
  /** @type {string[]} */
  #putOff = [];
  #replies = 0;
  #taps = 0;
  #openings = 0;
  #connected = false;

  async connectedCallback() {
    if (!this.setup || !this.hasAttribute("onclick") || this.#connected) return;
    this.#connected = true;
    if (this.hasAttribute("data-eager")) engine.prefetch(this.setup.games);
    const isFilled = (/** @type {import("./forms.js").Control} */ control) =>
      control.type === "file"
        ? control.value
        : isChanged(control) && !control.matches("[type=radio]:not(:checked)");
    const changed = () => controlsOf(this).filter(isFilled);
    const named = fragment().id;
    // These came before this script was ready for them.
    let typed = changed();
    const isWanted = this.isLinked() || (await this.isAwake());
    await showAtOnce(this, () => {
      typed = changed();
      return !typed.length;
    });
    typed.push(...restoreView(this));
    const tapped = /** @type {Element[]} */ (Reflect.get(this, "early") ?? []);
    this.removeAttribute("onclick");
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("input", (event) => this.#onInput(event));
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("focusout", ({ target }) => {
      if (target instanceof Element && target.matches("[data-overruled]")) this.#update();
    });
    if (isWanted) this.#open(named);
    for (const control of typed) control.dispatchEvent(new Event("input", { bubbles: true }));
    const buttons = [...this.querySelectorAll("button")];
    for (const early of tapped.map((target) => target.closest("button"))) {
      // Remembered HTML may have taken the place of the button that was tapped.
      buttons.find((button) => button === early || (early?.name && button.value === early.value))?.click();
    }
  }

  /** Shows what the address or storage holds for it, if anything. */
  async open() {
    const named = fragment().id;
    if (this.isLinked() || (await this.isAwake())) this.#open(named);
  }

  /** @param {string} [named] */
  #open(named) {
    if (this.isLinked()) awaitEngine(this);
    this.#refresh = undefined;
    this.#openings++;
    this.#send({ now: Date.now(), turn: touches, opening: true, named });
  }

  /**
   * @param {boolean} [news]
   * @returns {Promise<boolean>} whether it had anything to bring up to date
   */
  async catchUp(news) {
    const isShowing = this.isConnected && !this.setup?.quiet && (this.#replies > 0 || (await this.isAwake()));
    if (isShowing) await this.#update(undefined, news);
    return isShowing;
  }

  async rehearse() {
    if (this.isConnected && !this.#replies && !this.#openings && !this.#taps) await this.#update();
  }

  isLinked() {
    return Boolean(this.setup?.addressed) && Object.values(fragment()).some(Boolean);
  }

  async isAwake() {
    return (await Promise.all((this.setup?.wake ?? []).map((start) => !start || holds(start)))).includes(
      true,
    );
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const button = event.target instanceof Element && event.target.closest("button[name=move]");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    if (this.setup?.quiet || !isSecondTap(event)) this.#tap(button, button.value);
    else this.dispatchEvent(new Event("answered"));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const input = event.target;
    if (event.key !== "Enter" || event.isComposing || !(input instanceof HTMLInputElement) || input.files)
      return;
    // The browser would press the form's first button, whatever that does.
    event.preventDefault();
    if (input.dataset.enter) this.#tap(input, input.dataset.enter);
    else if (matchMedia("(pointer: coarse)").matches) input.blur();
  }

  /** @param {Event} event */
  async #onInput(event) {
    const { target } = event;
    const control = controlsOf(this).find((one) => one === target);
    if (!control) return;
    if (control.dataset.move) {
      if (control instanceof HTMLInputElement) await readFile(control);
      return this.#tap(control, control.dataset.move);
    }
    this.#identify(control.form, false);
    const group = controlsOf(control.form ?? this).filter(({ name }) => name === control.name);
    for (const same of group) this.#touched.set(same, touches + 1);
    touches++;
    record(control, { turn: touches, taps: this.#taps, picked: event instanceof CustomEvent });
    if (control.dataset.path) this.#claim(control.form);
    if (this.setup?.quiet || "quiet" in control.dataset) return;
    awaitEngine(this);
    this.#update(control);
  }

  /**
   * Gives a form's sheet an id if it has none, or is to start a new one.
   * @param {HTMLFormElement | null} form
   * @param {boolean} anew
   */
  #identify(form, anew) {
    const id = idControl(form);
    if (!form || !id || (id.value && !anew)) return;
    id.value = newId();
    this.#touched.set(id, ++touches);
    delete form.dataset.startsAnew;
  }

  /**
   * Makes a new sheet that has been typed into the one that a reload opens, without waiting for the engine.
   * @param {HTMLFormElement | null} form
   */
  #claim(form) {
    const id = idControl(form)?.value;
    if (id && this.setup?.last && this.setup.addressed && fragment().id === "new") setFragment({ id });
  }

  /**
   * @param {HTMLButtonElement | import("./forms.js").Control} button
   * @param {string} action
   */
  async #tap(button, action) {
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
    this.#identify(form, creates && (typedSince || startsAnew));
    const creating = creates ? touches : undefined;
    this.#creating = creating ?? this.#creating;
    const isReady = engine.status.state === "ready";
    const early = isReady && this.setup?.quiet ? "" : sameTap();
    this.#waiting.add(early);
    if (!isReady) awaitEngine(this);
    button.setAttribute("aria-busy", "true");
    this.#refresh = undefined;
    this.#taps++;
    await this.#send({
      now: Date.now(),
      turn: touches,
      tap: {
        source,
        action,
        forms: snapshot(this),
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
  async #update(typing, news) {
    const pending = { now: Date.now(), turn: touches, news, typing: typing ?? this.#refresh?.typing };
    if (this.#refresh) return void Object.assign(this.#refresh, pending);
    this.#refresh = pending;
    await this.#send(pending);
  }

  /** @param {PendingRequest} pending */
  async #send(pending) {
    if (!this.setup) return;
    const [{ asked, games, addressed }, taps, openings] = [this.setup, this.#taps, this.#openings];
    /** @param {Node} node */
    const touchedSince = (node) => (this.#touched.get(node) ?? 0) > pending.turn;
    let address = addressed ? fragment() : undefined;
    const isHurried = pending.tap || pending.typing || pending.news;
    const isPartial = isHurried || pending.belated === "seen";
    // A move's argument is no value of the sheet, yet what is typed there may show anywhere.
    const isOfValues = pending.typing ? pending.typing.hasAttribute("data-path") : Boolean(isHurried);
    const onlyDraws = pending.opening && !pending.named && !this.isLinked();
    try {
      const reply = await ask(
        games,
        () => {
          if (this.#refresh === pending) this.#refresh = undefined;
          // A tap that has come since will draw it all again.
          if (onlyDraws && taps < this.#taps) return NO_WIDGET;
          if (addressed && this.isConnected) address = fragment();
          return {
            ...asked,
            closed: isPartial ? canWait(this, isOfValues && this.#replies > 0) : [],
            odds_seconds:
              isHurried || this.#waiting.size ? 0 : ODDS_SECONDS[pending.belated ? "belated" : "other"],
            now: pending.now,
            opening: pending.opening,
            named: pending.named,
            address,
            touched:
              pending.opening && controlsOf(this).flatMap((one) => (touchedSince(one) ? one.name : [])),
            ...(pending.tap ?? { forms: snapshot(this) }),
          };
        },
        () => pending.turn,
      );
      if (Object.keys(reply.writes).length) outdate(this);
      if (!this.isConnected) return;
      const typing = pending.typing === document.activeElement ? pending.typing : undefined;
      this.#show(reply, (node) => node === typing || touchedSince(node), pending);
      // Do not overwrite an address that was opened meanwhile and has not been read yet.
      const unread = openings < this.#openings || JSON.stringify(address) !== JSON.stringify(fragment());
      if (reply.address && !unread) setFragment(reply.address);
      if (!pending.belated) this.dispatchEvent(new Event("answered"));
      if (reply.go) go(reply.go);
      if (reply.again && taps === this.#taps) {
        const tap = { source: "", action: reply.again, forms: snapshot(this) };
        this.#send({ now: Date.now(), turn: touches, tap });
      }
    } catch (error) {
      console.error(error);
      reportFault(this);
    }
  }

  /**
   * @param {import("./request.js").Reply} reply
   * @param {(node: Node) => boolean} inUse
   * @param {PendingRequest} pending
   */
  #show(reply, inUse, { button, belated, named }) {
    const { html } = reply;
    if (html === null) return;
    const count = ++this.#replies;
    this.classList.remove("v-veiled");
    if (belated) morphLeftovers(this, this.#putOff, html, inUse);
    else morph(this, html, inUse, button);
    report();
    this.#putOff = putOffIn(html);
    keepForNextTime(this, reply);
    // The sheet that heads a page is in view already. Any other that was asked for is brought there.
    const asked = [...this.querySelectorAll("form")].find((form) => idControl(form)?.value === named);
    if (named && !(this.setup?.addressed && this.setup.last)) asked?.scrollIntoView();
    const due = oddsDueIn(html);
    if (!due && !this.#putOff.length) return;
    const next = due === "seen" && belated !== "all" ? "seen" : "all";
    (belated ? Promise.resolve() : painted()).then(() => {
      if (count === this.#replies && !this.#waiting.size)
        this.#send({ now: Date.now(), turn: touches, belated: next });
    });
  }
}
