/** The people in a lobby. */

/** @import {App} from "../app.js" */
/** @import {Player, Room} from "../messages.js" */
/** @import {Entrance} from "../visit.js" */

import { button, iconButton } from "../buttons.js";
import { askFirst } from "../dialogs.js";
import { el } from "../dom.js";
import { face, icon } from "../icons.js";
import { announce } from "../notices.js";
import { _, ngettext } from "../words.js";

/**
 * @param {Room} room
 * @param {App} app
 * @param {Entrance} entrance
 */
export function playerRows(room, app, { join }) {
  const rows = room.players.map((player) => {
    const { name, claim } = player;
    return el(
      "li",
      { class: `${player.is_you ? "you" : ""} ${player.is_here ? "" : "absent"}` },
      face(player.face, player.is_here ? "pleased" : "calm"),
      el(
        "div",
        {},
        el("strong", { dir: "auto" }, name),
        el("span", { class: "quiet" }, player.is_you ? `${_("You")} · ${player.status}` : player.status),
      ),
      player.is_owner &&
        el("span", { class: "crown", role: "img", "aria-label": _("The table’s owner") }, icon("crown")),
      removeButton(player, app),
      claim && button(claim, () => join(room.code, name), { "data-key": `claim ${name}` }),
    );
  });
  const empty = room.seats - room.players.length;
  if (empty <= 0) return rows;
  const chairs = Array.from({ length: empty }, () => el("span", {}, icon("person")));
  const words = ngettext("{count} empty seat", "{count} empty seats", empty);
  return [...rows, el("li", { class: "empty-seats" }, el("span", { class: "chairs" }, chairs), words)];
}

/**
 * Tells a screen reader who has come and gone.
 * @param {Player[]} before
 * @param {Player[]} after
 */
export function announceChanges(before, after) {
  for (const { name } of missingFrom(before, after)) announce(_("{name} has joined the table.", { name }));
  for (const { name } of missingFrom(after, before)) announce(_("{name} has left the table.", { name }));
}

/**
 * @param {Player[]} players
 * @param {Player[]} others
 */
function missingFrom(players, others) {
  return others.filter((other) => !players.some((each) => each.name === other.name));
}

/**
 * @param {Player} player
 * @param {App} app
 */
function removeButton({ name, remove }, app) {
  if (!remove) return null;
  const question = {
    title: _("Remove {name}?", { name }),
    words: _("They will lose their seat at this table."),
    yes: _("Remove"),
    no: _("Cancel"),
  };
  const act = () => app.send({ type: "Press", action: remove.action });
  return iconButton("close", _("Remove {name}", { name }), () => askFirst(question, act));
}
