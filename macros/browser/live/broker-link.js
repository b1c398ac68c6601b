// A socket to an MQTT broker that opens again whenever it is lost. It knows nothing of what it carries.
import mqtt from "mqtt";
import { site } from "../engine/engine.js";
import { newId } from "../widgets/forms.js";

/**
 * @typedef {"connecting" | "connected" | "unreachable" | "refused"} State
 *
 * @typedef {object} Settings
 * @property {string} broker
 * @property {string} user
 * @property {string} password
 * @property {string} root it subscribes to the topics under this one
 * @property {{topic: string, payload: Uint8Array}} will what the broker says once the socket is lost
 *
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(topic: string, message: Uint8Array, isRetained: boolean) => void} onMessage
 * @property {() => Promise<void>} beforeReconnecting it may end the link
 */

/** The waits between attempts. The last is repeated. */
const RETRY_MILLISECONDS = [250, 500, 1000, 1000, 2000, 2000, 4000, 8000];
/** A phone that has been locked for longer often has a socket that is dead without having closed. */
const NAP_MILLISECONDS = 15_000;
/** MQTT's codes for a bad login, and for one that is not allowed. */
const REFUSALS = [4, 5];

export class BrokerLink {
  #settings;
  #listener;
  /** @type {import("mqtt").MqttClient | undefined} */
  #client;
  #failures = 0;
  #retry = 0;
  #hiddenAt = Date.now();
  #listening = new AbortController();

  /**
   * @param {Settings} settings
   * @param {Listener} listener
   */
  constructor(settings, listener) {
    this.#settings = settings;
    this.#listener = listener;
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    addEventListener("online", () => this.#lose("connecting"), { signal });
    this.#lose("connecting");
  }

  /** Nothing is queued while there is no socket. @type {(topic: string, message: Uint8Array, retain: boolean) => void} */
  publish(topic, message, retain) {
    if (this.#client?.connected) this.#client.publish(topic, message, { retain });
  }

  end() {
    this.#listening.abort();
    this.#close();
  }

  #close() {
    clearTimeout(this.#retry);
    this.#client?.removeAllListeners().on("error", () => {});
    this.#client?.end(true);
    this.#client = undefined;
  }

  #onVisibility() {
    if (document.hidden) this.#hiddenAt = Date.now();
    else if (!this.#client?.connected || Date.now() - this.#hiddenAt > NAP_MILLISECONDS)
      this.#lose("connecting");
  }

  /** Gives up the socket. A login that was refused is tried again only when the page is next shown. @param {State} state */
  #lose(state) {
    this.#close();
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures, RETRY_MILLISECONDS.length - 1)];
    this.#failures = state === "connecting" ? 0 : this.#failures + 1;
    if (state !== "refused") this.#retry = setTimeout(() => this.#retryNow(), this.#failures && wait);
    // A single lost socket is most often replaced at once.
    this.#listener.onState(state === "unreachable" && this.#failures === 1 ? "connecting" : state);
  }

  async #retryNow() {
    await this.#listener.beforeReconnecting();
    if (this.#client || this.#listening.signal.aborted) return;
    try {
      this.#open();
    } catch {
      // The browser has refused the address itself, as it does a port above 65535.
      this.#lose("unreachable");
    }
  }

  #open() {
    const { broker, user, password, root, will } = this.#settings;
    const client = mqtt.connect(new URL(broker, site.root).href.replace(/^http/, "ws"), {
      ...(user ? { username: user, password } : {}),
      clientId: newId(),
      // MQTT.js times its pings in a worker, since a tab in the background gets a timer only once a minute.
      keepalive: 20,
      connectTimeout: 10_000,
      reconnectPeriod: 0,
      will,
    });
    this.#client = client;
    client.on("connect", () =>
      client.subscribe(`${root}/#`, (error) => {
        if (client !== this.#client || !client.connected) return;
        if (error) return this.#lose("refused");
        this.#failures = 0;
        this.#listener.onState("connected");
      }),
    );
    // amqtt also sends a new client what it retains for other subscribers.
    client.on("message", (topic, message, { retain }) => {
      if (topic.startsWith(`${root}/`)) this.#listener.onMessage(topic, message, retain);
    });
    client.on("error", ({ code }) => this.#lose(REFUSALS.includes(Number(code)) ? "refused" : "unreachable"));
    client.on("close", () => this.#lose("unreachable"));
  }
}
