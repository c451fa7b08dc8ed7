/** Words that show for a moment: a banner across the table, or a bubble at a seat. */

import { el } from "../dom.js";

const BANNER_MS = 1300;
const BUBBLE_MS = 2200;
const NARROWEST_BANNER = 260;
const MARGIN = 6;

export class Callouts {
  /** Travelling cards go here too. A screen reader is told all of this by the log. */
  element = el("div", { class: "callouts", "aria-hidden": true });
  /** @type {Map<unknown, HTMLElement>} */
  #showing = new Map();

  /**
   * @param {string} words
   * @param {boolean} isAlarming
   * @param {DOMRect} place to lie across the foot of, which leaves a card’s index in sight
   */
  banner(words, isAlarming, place) {
    const banner = el("p", { class: isAlarming ? "shout is-alarming" : "shout" }, words);
    banner.style.maxWidth = `${Math.max(place.width, NARROWEST_BANNER)}px`;
    this.#add("banner", banner, BANNER_MS);
    this.#place(banner, place.left + place.width / 2, place.top + place.height * 0.55);
  }

  /**
   * @param {number} seat
   * @param {string} words
   * @param {DOMRect} portrait
   */
  bubble(seat, words, portrait) {
    const isAbove = portrait.top > innerHeight / 2;
    const bubble = el("p", { class: isAbove ? "bubble is-above" : "bubble" }, words);
    this.#add(seat, bubble, BUBBLE_MS);
    const middle = portrait.left + portrait.width / 2;
    const left = this.#place(
      bubble,
      middle,
      isAbove ? portrait.top - bubble.offsetHeight - 10 : portrait.bottom + 10,
    );
    bubble.style.setProperty("--tail", `${middle - left}px`);
  }

  /**
   * @param {unknown} key a callout replaces any other with this key
   * @param {HTMLElement} callout
   * @param {number} milliseconds
   */
  #add(key, callout, milliseconds) {
    this.#showing.get(key)?.remove();
    this.#showing.set(key, callout);
    this.element.append(callout);
    setTimeout(() => callout.remove(), milliseconds);
  }

  /**
   * Keeps it on the screen, and returns where its left edge is.
   * @param {HTMLElement} callout
   * @param {number} middle
   * @param {number} top
   */
  #place(callout, middle, top) {
    const width = callout.offsetWidth;
    const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
    callout.style.width = `${width + 1}px`;
    callout.style.left = `${left}px`;
    callout.style.top = `${Math.max(MARGIN, top)}px`;
    return left;
  }
}
