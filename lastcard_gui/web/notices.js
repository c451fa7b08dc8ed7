/** Short messages that take no answer. */

import { el } from "./dom.js";

const NOTICE_MS = 5000;
const LINES_KEPT = 12;

const notices = el("div", { class: "notices" });
const spoken = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
document.body.append(spoken);

/**
 * Shows the words for a few seconds, and has a screen reader say them at once.
 * @param {string} words
 * @param {{alarming?: boolean}} [options]
 */
export function notice(words, { alarming = true } = {}) {
  const line = el("p", { class: alarming ? "notice alarming" : "notice", role: "alert" }, words);
  notices.replaceChildren(line);
  // Whatever is outside a modal dialog is under it, and hidden from a screen reader.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(notices);
  setTimeout(() => line.remove(), NOTICE_MS);
}

/**
 * Has a screen reader say the words when it is next quiet. Nothing is shown.
 * @param {string} words
 */
export function announce(words) {
  spoken.append(el("p", {}, words));
  if (spoken.childElementCount > LINES_KEPT) spoken.firstElementChild?.remove();
}
