/** The bar along the top, and the sheets that it opens: the menu, the log and the things to say. */

/** @import {App} from "../app.js" */
/** @import {Button, Emote, Room, Table} from "../messages.js" */
/** @import {Hand} from "./hand.js" */
import { askFirst, openDialog } from "../dialogs.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../notices.js";
import { _ } from "../words.js";
import { isMuted, toggleMute } from "./sounds.js";

const LINES_KEPT = 300;

export class Toolbar {
  #title = el("h1", { tabindex: -1 });
  #handTitle = el("span");
  #log = el("ol", { class: "log", tabindex: 0, "aria-label": _("Log") });
  /** @type {Button | undefined} */
  #resign;
  #parts;
  /** The newest line of the log, for a player who looked away. */
  latest = el("p", { class: "latest", "aria-hidden": true });

  /** @param {{app: App, hand: Hand, gameClock: HTMLElement, press(button: Button): void}} parts */
  constructor(parts) {
    this.#parts = parts;
    this.element = el(
      "header",
      { class: "toolbar" },
      tool(_("Menu"), "log", () => this.openMenu()),
      el("div", { class: "titles" }, this.#title, el("p", {}, this.#handTitle, parts.gameClock)),
      tool(_("Sort your hand"), "sort", () => this.sort()),
      tool(_("Say something"), "chat", () => this.openEmotes()),
      tool(_("Rules"), "rules", () => parts.app.showRules()),
    );
  }

  /** @param {Room} room */
  showRoom(room) {
    this.#title.textContent = room.title;
    this.#resign = room.buttons.find(({ kind }) => kind === "resign");
  }

  /** @param {Table} table */
  showTable({ hand_title, happenings, is_fresh }) {
    this.#handTitle.textContent = hand_title;
    if (is_fresh) this.#log.replaceChildren();
    const lines = happenings.flatMap(({ line }) => line || []);
    for (const line of lines) this.#log.prepend(el("li", {}, line));
    while (this.#log.childElementCount > LINES_KEPT) this.#log.lastElementChild?.remove();
    if (!lines.length) return;
    this.latest.textContent = lines.at(-1) ?? "";
    if (!is_fresh) announce(lines.map((line) => (/[.!?]$/.test(line) ? line : `${line}.`)).join(" "));
  }

  sort() {
    const { hand } = this.#parts;
    hand.toggleSort();
    announce(hand.isByRank ? _("Sorted by rank") : _("Sorted by suit"));
  }

  openLog() {
    openDialog(_("Log"), this.#log);
  }

  openMenu() {
    const { app } = this.#parts;
    const resign = this.#resign;
    openList(_("Menu"), "menu-list", [
      [_("Rules"), () => app.showRules()],
      [_("Log"), () => this.openLog()],
      [isMuted() ? _("Sound on") : _("Mute"), toggleMute],
      ...(resign ? [/** @type {Entry} */ ([resign.label, () => this.#askToResign(resign)])] : []),
      [_("Leave"), () => app.leave()],
    ]);
  }

  openEmotes() {
    const { app } = this.#parts;
    openList(
      _("Say something"),
      "buttons",
      app.welcome.emotes.map(({ id, name }) => [
        name,
        () => app.send({ type: "Emote", emote: /** @type {Emote["emote"]} */ (id) }),
      ]),
    );
  }

  /** @param {Button} button */
  #askToResign(button) {
    const words = _("You will lose this game.");
    askFirst({ title: _("Resign?"), words, yes: button.label, no: _("Keep playing") }, () =>
      this.#parts.press(button),
    );
  }
}

/** @typedef {[string, () => void]} Entry */

/**
 * Opens a sheet of buttons, any of which closes it.
 * @param {string} title
 * @param {string} className
 * @param {Entry[]} entries
 */
function openList(title, className, entries) {
  const buttons = entries.map(([words, act]) => {
    const onclick = () => {
      dialog.close();
      act();
    };
    return el("button", { type: "button", onclick }, words);
  });
  const dialog = openDialog(title, el("div", { class: className }, buttons));
}

/**
 * @param {string} name
 * @param {string} iconName
 * @param {() => void} onclick
 */
function tool(name, iconName, onclick) {
  return el(
    "button",
    { type: "button", class: "round", "aria-label": name, title: name, onclick },
    icon(iconName),
  );
}
