/** A row of buttons that stay in place while their words change. One that is greyed says why when pressed. */

import { el } from "../dom.js";
import { icon } from "../icons.js";
import { KeyedList } from "./keyed-list.js";

/**
 * @typedef {object} Action
 * @property {string} kind for its look, and to know it again in the next update
 * @property {string} label
 * @property {() => void} act
 * @property {string} [whyNot]
 * @property {boolean} [isOn]
 * @property {boolean} [isPrimary]
 * @property {string} [icon] shown in place of the label
 */

class ActionView {
  /**
   * @param {Action} action
   * @param {(words: string) => void} explain
   */
  constructor(action, explain) {
    this.action = action;
    this.press = () => (this.action.whyNot ? explain(this.action.whyNot) : this.action.act());
    this.words = el("span");
    this.element = el(
      "button",
      { type: "button", onclick: this.press },
      action.icon && icon(action.icon),
      this.words,
    );
  }

  /** @param {Action} action */
  show(action) {
    this.action = action;
    const { element, words } = this;
    element.className = `action ${action.kind}`;
    element.classList.toggle("primary", Boolean(action.isPrimary && !action.whyNot));
    element.classList.toggle("round", Boolean(action.icon));
    element.setAttribute("aria-disabled", String(Boolean(action.whyNot)));
    if (action.kind === "call") element.setAttribute("aria-pressed", String(Boolean(action.isOn)));
    words.className = action.icon ? "visually-hidden" : "";
    if (words.textContent !== action.label) words.textContent = action.label;
  }
}

export class ActionBar {
  /** @type {KeyedList<Action, ActionView>} */
  #list;

  /**
   * @param {string} className
   * @param {(words: string) => void} explain
   */
  constructor(className, explain) {
    this.element = el("div", { class: className });
    this.#list = new KeyedList(
      this.element,
      // Pass takes the place of Draw, and the focus should stay there.
      (/** @type {Action} */ { kind }) => (kind === "pass" ? "draw" : kind),
      (action) => new ActionView(action, explain),
    );
  }

  /** @param {Action[]} actions */
  show(actions) {
    this.#list.show(actions);
    this.element.dataset.count = String(actions.length);
  }

  /** @param {...string} kinds */
  find(...kinds) {
    return this.#list.views.find(({ action }) => kinds.includes(action.kind));
  }
}
