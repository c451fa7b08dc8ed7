/** A table between games: who is here, what will be played, and what it is waiting for. */

/** @import {App, Screen} from "../app.js" */
/** @import {Room} from "../messages.js" */
/** @import {Entrance} from "../visit.js" */

import { button, iconButton, serverButton } from "../buttons.js";
import { fan } from "../cards.js";
import { el, render } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../notices.js";
import { _ } from "../words.js";
import { invitation } from "./invitation.js";
import { announceChanges, playerRows } from "./players.js";
import { termsList } from "./rules.js";
import { OwnersSettings } from "./settings.js";

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @param {Entrance} entrance
 * @returns {Screen}
 */
export function mountLobby(root, app, entrance) {
  const title = el("h1", { tabindex: -1 });
  const game = el("div", { class: "lobby-game" });
  const players = el("ul", { class: "lobby-players", "aria-label": _("Players") });
  const settings = new OwnersSettings(app);
  const invite = el("div", { class: "lobby-invite" });
  const terms = el("div");
  const status = el("p", { role: "status" });
  const countdown = new Countdown();
  const buttons = el("div", { class: "buttons" });
  root.append(
    el(
      "div",
      { class: "front lobby" },
      el("header", {}, iconButton("left", _("Leave"), app.leave), title),
      el("div", { class: "lobby-main" }, game, players),
      el(
        "div",
        { class: "lobby-side" },
        invite,
        settings.element,
        el(
          "section",
          { class: "panel", "aria-labelledby": "terms-title" },
          el("h2", { id: "terms-title" }, _("Rules")),
          terms,
          button([icon("rules"), _("How to play")], app.showRules),
        ),
      ),
      el("footer", {}, el("div", {}, status, countdown.element), buttons),
    ),
  );

  /** @type {Room | null} */
  let shown = null;
  /** @param {Room} room */
  function show(room) {
    const hadFocus = root.contains(document.activeElement);
    if (shown) announceChanges(shown.players, room.players);
    if (room.title !== shown?.title) {
      title.textContent = room.title;
      render(game, fan(room), el("p", {}, room.blurb));
    }
    if (room.code !== shown?.code) render(invite, advice(room, app));
    if (room.status !== shown?.status) status.textContent = room.status;
    render(players, playerRows(room, app, entrance));
    settings.show(room.settings);
    render(terms, termsList(room));
    countdown.follow(room);
    render(
      buttons,
      room.buttons.map((each) => serverButton(each, app.send, { class: "primary large" })),
    );
    if (hadFocus && !root.contains(document.activeElement)) title.focus({ preventScroll: true });
    shown = room;
  }

  return {
    receive(message) {
      if (message.type === "Room") show(message);
    },
    unmount: () => countdown.stop(),
  };
}

/**
 * @param {Room} room
 * @param {App} app
 */
function advice(room, app) {
  if (room.kind === "match") return null;
  if (room.kind !== "night") return invitation(room.code, app.welcome.opens_tables);
  return el(
    "section",
    { class: "panel" },
    el("h2", {}, _("Look at the big screen")),
    el("p", {}, _("The table is there. Your cards will be here, where only you can see them.")),
  );
}

class Countdown {
  element = el("p", { role: "timer" });
  #timer = 0;

  /** @param {Room} room */
  follow({ starts_in: seconds, countdown: words }) {
    this.stop();
    if (seconds === null) return this.element.replaceChildren();
    const end = performance.now() + seconds * 1000;
    const isNew = !this.element.textContent;
    const tick = () => {
      const left = Math.max(end - performance.now(), 0);
      this.element.textContent = words.replace("{count}", String(Math.ceil(left / 1000)));
      if (left > 0) this.#timer = setTimeout(tick, left % 1000 || 1000);
    };
    tick();
    if (isNew) announce(this.element.textContent ?? "");
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
