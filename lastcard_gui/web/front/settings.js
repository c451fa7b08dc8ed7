/** What a table's owner can change. The server lists the settings and their choices. */

/** @import {App} from "../app.js" */
/** @import {Setting} from "../messages.js" */

import { button, serverButton } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { el, render } from "../dom.js";
import { icon } from "../icons.js";
import { notice } from "../notices.js";
import { _ } from "../words.js";
import { chooseGame } from "./games.js";

const IN_THE_LOBBY = ["seats", "level"]; // the rest are in a sheet, and the game has a sheet of its own

export class OwnersSettings {
  element = el("section", { class: "panel", "aria-label": _("Your table") });
  #sheet = el("div", { class: "stack" });
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Setting[]} settings */
  show(settings) {
    const game = settings.find((each) => each.key === "game");
    const main = settings.filter((each) => IN_THE_LOBBY.includes(each.key));
    const rest = settings.filter((each) => each !== game && !main.includes(each));
    const openSheet = () => openDialog(_("House rules and clocks"), this.#sheet).classList.add("tall");
    this.element.hidden = settings.length === 0;
    render(
      this.element,
      main.map((each) => this.#row({ ...each, explanation: "" })),
      el(
        "div",
        { class: "owners-buttons" },
        game &&
          button([icon("grid"), _("Change the game")], () => this.#changeGame(game), { "data-key": "game" }),
        rest.length > 0 &&
          button([icon("pencil"), _("House rules and clocks")], openSheet, { "data-key": "rules" }),
      ),
    );
    render(
      this.#sheet,
      rest.flatMap((each, index) => [
        each.group !== rest[index - 1]?.group && el("h3", {}, each.group),
        this.#row(each),
      ]),
    );
    if (rest.length === 0) this.#sheet.closest("dialog")?.close();
  }

  /** @param {Setting} setting */
  #row({ key, title, explanation, choices }) {
    const buttons = choices.map((choice, index) =>
      serverButton(choice, this.#app.send, { "aria-pressed": choice.is_on, "data-key": `${key} ${index}` }),
    );
    return el(
      "fieldset",
      { class: "field" },
      el("legend", {}, title),
      explanation && el("p", { class: "quiet" }, explanation),
      el("div", { class: "chips" }, buttons),
    );
  }

  /** @param {Setting} setting */
  #changeGame({ choices }) {
    const games = choices.map((choice) => {
      const known = this.#app.welcome.games.find((each) => each.title === choice.label);
      return { blurb: "", art: "", cards: [], ...known, title: choice.label, choice };
    });
    chooseGame(
      games,
      games.find((each) => each.choice.is_on),
      ({ choice }) =>
        choice.why_not ? notice(choice.why_not) : this.#app.send({ type: "Press", action: choice.action }),
    );
  }
}
