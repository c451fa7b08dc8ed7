/** Asks the question that completes a move. It is not modal, so the hand and the call stay within reach. */

/** @import {Choice, Question, Seat} from "../messages.js" */
/** @import {Pack} from "./card.js" */
/** @import {MoveBuilder} from "./move-builder.js" */
import { el } from "../dom.js";
import { face, icon } from "../icons.js";
import { _ } from "../words.js";

export class Picker {
  element = el("div", { class: "picker", role: "dialog", "aria-labelledby": "picker-heading", hidden: true });
  /** @type {Question | null} */
  #shown = null;
  #pack;
  #builder;

  /**
   * @param {Pack} pack
   * @param {MoveBuilder} builder
   */
  constructor(pack, builder) {
    this.#pack = pack;
    this.#builder = builder;
  }

  /** @param {Seat[]} seats */
  show(seats) {
    const { question } = this.#builder;
    if (question === this.#shown) return;
    this.#shown = question;
    this.element.hidden = !question;
    this.element.replaceChildren();
    if (!question) return;
    const choices = question.choices.map((choice, index) => this.#button(choice, index, seats));
    const back = el(
      "button",
      { type: "button", onclick: () => this.#builder.stepBack() },
      icon("left"),
      _("Back"),
    );
    this.element.append(
      el("header", {}, el("h2", { id: "picker-heading" }, question.heading), back),
      el("div", { class: "choices" }, choices),
    );
    choices[0]?.focus({ preventScroll: true });
  }

  /** @param {number} steps */
  moveFocus(steps) {
    const buttons = [...this.element.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at((at + steps) % buttons.length)?.focus();
  }

  /**
   * @param {Choice} choice
   * @param {number} index
   * @param {Seat[]} seats
   */
  #button({ label, detail, cards = [], suit, seat }, index, seats) {
    const sitter = seats[seat ?? -1];
    const isCardName = cards.map((card) => card.name).join(", ") === label;
    return el(
      "button",
      { type: "button", class: "choice", onclick: () => this.#builder.answer(index) },
      suit && this.#pack.sign(suit),
      sitter && face(sitter.face),
      cards.length > 0 && this.#pack.row(cards),
      el("span", { class: isCardName ? "visually-hidden" : "choice-label" }, label),
      detail && el("small", {}, " ", detail),
    );
  }
}
