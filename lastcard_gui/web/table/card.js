/** Cards and suit signs, drawn from the pack's sheet. They are decoration: whatever holds one names it. */

/** @import {Card} from "../messages.js" */
import { el, svg } from "../dom.js";

export const CARD_ASPECT = 250 / 350;

const RETRY_MS = 3000;

export class Pack {
  /**
   * Holds the sheet, and must be in the document. If cards referred to the file, each could fetch it again,
   * and would be blank without a signal.
   */
  element = el("div", { class: "visually-hidden", "aria-hidden": true });
  #art;

  /** @param {string} art which sheet of cards */
  constructor(art) {
    this.#art = art;
    this.#load();
  }

  /** @param {Card} card */
  face(card) {
    return this.#card(
      card.stands_for || card.id,
      card.caption && el("span", { class: "card-caption" }, card.caption),
      card.stands_for && el("span", { class: "card-joker" }, this.sign("joker")),
    );
  }

  back() {
    return this.#card("back");
  }

  /**
   * Cards that overlap, each showing its index.
   * @param {Card[]} cards
   */
  row(cards) {
    const row = el(
      "span",
      { class: "card-row" },
      cards.map((card) => this.face(card)),
    );
    row.style.setProperty("--count", String(cards.length));
    return row;
  }

  /** @param {string} suit */
  sign(suit) {
    return svg(
      "svg",
      { class: "sign", viewBox: "0 0 100 100", "aria-hidden": true },
      this.#use(`sign-${suit}`),
    );
  }

  /**
   * @param {string} id
   * @param {...import("../dom.js").Child} extras
   */
  #card(id, ...extras) {
    const picture = svg("svg", { viewBox: "0 0 250 350" }, this.#use(id));
    return el("span", { class: `card ${this.#art}`, "aria-hidden": true }, picture, ...extras);
  }

  /** @param {string} id */
  #use(id) {
    return svg("use", { href: `#${id}` });
  }

  /** It is not `fetch`, because the page's security policy forbids parsing text into elements. */
  #load() {
    const request = new XMLHttpRequest();
    request.open("GET", `static/cards/${this.#art}.svg`);
    request.addEventListener("loadend", () => {
      if (request.responseXML) this.element.append(request.responseXML.documentElement);
      else setTimeout(() => this.element.isConnected && this.#load(), RETRY_MS);
    });
    request.send();
  }
}
