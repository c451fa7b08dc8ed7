/** Modal dialogs. The browser keeps the focus inside one, closes it on Escape, and gives the focus back. */

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { _ } from "./words.js";

let opened = 0;

/**
 * Opens a sheet, which rises from the foot of a phone and is centred on a larger screen. Its `close()`
 * removes it, as do its own button and a tap outside it.
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 */
export function openDialog(title, ...content) {
  const id = `dialog-title-${++opened}`;
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: "sheet", "aria-labelledby": id, onclose: () => dialog.remove() },
    el(
      "header",
      {},
      el("h2", { id, tabindex: -1, autofocus: true }, title),
      el(
        "button",
        { type: "button", class: "round", "aria-label": _("Close"), onclick: close },
        icon("close"),
      ),
    ),
    el("div", { class: "sheet-body" }, ...content),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before doing something that cannot be taken back.
 * @param {{title: string, words: string, yes: string, no: string}} question
 * @param {() => void} act
 */
export function askFirst({ title, words, yes, no }, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const dialog = openDialog(
    title,
    el("p", {}, words),
    el(
      "div",
      { class: "buttons" },
      el("button", { type: "button", onclick: () => dialog.close() }, no),
      el("button", { type: "button", class: "danger", onclick: agree }, yes),
    ),
  );
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
