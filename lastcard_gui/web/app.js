/** What a screen is given, and how one takes the place of another. */

/** @import {FromPage, ToPage, Welcome} from "./messages.js" */

import { closeDialogs } from "./dialogs.js";

/**
 * @typedef {object} App
 * @property {Welcome} welcome
 * @property {(message: FromPage) => boolean} send returns false while the connection is down
 * @property {() => void} leave asks first
 * @property {() => void} showRules
 */

/**
 * @typedef {object} Screen
 * @property {(message: ToPage) => void} [receive]
 * @property {() => void} [unmount]
 */

export class Screens {
  name = "";
  /** @type {Screen} */
  #current = {};
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {string} name
   * @param {(root: HTMLElement) => Screen} mount
   * @param {ToPage[]} [messages] for the screen to start from
   */
  show(name, mount, messages = []) {
    closeDialogs();
    this.#current.unmount?.();
    this.#root.replaceChildren();
    this.name = name;
    this.#current = mount(this.#root);
    for (const message of messages) this.tell(message);
    scrollTo(0, 0);
    this.focusHeading();
  }

  /** @param {ToPage} message */
  tell(message) {
    this.#current.receive?.(message);
  }

  focusHeading() {
    this.#root.querySelector("h1")?.focus({ preventScroll: true });
  }
}
