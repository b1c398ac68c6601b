// The element around every widget. It hears taps and typing, those made before this script came included.
import { engine } from "../engine/engine.js";
import { fragment, setFragment } from "./address.js";
import { isSecondTap } from "./double-tap.js";
import { controlsOf, idControl, isChanged, readFile } from "./forms.js";
import { showAtOnce } from "./html-cache.js";
import { record } from "./journal.js";
import { identify } from "./sheet-id.js";
import { restoreView } from "./sheet-view.js";
import { awaitEngine } from "./status.js";
import { holds } from "./store.js";
import { touch, touches } from "./touches.js";
import { WidgetRequests } from "./widget-requests.js";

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
 */

export class Widget extends HTMLElement {
  /** @type {Setup | undefined} */
  setup = JSON.parse(this.dataset.setup ?? "null") ?? undefined;
  #requests = new WidgetRequests(this);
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
      if (target instanceof Element && target.matches("[data-overruled]")) this.#requests.update();
    });
    if (isWanted) this.#requests.open(named);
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
    if (this.isLinked() || (await this.isAwake())) this.#requests.open(named);
  }

  /**
   * @param {boolean} [news]
   * @returns {Promise<boolean>} whether it had anything to bring up to date
   */
  async catchUp(news) {
    const isShowing =
      this.isConnected && !this.setup?.quiet && (this.#requests.replies > 0 || (await this.isAwake()));
    if (isShowing) await this.#requests.update(undefined, news);
    return isShowing;
  }

  async rehearse() {
    if (this.isConnected && this.#requests.areNone()) await this.#requests.update();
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
    if (this.setup?.quiet || !isSecondTap(event)) this.#requests.tap(button, button.value);
    else this.dispatchEvent(new Event("answered"));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const input = event.target;
    if (event.key !== "Enter" || event.isComposing || !(input instanceof HTMLInputElement) || input.files)
      return;
    // The browser would press the form's first button, whatever that does.
    event.preventDefault();
    if (input.dataset.enter) this.#requests.tap(input, input.dataset.enter);
    else if (matchMedia("(pointer: coarse)").matches) input.blur();
  }

  /** @param {Event} event */
  async #onInput(event) {
    const { target } = event;
    const control = controlsOf(this).find((one) => one === target);
    if (!control) return;
    if (control.dataset.move) {
      if (control instanceof HTMLInputElement) await readFile(control);
      return this.#requests.tap(control, control.dataset.move);
    }
    identify(control.form, false);
    touch(controlsOf(control.form ?? this).filter(({ name }) => name === control.name));
    record(control, { turn: touches, taps: this.#requests.taps, picked: event instanceof CustomEvent });
    if (control.dataset.path) this.#claim(control.form);
    if (this.setup?.quiet || "quiet" in control.dataset) return;
    awaitEngine(this);
    this.#requests.update(control);
  }

  /**
   * Makes a new sheet that has been typed into the one that a reload opens, without waiting for the engine.
   * @param {HTMLFormElement | null} form
   */
  #claim(form) {
    const id = idControl(form)?.value;
    if (id && this.setup?.last && this.setup.addressed && fragment().id === "new")
      setFragment({ ...fragment(), id });
  }
}
