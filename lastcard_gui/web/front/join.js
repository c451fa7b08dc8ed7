/** The screen that a link or a QR code opens. */

/** @import {Screen} from "../app.js" */
/** @import {Glimpse} from "../messages.js" */
/** @import {Entrance} from "../visit.js" */

import { fan } from "../cards.js";
import { el, render } from "../dom.js";
import { face } from "../icons.js";
import { ticketFor } from "../tickets.js";
import { _ } from "../words.js";
import { markTakenFaces, profileFields } from "./profile.js";

const LOOK_MS = 2000; // others are choosing their faces at the same time

/**
 * @param {HTMLElement} root
 * @param {Entrance} entrance
 * @param {string} code
 * @returns {Screen}
 */
export function mountJoin(root, { welcome, join, look }, code) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    join(code);
  };
  const hasSeat = Boolean(ticketFor(code));
  const table = el("div", { class: "glimpse" });
  const form = el(
    "form",
    { class: "panel", onsubmit },
    el("h1", { tabindex: -1 }, hasSeat ? _("You have left the table") : _("Pull up a chair")),
    hasSeat ? el("p", {}, _("Your seat is kept until the game ends.")) : profileFields(welcome),
    el("button", { class: "primary large" }, hasSeat ? _("Back to my seat") : _("Sit down")),
  );
  root.append(el("div", { class: "front join" }, table, form));
  look(code);
  const timer = setInterval(() => document.hidden || look(code), LOOK_MS);
  let shown = "";
  return {
    receive(message) {
      if (message.type === "Problem") clearInterval(timer);
      if (message.type !== "Glimpse" || message.code !== code.toUpperCase()) return;
      if (shown === JSON.stringify(message)) return;
      shown = JSON.stringify(message);
      render(table, describe(message));
      markTakenFaces(form, welcome, message.taken_faces);
    },
    unmount: () => clearInterval(timer),
  };
}

/** @param {Glimpse} glimpse */
function describe(glimpse) {
  const { title, players } = glimpse;
  const names = players.map(({ name }) => name).join(", ");
  return [
    fan(glimpse),
    el("h2", { dir: "auto" }, title),
    el(
      "p",
      { class: "company" },
      players.map(({ id }) => face(id)),
      el("span", {}, names ? _("With {names}", { names }) : _("You are the first here")),
    ),
  ];
}
