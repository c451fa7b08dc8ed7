/** @import {Room} from "../messages.js" */

import { askFirst } from "../dialogs.js";
import { _ } from "../words.js";

/**
 * @param {Room} room
 * @param {() => void} leave
 */
export function askToLeave(room, leave) {
  const words =
    room.state === "playing"
      ? _("The game goes on without you. You can come back to your seat until it ends.")
      : _("You can join again while there is a free seat.");
  askFirst({ title: _("Leave the table?"), words, yes: _("Leave"), no: _("Stay here") }, leave);
}
