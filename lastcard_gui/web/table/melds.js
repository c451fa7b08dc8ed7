/** The melds on the table. Each is a button that adds the selected cards to it. */

/** @import {Meld, Table} from "../messages.js" */
/** @import {Pack} from "./card.js" */
import { el } from "../dom.js";
import { face } from "../icons.js";
import { _ } from "../words.js";
import { KeyedList } from "./keyed-list.js";
import { pulse } from "./motion.js";

/** @typedef {{meld: Meld, owner: string, face: string, isYours: boolean}} Owned */

class MeldView {
  target = "";
  #shown = "";
  #pack;

  /**
   * @param {Pack} pack
   * @param {(view: MeldView) => void} pressed
   */
  constructor(pack, pressed) {
    this.#pack = pack;
    this.element = el("button", { type: "button", class: "meld", onclick: () => pressed(this) });
  }

  /** @param {Owned} owned */
  show({ meld, owner, face: faceName, isYours }) {
    this.target = meld.target;
    const shown = JSON.stringify([meld, owner]);
    if (shown === this.#shown) return;
    pulse(this.element);
    this.#shown = shown;
    this.element.setAttribute("aria-label", `${owner}: ${meld.name}`);
    this.element.classList.toggle("is-yours", isYours);
    this.element.replaceChildren(face(faceName), this.#pack.row(meld.cards));
  }
}

export class Melds {
  element = el("div", { class: "melds", role: "group", "aria-label": _("Melds") });
  /** @type {KeyedList<Owned, MeldView>} */
  #list;

  /**
   * @param {Pack} pack
   * @param {(target: string, name: string) => void} pressed
   */
  constructor(pack, pressed) {
    this.#list = new KeyedList(
      this.element,
      (/** @type {Owned} */ { meld }) => meld.target,
      () => new MeldView(pack, (view) => pressed(view.target, view.element.getAttribute("aria-label") ?? "")),
    );
  }

  /** @param {Table} table */
  show({ melds, seats, you }) {
    this.element.hidden = !melds.length;
    this.#list.show(
      melds.map((meld) => {
        const { name = "", face = "" } = seats[meld.owner] ?? {};
        return { meld, owner: meld.owner === you ? _("You") : name, face, isYours: meld.owner === you };
      }),
    );
  }

  /** @param {string[]} targets of the melds that would take the selected cards */
  markOpen(targets) {
    for (const { element, target } of this.#list.views)
      element.classList.toggle("is-open", targets.includes(target));
    this.element.querySelector(".is-open")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string} target */
  elementOf(target) {
    return this.#list.views.find((view) => view.target === target)?.element;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  targetAt(x, y) {
    const under = document.elementsFromPoint(x, y);
    return this.#list.views.find((view) => under.includes(view.element))?.target;
  }
}
