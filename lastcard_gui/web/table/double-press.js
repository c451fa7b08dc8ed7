/** Stops the second half of a double tap or key press from making a move that was not meant. */

const DOUBLE_PRESS_MS = 350;
const SAME_PLACE = 20; // pixels

/** @typedef {MouseEvent | KeyboardEvent} Press */

export class DoublePressGuard {
  /** @type {Press | null} */
  #latest = null;
  /** @type {Press | null} */
  #previous = null;
  /** @type {Press | null} */
  #moved = null;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    root.addEventListener("click", (event) => event.detail > 0 && this.#check(event), {
      capture: true,
      signal,
    });
    addEventListener("keydown", (event) => this.#check(event), { capture: true, signal });
  }

  /** True while handling a press that is the second of a pair. */
  get isSecond() {
    return isPair(this.#previous, this.#latest);
  }

  /** The latest press has made a move, after which something else may lie under the finger. */
  noteMove() {
    this.#moved = this.#latest;
  }

  /** @param {Press} event */
  #check(event) {
    const isHeldDown = event instanceof KeyboardEvent && event.repeat && event.key === this.#movedKey;
    if (isHeldDown || isPair(this.#moved, event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      [this.#previous, this.#latest, this.#moved] = [this.#latest, event, null];
    }
  }

  get #movedKey() {
    return this.#moved instanceof KeyboardEvent ? this.#moved.key : "";
  }
}

/**
 * @param {Press | null} first
 * @param {Press | null} second
 */
function isPair(first, second) {
  if (!first || !second || second.timeStamp - first.timeStamp > DOUBLE_PRESS_MS) return false;
  if (first instanceof MouseEvent && second instanceof MouseEvent) {
    return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= SAME_PLACE;
  }
  return first instanceof KeyboardEvent && second instanceof KeyboardEvent && first.key === second.key;
}
