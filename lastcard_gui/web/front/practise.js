/** The sheet that sets up a game against computers. */

/** @import {Game, Practise} from "../messages.js" */
/** @import {Entrance} from "../visit.js" */

import { button } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { recall, remember } from "../storage.js";
import { _ } from "../words.js";
import { choices } from "./choices.js";
import { profile } from "./profile.js";

const USUAL_COMPUTERS = 3;

/**
 * @param {Entrance} entrance
 * @param {Game} game
 */
export function openPractise({ welcome, sit }, game) {
  const counts = game.seats.map((seats) => seats - 1);
  const wanted = Number(recall("computers")) || USUAL_COMPUTERS;
  let computers = counts.reduce((best, each) =>
    Math.abs(each - wanted) < Math.abs(best - wanted) ? each : best,
  );
  let level = welcome.levels.find((each) => each.id === recall("level"))?.id ?? "normal";

  const deal = () => {
    remember("computers", computers);
    remember("level", level);
    const choice = { game: game.id, computers, level: /** @type {NonNullable<Practise["level"]>} */ (level) };
    sit({ type: "Practise", ...profile(welcome), ...choice });
  };
  openDialog(
    game.title,
    choices(
      _("Computer opponents"),
      counts.map((count) => ({ value: count, label: count })),
      computers,
      (count) => {
        computers = count;
      },
    ),
    choices(
      _("How well they play"),
      welcome.levels.map(({ id, name }) => ({ value: id, label: name })),
      level,
      (id) => {
        level = id;
      },
    ),
    button(_("Deal the cards"), deal, { class: "primary large" }),
  );
}
