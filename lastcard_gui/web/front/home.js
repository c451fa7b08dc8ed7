/** The front page: join by code, and on a public server, choose a game to practise or to play with anyone. */

/** @import {Screen} from "../app.js" */
/** @import {Game} from "../messages.js" */
/** @import {Ticket} from "../tickets.js" */
/** @import {Entrance} from "../visit.js" */

import { button, iconButton } from "../buttons.js";
import { fan } from "../cards.js";
import { openDialog } from "../dialogs.js";
import { el, render } from "../dom.js";
import { face, icon } from "../icons.js";
import { announce, notice } from "../notices.js";
import { recall, remember } from "../storage.js";
import { codeIn, latestTicket } from "../tickets.js";
import { _ } from "../words.js";
import { chooseGame } from "./games.js";
import { logo } from "./logo.js";
import { openPractise } from "./practise.js";
import { profile, profileFields } from "./profile.js";

const SEAT_KEPT_MS = 6 * 3600 * 1000; // as long as a server keeps a game that everyone has left

/**
 * @param {HTMLElement} root
 * @param {Entrance} entrance
 * @returns {Screen}
 */
export function mountHome(root, entrance) {
  const { welcome, sit } = entrance;
  const picker = gamePicker(welcome.games);
  const ticket = latestTicket();
  const back = ticket && Date.now() - ticket.time < SEAT_KEPT_MS ? returnButton(entrance, ticket) : null;
  const playAnyone = () => sit({ type: "PlayAnyone", ...profile(welcome), game: picker.chosen().id });
  const invite = () => sit({ type: "Invite", ...profile(welcome), game: picker.chosen().id });
  root.append(
    el(
      "div",
      { class: "front home" },
      el("header", {}, logo("h1"), el("p", { class: "motto" }, _("Match it, stack it, call it."))),
      welcome.opens_tables ? picker.element : el("div", { class: "game-picker" }, fan(picker.chosen())),
      el(
        "div",
        { class: "ways-in" },
        back,
        welcome.opens_tables &&
          el(
            "div",
            { class: "buttons" },
            button(_("Practise"), () => openPractise(entrance, picker.chosen()), { class: "primary large" }),
            button(_("Play anyone"), playAnyone, { class: "primary large" }),
          ),
        welcome.opens_tables && button(_("Invite your friends"), invite),
        codeForm(entrance),
        profileButton(entrance),
      ),
    ),
  );
  return {
    receive(message) {
      if (message.type !== "Problem") return;
      notice(message.words);
      if (latestTicket()?.code !== ticket?.code) back?.remove();
    },
  };
}

/** @param {Game[]} games */
function gamePicker(games) {
  const element = el("section", { class: "game-picker", "aria-label": _("Game") });
  const chosen = () => /** @type {Game} */ (games.find((each) => each.id === recall("game")) ?? games[0]);
  /** @param {Game} game */
  const choose = (game) => {
    remember("game", game.id);
    announce(`${game.title}. ${game.blurb}`);
    draw();
  };
  /** @param {number} step */
  const turn = (step) =>
    choose(/** @type {Game} */ (games.at((games.indexOf(chosen()) + step) % games.length)));
  const draw = () => {
    const game = chosen();
    render(
      element,
      fan(game),
      el(
        "div",
        { class: "game-title" },
        iconButton("left", _("Previous game"), () => turn(-1)),
        button([game.title, icon("down")], () => chooseGame(games, game, choose), {
          "aria-label": `${game.title}. ${_("All games")}`,
          "aria-haspopup": "dialog",
          "data-key": "games",
        }),
        iconButton("right", _("Next game"), () => turn(1)),
      ),
      el("p", { class: "blurb" }, game.blurb),
    );
  };
  draw();
  return { element, chosen };
}

/**
 * @param {Entrance} entrance
 * @param {Ticket} ticket
 */
function returnButton({ join }, ticket) {
  const words = _("Back to your game of {game}", { game: ticket.title });
  return button([icon("play"), words], () => join(ticket.code), { class: "pill return" });
}

/** @param {Entrance} entrance */
function codeForm({ welcome, join }) {
  const input = el("input", {
    "aria-label": _("Table code"),
    placeholder: _("Table code"),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const code = codeIn(input.value);
    input.setAttribute("aria-invalid", String(!code));
    if (code) return join(code);
    notice(_("An invitation is a link, or a code of six letters and digits."));
    input.focus();
  };
  const submit = el("button", { class: welcome.opens_tables ? null : "primary" }, _("Join"));
  return el("form", { class: "code-form", "aria-label": _("Join a table"), onsubmit }, input, submit);
}

/** @param {Entrance} entrance */
function profileButton({ welcome }) {
  const draw = () => {
    const me = profile(welcome);
    const words = el("span", {}, _("Playing as {name}", { name: me.name }));
    render(element, face(me.face), words, icon("pencil"));
  };
  const edit = () => {
    const done = el("button", { class: "primary large" }, _("Done"));
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      dialog.close();
    };
    const dialog = openDialog(
      _("Name and face"),
      el("form", { class: "stack", onsubmit }, profileFields(welcome), done),
    );
    dialog.addEventListener("close", draw);
  };
  const element = button("", edit, { class: "pill", "aria-haspopup": "dialog" });
  draw();
  return element;
}
