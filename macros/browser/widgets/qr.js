import { generate } from "../vendor/qr.js";

/** Draws its `data-text` as a QR code. */
export class QrCode extends HTMLElement {
  static observedAttributes = ["data-text"];
  // In the shadow, the drawing is out of the way of the HTML that replies bring.
  #canvas = this.attachShadow({ mode: "open" }).appendChild(document.createElement("canvas"));

  attributeChangedCallback() {
    this.#canvas.style.cssText = "display:block;width:100%;image-rendering:pixelated";
    generate(this.dataset.text ?? "").toCanvas(this.#canvas);
  }
}
