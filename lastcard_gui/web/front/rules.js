/** The sheet with the rules in force at the table. */

/** @import {FromPage, Room, Rulebook, RulesEntry} from "../messages.js" */

import { cardPicture } from "../cards.js";
import { openDialog } from "../dialogs.js";
import { el, render } from "../dom.js";
import { _ } from "../words.js";

/** @param {Room} room */
export function termsList(room) {
  return el(
    "ul",
    { class: "tags" },
    room.terms.map((phrase) => el("li", {}, phrase)),
  );
}

export class RulesSheet {
  /** @type {Room | null} */
  #room = null;
  #content = el("div", { class: "rulebook", tabindex: 0, role: "region", "aria-label": _("Rules") });
  #send;

  /** @param {(message: FromPage) => unknown} send */
  constructor(send) {
    this.#send = send;
  }

  open() {
    if (!this.#room) return;
    render(this.#content, termsList(this.#room), el("span", { class: "spinner" }));
    openDialog(_("Rules"), this.#content).classList.add("tall");
    this.#send({ type: "AskForRules" });
  }

  /** @param {Room} room */
  follow(room) {
    const hasChanged = room.rules_version !== this.#room?.rules_version;
    this.#room = room;
    if (hasChanged && this.#content.isConnected) this.#send({ type: "AskForRules" });
  }

  /** @param {Rulebook} rulebook */
  receive({ title, sections }) {
    const room = this.#room;
    if (!room) return;
    render(
      this.#content,
      el("h3", {}, title),
      termsList(room),
      sections.flatMap(({ heading, entries }) => [
        el("h3", {}, heading),
        ...entries.map((each) => entry(each, room.art)),
      ]),
    );
  }
}

/**
 * @param {RulesEntry} entry
 * @param {string} art
 */
function entry({ title, words, cards }, art) {
  const names = cards.map((card) => card.name).join(", ");
  const pictures = cards.map((card) => el("span", {}, cardPicture(art, card.id)));
  return el(
    "div",
    { class: "rules-entry" },
    cards.length > 0 && el("span", { class: "rules-cards", role: "img", "aria-label": names }, pictures),
    el("p", {}, title && el("strong", {}, title), " ", words),
  );
}
