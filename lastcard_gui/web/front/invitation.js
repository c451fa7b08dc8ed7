/** The link that a player can pass on. */

import { button } from "../buttons.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { notice } from "../notices.js";
import { linkTo } from "../tickets.js";
import { _ } from "../words.js";

/**
 * @param {string} code
 * @param {boolean} isPublic whether anyone can reach the server, and join from its front page
 */
export function invitation(code, isPublic) {
  const url = linkTo(code);
  const link = el("p", { class: "invitation-link" }, linkTo(""), el("wbr"), code);
  const pass =
    "share" in navigator
      ? button([icon("export"), _("Send the invitation")], () => share(url, link))
      : button([icon("clipboard"), _("Copy the invitation")], () => copy(url, link));
  return el(
    "section",
    { class: "panel", "aria-labelledby": "invitation-title" },
    el(
      "div",
      { class: "panel-title" },
      el("h2", { id: "invitation-title" }, _("Invite your friends")),
      isPublic && el("p", { class: "invitation-code" }, code),
    ),
    link,
    !isPublic && el("p", { class: "quiet" }, _("They must be on your network.")),
    pass,
  );
}

/**
 * @param {string} url
 * @param {HTMLElement} link
 */
async function share(url, link) {
  try {
    await navigator.share({ url });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(url, link);
  }
}

/**
 * A page on plain http has no `navigator.clipboard`. It may still be allowed to copy what is selected.
 * @param {string} url
 * @param {HTMLElement} link
 */
async function copy(url, link) {
  getSelection()?.selectAllChildren(link);
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    isCopied = document.execCommand("copy");
  }
  const words = isCopied ? _("The invitation has been copied.") : _("The link is selected, for you to copy.");
  notice(words, { alarming: false });
}
