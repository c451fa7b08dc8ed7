/** The player's cards, each a button. The hand is one stop for Tab, and the arrow keys move within it. */

/** @import {Card, Table} from "../messages.js" */
/** @import {Pack} from "./card.js" */
import { el } from "../dom.js";
import { announce } from "../notices.js";
import { recall, remember } from "../storage.js";
import { _, ngettext } from "../words.js";
import { layOutHand } from "./hand-layout.js";
import { KeyedList } from "./keyed-list.js";
import { arrive } from "./motion.js";

const HUGE = 28; // more cards than this take some of the room above the hand
const DEAL_MS = 900; // for all the cards that arrive together
const SLOWEST_STAGGER_MS = 110;

export class HandCard {
  /**
   * @param {Card} card
   * @param {Pack} pack
   */
  constructor(card, pack) {
    this.card = card;
    this.face = pack.face(card);
    this.element = el("button", { type: "button", class: "held", tabindex: -1 }, this.face);
    this.isNew = true;
  }

  /** @param {Card} card */
  show(card) {
    this.card = card;
    const name = card.is_playable ? _("{card}, can be played", { card: card.name }) : card.name;
    this.element.setAttribute("aria-label", name);
    this.element.classList.toggle("is-idle", !card.is_playable && !card.is_joinable);
  }

  /**
   * Holds the card away from its place in the hand, until `goHome`.
   * @param {number} x
   * @param {number} y
   * @param {{degrees?: number, scale?: number}} [look]
   */
  moveTo(x, y, { degrees = 0, scale = 1 } = {}) {
    this.element.classList.add("is-away");
    this.element.style.transform = `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`;
  }

  goHome() {
    this.element.classList.remove("is-away", "is-dragged");
    this.element.style.removeProperty("transform");
  }
}

export class Hand {
  element = el("div", { class: "hand", role: "toolbar" });
  /** @type {KeyedList<Card, HandCard>} */
  #list;
  /** @type {Table | null} */
  #table = null;
  #cursor = 0;
  #resizes = new ResizeObserver(() => this.#layOut());
  isByRank = recall("sort") === "rank";

  /** @param {Pack} pack */
  constructor(pack) {
    this.#list = new KeyedList(
      this.element,
      (/** @type {Card} */ card) => card.id,
      (card) => new HandCard(card, pack),
    );
    this.#resizes.observe(this.element);
    this.element.addEventListener("focusin", (event) => {
      const held = this.cardAt(event.target);
      if (held) this.#setCursor(this.cards.indexOf(held));
    });
  }

  get cards() {
    return this.#list.views;
  }

  /** @param {EventTarget | null} target */
  cardAt(target) {
    return this.cards.find((held) => target instanceof Node && held.element.contains(target));
  }

  /**
   * @param {Table} table
   * @param {HandCard[]} played those that have left, so that the right one of two twins goes
   */
  show(table, played = []) {
    this.#table = table;
    const atCursor = this.cards[this.#cursor];
    for (const held of played) this.#list.remove(held);
    this.#list.show(this.isByRank ? table.by_rank.flatMap((index) => table.hand[index] ?? []) : table.hand);
    this.element.classList.toggle("is-huge", table.hand.length > HUGE);
    const isBetting = table.buttons.some((button) => button.kind === "bet");
    this.element.classList.toggle("dims", table.is_your_turn && !isBetting);
    const name = ngettext("Your hand: {count} card", "Your hand: {count} cards", table.hand.length);
    this.element.setAttribute("aria-label", name);
    const stayed = atCursor ? this.cards.indexOf(atCursor) : -1;
    this.#setCursor(stayed < 0 ? this.#cursor : stayed);
    this.#layOut();
  }

  /**
   * Has the cards that are new to the hand arrive, and names them for a screen reader.
   * @param {DOMRect | null} from null if they were there already, as after a reload
   */
  bringIn(from) {
    const fresh = this.cards.filter((held) => held.isNew);
    const stagger = Math.min(SLOWEST_STAGGER_MS, DEAL_MS / fresh.length);
    fresh.forEach((held, index) => {
      if (from) arrive(held.face, from, index * stagger);
      held.isNew = false;
    });
    const cards = fresh.map((held) => held.card.name).join(", ");
    if (from && cards) announce(_("New in your hand: {cards}", { cards }));
  }

  /** @param {HandCard[]} selected */
  markSelected(selected) {
    for (const held of this.cards) {
      const isSelected = selected.includes(held);
      if (isSelected || held.card.is_joinable) held.element.setAttribute("aria-pressed", String(isSelected));
      else held.element.removeAttribute("aria-pressed");
    }
  }

  /**
   * Lays cards over a place on the table, where they wait for the server's answer.
   * @param {HandCard[]} cards
   * @param {DOMRect} place
   */
  holdOver(cards, place) {
    const own = this.element.getBoundingClientRect();
    cards.forEach((held, index) => {
      const { offsetWidth, offsetHeight } = held.element;
      const spread = (index - (cards.length - 1) / 2) * 14;
      const x = place.left + (place.width - offsetWidth) / 2 - own.left + spread;
      const y = place.top + (place.height - offsetHeight) / 2 - own.top;
      held.element.classList.remove("is-dragged");
      held.moveTo(x, y, { scale: place.height / offsetHeight });
    });
  }

  toggleSort() {
    this.isByRank = !this.isByRank;
    remember("sort", this.isByRank ? "rank" : "suit");
    if (this.#table) this.show(this.#table);
  }

  /** @param {number} [steps] how far to move the cursor first; it wraps round */
  focus(steps = 0) {
    const { cards } = this;
    cards.at((this.#cursor + steps) % cards.length)?.element.focus({ preventScroll: true });
  }

  close() {
    this.#resizes.disconnect();
  }

  /** @param {number} index */
  #setCursor(index) {
    this.#cursor = Math.max(0, Math.min(index, this.cards.length - 1));
    this.cards.forEach((held, each) => {
      held.element.tabIndex = each === this.#cursor ? 0 : -1;
    });
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const widest = Math.round(Math.min(width * 0.32, height * 0.66, 170));
    const { cardWidth, rows, places } = layOutHand(this.cards.length, { width, height, widest });
    this.element.style.setProperty("--card-width", `${cardWidth}px`);
    this.element.classList.toggle("is-in-rows", rows > 1);
    places.forEach(({ x, y, degrees }, index) => {
      const style = this.cards[index]?.element.style;
      style?.setProperty("--place", `translate(${x}px, ${y}px) rotate(${degrees}deg)`);
    });
  }
}
