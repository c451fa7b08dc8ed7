/** The table's keys, which are the desktop's. Every one of them also has a button that Tab reaches. */

/** @import {TableScreen} from "./table.js" */

/** @type {Record<string, string | undefined>} the kind of button that a letter presses */
const BUTTON_KEYS = { l: "call", j: "jump_in", b: "challenge", e: "lay" };
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {TableScreen} screen
 * @param {KeyboardEvent} event
 */
export function onKey(screen, event) {
  const isElsewhere = document.querySelector("dialog[open]") || screen.element.closest("[inert]");
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const act = toolFor(screen, event) ?? (screen.board.inert ? undefined : moveFor(screen, event));
  if (!act) return;
  event.preventDefault();
  act();
}

/**
 * @param {TableScreen} screen
 * @param {KeyboardEvent} event
 */
function toolFor({ app, builder, toolbar, dragging }, event) {
  /** @type {Record<string, (() => void) | undefined>} */
  const tools = {
    s: () => toolbar.sort(),
    g: () => toolbar.openLog(),
    r: () => app.showRules(),
    c: () => toolbar.openEmotes(),
    escape: () => {
      dragging.cancel();
      if (builder.question) builder.stepBack();
      else if (builder.selected.length) builder.clearSelection();
      else toolbar.openMenu();
    },
  };
  return tools[event.key.toLowerCase()];
}

/**
 * @param {TableScreen} screen
 * @param {KeyboardEvent} event
 */
function moveFor(screen, event) {
  const { actions, builder, hand, picker, seats } = screen;
  const letter = event.key.toLowerCase();
  const held = hand.cardAt(event.target);
  const steps = STEPS[event.key];
  if (steps) return () => (builder.question ? picker.moveFocus(steps) : hand.focus(held ? steps : 0));
  if (event.key === "Enter" && held)
    return () => builder.put(builder.selected.length ? builder.selected : [held]);
  const catchButton = seats.latestRival?.seat.catch;
  if (letter === "d") return () => screen.draw();
  if (letter === "x" && catchButton) return () => builder.press(catchButton);
  return actions.find(BUTTON_KEYS[letter] ?? "")?.press;
}
