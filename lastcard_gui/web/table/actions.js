/** Which buttons go beside the hand. */

/** @import {Button, Table} from "../messages.js" */
/** @import {Action} from "./action-bar.js" */
/** @import {MoveBuilder} from "./move-builder.js" */
import { _ } from "../words.js";

/** The button that is pressed most is last, under the thumb. */
const ORDER = ["call", "jump_in", "challenge", "fold", "bet", "draw", "pass"];
const PRIMARY = ["jump_in", "challenge", "next_hand", "rematch", "start", "give_seat", "take_seat"];

/**
 * @param {Table} table
 * @param {MoveBuilder} builder
 * @returns {Action[]}
 */
export function moveActions(table, builder) {
  const buttons = [...table.buttons].sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const actions = buttons.map((button) => actionFor(button, builder));
  if (!builder.selection) {
    const mustDraw = table.is_your_turn && !table.hand.some((card) => card.is_playable);
    const suggested = actions.find(
      ({ kind }) => kind === "bet" || (mustDraw && ["draw", "pass"].includes(kind)),
    );
    if (suggested) suggested.isPrimary = true;
    return actions;
  }
  const destinations = builder.selection.destinations.map(({ target, label, why_not }) => ({
    kind: target === "pile" ? "play" : "lay",
    label,
    whyNot: why_not,
    isPrimary: true,
    act: () => builder.put(builder.selected, target),
  }));
  const clear = {
    kind: "clear",
    label: _("Put the cards back"),
    icon: "close",
    act: () => builder.clearSelection(),
  };
  return [...actions.filter(({ kind }) => kind === "call"), clear, ...destinations.reverse()];
}

/**
 * @param {Button} button
 * @param {MoveBuilder} builder
 * @returns {Action}
 */
export function actionFor(button, builder) {
  const { kind, label, why_not: whyNot, is_on: isOn } = button;
  return { kind, label, whyNot, isOn, isPrimary: PRIMARY.includes(kind), act: () => builder.press(button) };
}
