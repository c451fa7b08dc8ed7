/** @import {Child} from "../dom.js" */

import { el } from "../dom.js";

let groups = 0;

/**
 * A group of radio buttons that look like ordinary ones.
 * @template Value
 * @param {string} title
 * @param {{value: Value, label: Child | Child[]}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 * @param {string} [look] the group's class
 */
export function choices(title, options, chosen, choose, look = "chips") {
  const name = `choices-${++groups}`;
  const radios = options.map(({ value, label }) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      el("span", {}, label),
    ),
  );
  return el("fieldset", { class: "field" }, el("legend", {}, title), el("div", { class: look }, radios));
}
