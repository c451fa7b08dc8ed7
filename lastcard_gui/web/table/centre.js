/** The middle of the table: the stock, the pile, the pick-up that is pending, and the suit to follow. */

/** @import {Card, Table} from "../messages.js" */
/** @import {Pack} from "./card.js" */
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { _, ngettext } from "../words.js";
import { arrive, pulse } from "./motion.js";

const PILE_DEPTH = 4; // cards that are drawn
const ASKEW = [3, -5, 1, 6, -2, -7, 4]; // degrees
const PULL = 24; // pixels that a drag from the stock must cover

export class Centre {
  #stockCount = el("span", { class: "tag" });
  #pending = el("div", { class: "pending" });
  #suit = el("div", { class: "suit" });
  #pot = el("p", { class: "pot tag" });
  #direction = el("span", { class: "direction", role: "img" }, icon("again"));
  #topId = "";
  #landed = 0;
  #pack;

  /**
   * @param {Pack} pack
   * @param {{draw(): void, play(): void}} presses
   */
  constructor(pack, { draw, play }) {
    this.#pack = pack;
    this.stock = el(
      "button",
      { type: "button", class: "stock", onclick: draw },
      pack.back(),
      this.#stockCount,
    );
    this.pile = el("button", { type: "button", class: "pile", onclick: play });
    this.element = el(
      "div",
      { class: "centre" },
      el("div", { class: "centre-side" }, this.#pending, this.#pot),
      this.stock,
      this.pile,
      el("div", { class: "centre-side" }, this.#suit, this.#direction),
    );
    this.stock.addEventListener("pointerdown", (down) => {
      this.stock.setPointerCapture(down.pointerId);
      this.stock.onpointerup = (up) => {
        // A mouse clicks at the end of a drag anyway.
        if (up.pointerType !== "mouse" && up.clientY - down.clientY > PULL) draw();
      };
    });
  }

  /** Where the stock and the pile are, together. */
  get cardsPlace() {
    const { left, top, height } = this.stock.getBoundingClientRect();
    return new DOMRect(left, top, this.pile.getBoundingClientRect().right - left, height);
  }

  /** @param {Table} table */
  show(table) {
    if (table.is_fresh || table.top.id !== this.#topId) {
      this.pile.replaceChildren();
      this.land(table.top, null);
    }
    this.pile.setAttribute("aria-label", describePile(table));
    this.stock.setAttribute(
      "aria-label",
      ngettext("Stock: {count} card", "Stock: {count} cards", table.stock),
    );
    this.stock.classList.toggle("is-empty", table.stock === 0);
    this.#stockCount.textContent = String(table.stock);
    this.#pot.textContent = table.pot;
    this.#pot.hidden = !table.pot;

    this.#pending.hidden = !table.pending;
    if (changes(this.#pending, String(table.pending))) {
      this.#pending.replaceChildren(
        el("b", {}, `+${table.pending}`),
        el("span", { class: "tag" }, _("Pick up")),
      );
    }
    this.#suit.hidden = !table.suit;
    this.#suit.classList.toggle("is-named", table.is_suit_named);
    if (changes(this.#suit, table.is_suit_named ? table.suit : "") || !table.is_suit_named) {
      const sign = el("b", {}, table.suit && this.#pack.sign(table.suit));
      this.#suit.replaceChildren(sign, el("span", { class: "tag" }, table.follow));
    }
    this.#direction.hidden = table.seats.length < 3;
    this.#direction.classList.toggle("is-reversed", !table.is_clockwise);
    const direction = table.is_clockwise ? _("Play goes clockwise") : _("Play goes anticlockwise");
    this.#direction.setAttribute("aria-label", direction);
    changes(this.#direction, direction);
  }

  /**
   * Puts a card on the pile.
   * @param {Card} card
   * @param {DOMRect | null} from
   * @param {number} [delay] in milliseconds
   */
  land(card, from, delay = 0) {
    const face = this.#pack.face(card);
    face.style.rotate = `${ASKEW[this.#landed++ % ASKEW.length]}deg`;
    this.pile.append(face);
    this.#topId = card.id;
    if (this.pile.childElementCount > PILE_DEPTH) this.pile.firstElementChild?.remove();
    if (from) arrive(face, from, delay);
  }
}

/** @param {Table} table */
export function describePile({ top, follow, is_suit_named }) {
  const values = { card: top.name, suit: follow };
  return is_suit_named ? _("Pile: {card}. Follow {suit}", values) : _("Pile: {card}", values);
}

/**
 * Notes what an element stands for, and draws the eye to it if that is something new.
 * @param {HTMLElement} element
 * @param {string} value
 */
function changes(element, value) {
  const before = element.dataset.value;
  element.dataset.value = value;
  if (value && before !== undefined && before !== value) pulse(element);
  return before !== value;
}
