/** The standings between hands, and the result of the game. */

/** @import {Outcome, Room, Standing, Table} from "../messages.js" */
/** @import {Pack} from "./card.js" */
/** @import {MoveBuilder} from "./move-builder.js" */
import { el, render } from "../dom.js";
import { face, icon } from "../icons.js";
import { _ } from "../words.js";
import { ActionBar } from "./action-bar.js";
import { actionFor } from "./actions.js";
import { isStill } from "./motion.js";

const LAST_CARD_MS = 900; // for which the play that ended the hand stays in sight
const CONFETTI = 36;

export class OutcomePanel {
  #heading = el("h2", { id: "outcome-heading", tabindex: -1, "aria-describedby": "outcome-words" });
  #words = el("p", { id: "outcome-words" });
  #standings = el("ol", { class: "standings", tabindex: 0, "aria-label": _("Standings") });
  #status = el("p", { class: "outcome-status", role: "status" });
  #actions = new ActionBar("buttons", (words) => this.#status.replaceChildren(words));
  #confetti = el("div", { class: "confetti", "aria-hidden": true });
  element = el(
    "section",
    { class: "outcome", "aria-labelledby": "outcome-heading", hidden: true },
    el(
      "div",
      { class: "outcome-panel" },
      this.#heading,
      this.#words,
      this.#standings,
      this.#status,
      this.#actions.element,
    ),
    this.#confetti,
  );
  #shown = "";
  #timer = 0;
  #parts;

  /** @param {{pack: Pack, builder: MoveBuilder, board: HTMLElement, leave(): void}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {Table} table
   * @param {Room | null} room
   */
  show(table, room) {
    const { outcome } = table;
    const shown = outcome ? JSON.stringify([outcome.headline, outcome.words, outcome.standings]) : "";
    if (outcome) this.#showActions(outcome, room);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.close();
    if (!outcome) return;
    this.#heading.textContent = outcome.headline;
    this.#words.textContent = outcome.words;
    render(
      this.#standings,
      outcome.standings.map((standing) => this.#row(standing, table)),
    );
    this.#timer = setTimeout(() => this.#open(outcome), table.is_fresh ? 0 : LAST_CARD_MS);
  }

  close() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.#parts.board.inert = false;
  }

  /** @param {Outcome} outcome */
  #open({ has_won, is_final }) {
    this.element.hidden = false;
    this.#parts.board.inert = true;
    this.#heading.focus({ preventScroll: true });
    render(this.#confetti, has_won && is_final && !isStill() && Array.from({ length: CONFETTI }, scrap));
  }

  /**
   * @param {Outcome} outcome
   * @param {Room | null} room
   */
  #showActions({ is_final, next_hand }, room) {
    const { builder, leave } = this.#parts;
    const offered = room?.buttons.filter(({ kind }) => kind !== "resign") ?? [];
    const actions = [...offered, ...(next_hand ? [next_hand] : [])].map((button) =>
      actionFor(button, builder),
    );
    this.#actions.show(is_final ? [{ kind: "leave", label: _("Leave"), act: leave }, ...actions] : actions);
    const status = room?.paused || (is_final && room?.state === "over" ? room.status : "");
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  /**
   * @param {Standing} standing
   * @param {Table} table
   */
  #row({ seat, place, total, detail, is_winner, cards = [] }, { seats, you }) {
    const { name = "", face: faceName = "" } = seats[seat] ?? {};
    const names = cards.map((card) => card.name).join(", ");
    return el(
      "li",
      { class: `standing${is_winner ? " is-winner" : ""}${seat === you ? " is-you" : ""}` },
      el("span", { class: "standing-place" }, is_winner && icon("crown"), place),
      face(faceName, is_winner ? "delighted" : "calm"),
      el(
        "span",
        { class: "standing-who" },
        el("b", {}, seat === you ? _("You") : name),
        detail && el("small", {}, detail),
        names && el("span", { role: "img", "aria-label": names }, this.#parts.pack.row(cards)),
      ),
      el("b", { class: "standing-total" }, total),
    );
  }
}

function scrap() {
  const element = el("i");
  for (const name of ["--across", "--delay", "--spin"])
    element.style.setProperty(name, Math.random().toFixed(2));
  return element;
}
