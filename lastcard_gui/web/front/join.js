/** The screen that a link or a QR code opens. */

/** @import {Entrance} from "../visit.js" */

import { el } from "../dom.js";
import { ticketFor } from "../tickets.js";
import { _ } from "../words.js";
import { logo } from "./logo.js";
import { profileFields } from "./profile.js";

/**
 * @param {HTMLElement} root
 * @param {Entrance} entrance
 * @param {string} code
 */
export function mountJoin(root, { welcome, join }, code) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    join(code);
  };
  const hasSeat = Boolean(ticketFor(code));
  // Which game the table plays is not known yet, so no pack is shown.
  const emblem = el("img", { class: "emblem", src: "static/icons/app.svg", alt: "" });
  root.append(
    el(
      "div",
      { class: "front join" },
      el("div", {}, emblem, logo("p")),
      el(
        "form",
        { class: "panel", onsubmit },
        el("h1", { tabindex: -1 }, hasSeat ? _("You have left the table") : _("Pull up a chair")),
        hasSeat ? el("p", {}, _("Your seat is kept until the game ends.")) : profileFields(welcome),
        el("button", { class: "primary large" }, hasSeat ? _("Back to my seat") : _("Sit down")),
      ),
    ),
  );
  return {};
}
