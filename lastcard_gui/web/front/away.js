/** Says that the connection is down, for as long as it is. */

/** @import {Room} from "../messages.js" */

import { button } from "../buttons.js";
import { closeDialogs } from "../dialogs.js";
import { el } from "../dom.js";
import { announce } from "../notices.js";
import { _ } from "../words.js";

const LOSSES_BEFORE_ADVICE = 5;

export class AwayBanner {
  #words = el("p", { role: "alert" });
  #advice = el("p", { class: "quiet" });
  #losses = 0;
  #isOutOfDate = false;
  /** @type {Element | null} */
  #focused = null;
  #banner;
  #root;

  /**
   * @param {HTMLElement} root
   * @param {() => void} retry
   */
  constructor(root, retry) {
    this.#root = root;
    this.#banner = el(
      "aside",
      { class: "away-banner", "aria-label": _("Connection") },
      el("span", { class: "spinner" }),
      el("div", {}, this.#words, this.#advice),
      button(_("Try again"), () => (this.#isOutOfDate ? location.reload() : retry())),
    );
  }

  get isShown() {
    return this.#banner.isConnected;
  }

  /**
   * A table is put out of reach, since what it shows may no longer be true.
   * @param {string} denial the server's reason for refusing the connection, or ""
   * @param {Room | null} room
   */
  show(denial, room) {
    const hasSeat = room !== null;
    this.#isOutOfDate = denial === "version";
    const words = wordsFor(denial, hasSeat);
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.#losses = this.isShown ? this.#losses + 1 : 1;
    this.#advice.textContent =
      room?.kind === "night"
        ? _("Check your Wi-Fi. If the big screen has left the game, wait until it is continued.")
        : _("Check your signal. If a friend is the host, you must be on their Wi-Fi.");
    this.#advice.hidden = denial !== "" || this.#losses < LOSSES_BEFORE_ADVICE;
    if (this.isShown) return;
    closeDialogs();
    this.#focused = document.activeElement;
    this.#root.inert = hasSeat;
    document.body.append(this.#banner);
  }

  /** @param {{hasSeat?: boolean}} [options] */
  hide({ hasSeat = false } = {}) {
    if (!this.isShown) return;
    this.#banner.remove();
    this.#root.inert = false;
    if (document.activeElement === document.body && this.#focused instanceof HTMLElement)
      this.#focused.focus();
    if (hasSeat) announce(_("You have your seat back."));
  }
}

/**
 * @param {string} denial
 * @param {boolean} hasSeat
 */
function wordsFor(denial, hasSeat) {
  if (denial === "version") return _("The server has been updated. Load this page again.");
  if (denial === "too_many_connections") return _("The server is full. Try again later.");
  return hasSeat
    ? _("Connection lost. Getting your seat back…")
    : _("The server can’t be reached. Still trying…");
}
