/** The line above the hand: what the player can do, or for a moment why something did nothing. */

/** @import {Line} from "../messages.js" */
import { el } from "../dom.js";

const SHORTEST_MS = 2200;
const MS_FOR_A_LETTER = 45;

export class Prompt {
  #words = el("span", { class: "prompt-words" });
  #detail = el("span", { class: "prompt-detail" });
  element = el("p", { class: "prompt", role: "status" }, this.#words, " ", this.#detail);
  /** @type {Line} */
  #line = { words: "", tone: "quiet", detail: "" };
  /** @type {Line | null} */
  #passing = null;
  #timer = 0;

  /** @param {Line} line */
  show(line) {
    this.#line = line;
    this.#draw();
  }

  /**
   * @param {string} words
   * @param {Line["tone"]} [tone]
   */
  flash(words, tone = "alarm") {
    if (!words) return;
    clearTimeout(this.#timer);
    this.#passing = { words, tone, detail: "" };
    this.#timer = setTimeout(() => this.endFlash(), Math.max(SHORTEST_MS, words.length * MS_FOR_A_LETTER));
    this.#draw();
  }

  endFlash() {
    clearTimeout(this.#timer);
    this.#passing = null;
    this.#draw();
  }

  #draw() {
    const { words, tone, detail } = this.#passing ?? this.#line;
    this.element.dataset.tone = tone;
    // A screen reader would repeat words that were set again.
    if (this.#words.textContent !== words) this.#words.textContent = words;
    if (this.#detail.textContent !== detail) this.#detail.textContent = detail;
  }
}
