/** Kinds of button that several screens use. */

/** @import {Button, FromPage} from "./messages.js" */
/** @import {Attribute, Child} from "./dom.js" */

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { notice } from "./notices.js";

/**
 * @param {Child | Child[]} content
 * @param {() => void} onclick
 * @param {Record<string, Attribute>} [attributes]
 */
export function button(content, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, content);
}

/**
 * @param {string} picture an icon's name
 * @param {string} name
 * @param {() => void} onclick
 */
export function iconButton(picture, name, onclick) {
  return button(icon(picture), onclick, {
    class: "round",
    "aria-label": name,
    title: name,
    "data-key": name,
  });
}

/**
 * A button that the server has offered. If it is greyed out it can still be reached, and says why.
 * @param {Button} offered
 * @param {(message: FromPage) => unknown} send
 * @param {{number?: number} & Record<string, Attribute>} [options] the table's number, and any attributes
 */
export function serverButton(offered, send, { number = 0, ...attributes } = {}) {
  const { label, action, why_not: whyNot } = offered;
  const press = () => (whyNot ? notice(whyNot) : send({ type: "Press", action, number }));
  return button(label, press, {
    "aria-disabled": whyNot ? true : null,
    title: whyNot || null,
    "data-key": action,
    ...attributes,
  });
}
