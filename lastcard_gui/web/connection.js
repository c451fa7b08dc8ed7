/** The socket to the server, which is opened again whenever it closes or goes silent. */

/** @import {FromPage, ToPage} from "./messages.js" */

import { locale } from "./words.js";

const HELLO = {
  type: "Hello",
  version: 1,
  features: ["page", "more_rules", "own_games", "lobbies"],
  language: locale,
};
const CONNECT_MS = 8000;
const QUIET_MS = 10_000; // of silence before a Ping
const ANSWER_MS = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const STEADY_MS = 5000; // a connection that ends sooner counts as one more failure

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  /** @type {number | null} */
  #welcomedAt = null;
  #denial = "";
  #onMessage;
  #onLoss;

  /**
   * @param {(message: ToPage) => void} onMessage is given `Welcome` first, on each new connection
   * @param {(denial: string) => void} onLoss is told the server's reason for refusing the connection, or ""
   */
  constructor(onMessage, onLoss) {
    this.#onMessage = onMessage;
    this.#onLoss = onLoss;
    // After a sleep or a change of network, a socket can seem open although nothing gets through.
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.check());
    addEventListener("pageshow", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    this.#open();
  }

  /**
   * Returns false, and sends nothing, while the connection is down.
   * @param {FromPage} message
   */
  send(message) {
    if (this.#welcomedAt === null || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Tests the connection now, or tries to make one without waiting. */
  check() {
    if (!this.#socket) this.#open();
    else if (this.send({ type: "Ping" })) this.#after(ANSWER_MS, () => this.#lose());
  }

  #open() {
    const address = new URL(".", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify(HELLO));
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = () => this.#lose();
    socket.binaryType = "arraybuffer";
    this.#socket = socket;
    this.#denial = "";
    this.#after(CONNECT_MS, () => this.#lose());
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    /** @type {ToPage | {type: "Denied", why: string}} */
    const message = JSON.parse(typeof data === "string" ? data : new TextDecoder().decode(data));
    if (message.type === "Welcome") this.#welcomedAt = performance.now();
    if (this.#welcomedAt !== null) this.#after(QUIET_MS, () => this.check());
    if (message.type === "Denied") this.#denial = message.why;
    else if (message.type !== "Hello" && message.type !== "Pong") this.#onMessage(message);
  }

  /** A dead socket can take minutes to close, so this does not wait for it. */
  #lose() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    if (this.#welcomedAt !== null && performance.now() - this.#welcomedAt > STEADY_MS) this.#failures = 0;
    this.#socket = this.#welcomedAt = null;
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Chance spreads out the pages that return to a server after its restart.
    this.#after(longest * (0.5 + Math.random() / 2), () => this.#open());
    this.#onLoss(this.#denial);
  }

  /**
   * Replaces whatever was due next.
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
