/** The turn clock's ring and its last seconds, the game clock, and the time that is left to call. */

/** @import {Timer, Timers} from "../messages.js" */
import { el } from "../dom.js";
import { announce } from "../notices.js";
import { _, ngettext } from "../words.js";
import { buzz, pulse } from "./motion.js";
import { playSound } from "./sounds.js";

const LAST_SECONDS = 5;

export class Clocks {
  game = el("span", { class: "game-clock", role: "timer", "aria-label": _("Game clock"), hidden: true });
  countdown = el("div", { class: "countdown", "aria-hidden": true, hidden: true });
  /** @type {Timers} */
  #timers = { type: "Timers", turn: null, game: null, call: null };
  #setAt = 0;
  #isYourTurn = false;
  /** @type {Animation[]} */
  #animations = [];
  #tick = 0;

  /** @param {Timers} timers */
  set(timers) {
    this.#timers = timers;
    this.#setAt = performance.now();
  }

  /**
   * @param {boolean} isYourTurn
   * @param {Element | undefined} ring of the seat to move
   * @param {Element | undefined} callButton
   */
  show(isYourTurn, ring, callButton) {
    this.close();
    this.#isYourTurn = isYourTurn;
    const { turn, call } = this.#timers;
    if (turn && ring) this.#drain(turn, ring, { strokeDashoffset: [0, 1] });
    callButton?.classList.toggle("is-due", Boolean(call));
    if (call && callButton) this.#drain(call, callButton, { scale: ["1 1", "0 1"] }, "::after");
    this.#count();
  }

  close() {
    clearTimeout(this.#tick);
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }

  /** @param {Timer} timer */
  #left({ left, is_running }) {
    return Math.max(0, left - (is_running ? (performance.now() - this.#setAt) / 1000 : 0));
  }

  /**
   * @param {Timer} timer
   * @param {Element} element
   * @param {PropertyIndexedKeyframes} frames
   * @param {string} [pseudoElement]
   */
  #drain(timer, element, frames, pseudoElement) {
    const animation = element.animate(frames, { duration: timer.total * 1000, fill: "both", pseudoElement });
    animation.currentTime = (timer.total - this.#left(timer)) * 1000;
    if (!timer.is_running) animation.pause();
    this.#animations.push(animation);
  }

  /** Shows the whole seconds that are left, and wakes when they next change. */
  #count() {
    const { turn, game } = this.#timers;
    this.game.hidden = !game;
    if (game) {
      const seconds = Math.ceil(this.#left(game));
      this.game.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    }
    const yours = this.#isYourTurn && turn?.is_running ? turn : null;
    this.#showCountdown(yours ? Math.ceil(this.#left(yours)) : 0);
    const running = [yours, game].flatMap((timer) => (timer?.is_running ? this.#left(timer) || [] : []));
    if (!running.length) return;
    const wait = Math.min(...running.map((left) => left % 1));
    this.#tick = setTimeout(() => this.#count(), wait * 1000 + 5);
  }

  /** @param {number} seconds */
  #showCountdown(seconds) {
    const wasHidden = this.countdown.hidden;
    this.countdown.hidden = seconds < 1 || seconds > LAST_SECONDS;
    if (this.countdown.hidden || (!wasHidden && this.countdown.textContent === String(seconds))) return;
    this.countdown.textContent = String(seconds);
    if (wasHidden) announce(ngettext("{count} second left", "{count} seconds left", seconds));
    pulse(this.countdown);
    buzz(20);
    playSound("clock");
  }
}
