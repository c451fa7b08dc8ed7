/** Tells the server when a table has been seen, so that the game can go on. */

/** @import {FromPage, Table} from "../messages.js" */

export class Pacing {
  /** @type {number | null} */
  #unreported = null;
  #timer = 0;
  #send;

  /**
   * @param {(message: FromPage) => boolean} send
   * @param {AbortSignal} signal
   */
  constructor(send, signal) {
    this.#send = send;
    document.addEventListener("visibilitychange", () => this.#report(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {Table} table */
  follow({ number, shown_after }) {
    clearTimeout(this.#timer);
    this.#unreported = shown_after === null ? null : number;
    // A hidden tab's timers may be a minute late, and nobody is watching it.
    if (document.hidden) this.#report();
    else if (shown_after !== null) this.#timer = setTimeout(() => this.#report(), shown_after * 1000);
  }

  #report() {
    if (this.#unreported !== null) this.#send({ type: "Shown", number: this.#unreported });
    this.#unreported = null;
  }
}
