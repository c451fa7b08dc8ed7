/** Dragging and flicking cards out of the hand, with a finger or a mouse. */

/** @import {Hand, HandCard} from "./hand.js" */

const SLOP = 10; // pixels that a tap may wander
const FLICK_DISTANCE = 28;
const FLICK_SPEED = 0.35; // pixels a millisecond, upwards
const RECENT_MS = 120; // over which the speed is measured
const GROUP_SPREAD = 22;

/**
 * @typedef {object} Drops
 * @property {(held: HandCard) => HandCard[]} lift the cards that go with this one, or none if it must stay
 * @property {(x: number, y: number) => string} targetAt the `target` for a drop there
 * @property {(target: string, cards: HandCard[]) => void} hover the target is "" while a drop would not count
 * @property {(cards: HandCard[], target: string) => void} drop
 */

/**
 * @typedef {object} Drag
 * @property {HandCard} held
 * @property {HandCard[]} cards empty until it is more than a tap
 * @property {PointerEvent} first
 * @property {PointerEvent[]} recent
 * @property {DOMRect} home
 */

export class Dragging {
  /** @type {Drag | null} */
  #drag = null;
  #wasDragged = false;
  #hand;
  #drops;

  /**
   * @param {Hand} hand
   * @param {Drops} drops
   * @param {AbortSignal} signal
   */
  constructor(hand, drops, signal) {
    this.#hand = hand;
    this.#drops = drops;
    hand.element.addEventListener("pointerdown", (event) => this.#begin(event));
    hand.element.addEventListener("click", (event) => this.#swallowClick(event), { capture: true });
    hand.element.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#end(event), { signal });
    addEventListener("pointercancel", (event) => this.#dragOf(event) && this.cancel(), { signal });
  }

  cancel() {
    for (const held of this.#drag?.cards ?? []) held.goHome();
    this.#drag = null;
    this.#drops.hover("", []);
  }

  /** @param {PointerEvent} event */
  #dragOf(event) {
    return this.#drag?.first.pointerId === event.pointerId ? this.#drag : null;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const held = this.#hand.cardAt(event.target);
    if (!held || event.button !== 0 || (this.#drag?.cards.length && !event.isPrimary)) return;
    this.cancel();
    this.#wasDragged = false;
    this.#drag = {
      held,
      cards: [],
      first: event,
      recent: [event],
      home: held.element.getBoundingClientRect(),
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#dragOf(event);
    if (!drag) return;
    const [x, y] = [event.clientX - drag.first.clientX, event.clientY - drag.first.clientY];
    if (!drag.cards.length && Math.hypot(x, y) > SLOP) drag.cards = this.#drops.lift(drag.held);
    const before = remember(drag, event);
    if (!drag.cards.length) return;
    this.#wasDragged = true;
    const hand = this.#hand.element.getBoundingClientRect();
    const degrees = Math.max(-12, Math.min(12, (event.clientX - before.clientX) / 6));
    drag.cards.forEach((held, index) => {
      const behind = (drag.cards.length - 1 - index) * GROUP_SPREAD;
      held.element.classList.add("is-dragged");
      held.moveTo(drag.home.left - hand.left + x - behind, drag.home.top - hand.top + y, {
        degrees,
        scale: 1.06,
      });
    });
    this.#drops.hover(this.#isOverTable(drag, event) ? this.#targetOf(event) : "", drag.cards);
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const drag = this.#dragOf(event);
    if (!drag) return;
    const before = remember(drag, event);
    const speed = (before.clientY - event.clientY) / Math.max(1, event.timeStamp - before.timeStamp);
    const isFlick = drag.first.clientY - event.clientY >= FLICK_DISTANCE && speed >= FLICK_SPEED;
    const isDrop = this.#isOverTable(drag, event);
    this.cancel();
    const cards = drag.cards.filter((held) => held.element.isConnected);
    if (!cards.length || cards.length < drag.cards.length) return;
    // A flick may end over a meld by chance, but it is meant for the pile.
    if (isFlick) this.#drops.drop(cards, "pile");
    else if (isDrop) this.#drops.drop(cards, this.#targetOf(event));
  }

  /**
   * @param {Drag} drag
   * @param {PointerEvent} event
   */
  #isOverTable(drag, event) {
    const hand = this.#hand.element.getBoundingClientRect();
    const middle = drag.home.top + drag.home.height / 2 + event.clientY - drag.first.clientY;
    const hasLeft = Math.min(middle, event.clientY) < hand.top || event.clientX < hand.left - FLICK_DISTANCE;
    const distance = Math.hypot(event.clientX - drag.first.clientX, event.clientY - drag.first.clientY);
    return hasLeft && distance >= FLICK_DISTANCE;
  }

  /** @param {PointerEvent} event */
  #targetOf(event) {
    return this.#drops.targetAt(event.clientX, event.clientY);
  }

  /**
   * A mouse clicks on a card at the end of dragging it.
   * @param {MouseEvent} event
   */
  #swallowClick(event) {
    if (this.#wasDragged && event.detail > 0) event.stopImmediatePropagation();
    this.#wasDragged = false;
  }
}

/**
 * Notes where the pointer is, and returns where it was a moment ago.
 * @param {Drag} drag
 * @param {PointerEvent} event
 */
function remember(drag, event) {
  drag.recent = [...drag.recent.filter((each) => event.timeStamp - each.timeStamp <= RECENT_MS), event];
  return drag.recent[0] ?? event;
}
