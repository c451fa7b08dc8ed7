/** The screens for someone who has no seat yet, or has lost it. */

/** @import {Entrance} from "../visit.js" */

import { button } from "../buttons.js";
import { el } from "../dom.js";
import { face } from "../icons.js";
import { linkTo } from "../tickets.js";
import { _ } from "../words.js";
import { logo } from "./logo.js";
import { profile } from "./profile.js";

/** @param {HTMLElement} root */
export function mountWaiting(root) {
  root.append(
    el("div", { class: "front narrow" }, logo("h1"), el("p", { role: "status" }, _("Connecting…"))),
  );
  return {};
}

/**
 * @param {HTMLElement} root
 * @param {Entrance} entrance
 * @param {{why: string, words: string, code: string}} deadEnd whose code is "" if the table has gone
 */
export function mountDeadEnd(root, { welcome, join, goHome }, { why, words, code }) {
  const mayRetry = code && why !== "removed";
  const retry = why === "opened_elsewhere" ? _("Play here instead") : _("Try again");
  const home = welcome.opens_tables ? _("Find another game") : _("Join another table");
  // A games night's server answers its front page by sending the phone to whichever table it has now.
  const leave = welcome.opens_tables ? goHome : () => location.assign(linkTo(""));
  root.append(
    el(
      "div",
      { class: "front narrow" },
      logo("p"),
      el(
        "div",
        { class: "panel dead-end" },
        face(profile(welcome).face, code ? "surprised" : "sad"),
        el("h1", { tabindex: -1 }, words),
        mayRetry && button(retry, () => join(code), { class: "primary large" }),
        button(home, leave, { class: mayRetry ? null : "primary large" }),
      ),
    ),
  );
  return {};
}
