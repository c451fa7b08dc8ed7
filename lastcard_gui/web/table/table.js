/** The table: it hands each message to the parts that show it, and each press to the move builder. */

/** @import {App} from "../app.js" */
/** @import {Room, Table, ToPage} from "../messages.js" */
/** @import {HandCard} from "./hand.js" */
import { el } from "../dom.js";
import { announce } from "../notices.js";
import { ActionBar } from "./action-bar.js";
import { actionFor, moveActions } from "./actions.js";
import { Animator } from "./animator.js";
import { Callouts } from "./callouts.js";
import { Pack } from "./card.js";
import { Centre, describePile } from "./centre.js";
import { Clocks } from "./clocks.js";
import { DoublePressGuard } from "./double-press.js";
import { Dragging } from "./dragging.js";
import { Hand } from "./hand.js";
import { onKey } from "./keys.js";
import { Melds } from "./melds.js";
import { buzz, shake } from "./motion.js";
import { MoveBuilder } from "./move-builder.js";
import { OutcomePanel } from "./outcome.js";
import { Pacing } from "./pacing.js";
import { Picker } from "./picker.js";
import { Prompt } from "./prompt.js";
import { Seats } from "./seats.js";
import { enableSounds, playSound } from "./sounds.js";
import { Toolbar } from "./toolbar.js";

/**
 * The first message must be the `Room`, which says what the cards look like.
 * @param {HTMLElement} root
 * @param {App} app
 */
export function mountTable(root, app) {
  /** @type {TableScreen | undefined} */
  let screen;
  let art = "";
  return {
    /** @param {ToPage} message */
    receive(message) {
      if (message.type === "Room" && message.art !== art) {
        screen?.close();
        screen = new TableScreen(root, app, message);
        art = message.art;
      }
      screen?.receive(message);
    },
    unmount: () => screen?.close(),
  };
}

export class TableScreen {
  /** @type {Table | null} */
  #table = null;
  #room;
  /** @type {HandCard[]} the cards that lie on the table, waiting for their move to be made */
  #laidOut = [];
  #closing = new AbortController();

  /**
   * @param {HTMLElement} root
   * @param {App} app
   * @param {Room} room
   */
  constructor(root, app, room) {
    const { signal } = this.#closing;
    const pack = new Pack(room.art);
    const explain = (/** @type {string} */ words) => this.prompt.flash(words);
    this.app = app;
    this.#room = room;
    this.guard = new DoublePressGuard(root, signal);
    this.pacing = new Pacing(app.send, signal);
    /** @type {MoveBuilder} */
    const builder = new MoveBuilder(app.send, {
      changed: () => this.#showMove(),
      moved: () => this.guard.noteMove(),
    });
    this.builder = builder;
    this.prompt = new Prompt();
    this.clocks = new Clocks();
    this.callouts = new Callouts();
    this.hand = new Hand(pack);
    this.picker = new Picker(pack, builder);
    this.actions = new ActionBar("actions", explain);
    this.seatActions = new ActionBar("seat-actions", explain);
    this.seats = new Seats(pack, (seat) => this.#pressSeat(seat));
    this.melds = new Melds(pack, (target, name) => this.#putOrName(target, name));
    this.centre = new Centre(pack, {
      draw: () => this.draw(),
      play: () => this.#putOrName("pile", this.#table ? describePile(this.#table) : ""),
    });
    const { hand, seats, centre, melds, callouts, clocks } = this;
    this.animator = new Animator({ pack, seats, centre, melds, callouts });
    this.toolbar = new Toolbar({
      app,
      hand,
      gameClock: clocks.game,
      press: (button) => builder.press(button),
    });
    this.dragging = new Dragging(
      hand,
      {
        lift: (held) => (builder.offered ? [] : builder.groupOf(held)),
        targetAt: (x, y) => melds.targetAt(x, y) ?? "pile",
        hover: (target) => centre.pile.classList.toggle("is-aimed-at", target === "pile"),
        drop: (cards, target) => builder.put(cards, target),
      },
      signal,
    );
    enableSounds(signal);
    hand.element.addEventListener("click", (event) => this.#tapCard(event));
    addEventListener("keydown", (event) => onKey(this, event), { signal });

    this.board = el(
      "div",
      { class: "board", hidden: true },
      seats.rivals,
      el("div", { class: "middle" }, this.toolbar.latest, centre.element, melds.element),
      el("div", { class: "guide" }, clocks.countdown, this.prompt.element, this.seatActions.element),
      this.picker.element,
      hand.element,
      seats.yours,
      this.actions.element,
    );
    /** @type {OutcomePanel} */
    this.outcome = new OutcomePanel({ pack, builder, board: this.board, leave: app.leave });
    this.element = el(
      "div",
      { class: "table" },
      this.toolbar.element,
      this.board,
      this.outcome.element,
      callouts.element,
      pack.element,
    );
    root.append(this.element);
  }

  /** @param {ToPage} message */
  receive(message) {
    const hadFocus = this.element.contains(document.activeElement);
    if (message.type === "Room") this.#showRoom(message);
    else if (message.type === "Table") this.#showTable(message);
    else if (message.type === "Timers") this.clocks.set(message);
    else if (message.type === "Selection") this.builder.describe(message);
    else if (message.type === "Question") this.builder.ask(message);
    else if (message.type === "Rejected") this.#reject(message.words);
    else if (message.type === "Remark") this.prompt.flash(message.words, "prompt");
    else if (message.type === "Said") this.#say(message.seat, message.words);
    const toMove = this.seats.plates.find((plate) => plate.seat.is_to_move);
    this.clocks.show(Boolean(this.#table?.is_your_turn), toMove?.ring, this.actions.find("call")?.element);
    if (hadFocus) this.#keepFocus();
  }

  /** Draws or passes, even if a selection's buttons have taken that button's place. */
  draw() {
    this.builder.clearSelection();
    this.actions.find("draw", "pass")?.press();
  }

  close() {
    this.#closing.abort();
    for (const part of [this.hand, this.clocks, this.outcome]) part.close();
    this.element.remove();
  }

  /** @param {Room} room */
  #showRoom(room) {
    this.#room = room;
    this.toolbar.showRoom(room);
    this.seats.showRoom(room);
    const offered = room.buttons.filter(({ kind }) => kind === "give_seat" || kind === "take_seat");
    this.seatActions.show(offered.map((button) => actionFor(button, this.builder)));
    this.board.classList.toggle("is-paused", Boolean(room.paused));
    this.#showMove();
    if (this.#table) this.outcome.show(this.#table, room);
  }

  /** @param {Table} table */
  #showTable(table) {
    const isNewTurn = table.is_your_turn && !this.#table?.is_your_turn;
    this.#table = table;
    this.pacing.follow(table);
    this.board.hidden = false;
    this.board.classList.toggle("is-your-turn", table.is_your_turn);
    if (table.is_fresh) this.dragging.cancel();
    const played = this.builder.settle(table);
    const yourCards = (played.at(-1)?.face ?? this.centre.pile).getBoundingClientRect();
    this.toolbar.showTable(table);
    this.seats.show(table);
    this.melds.show(table);
    this.actions.show(moveActions(table, this.builder));
    this.hand.show(table, played);
    const isDeal = table.number === 0;
    if (!table.is_fresh || isDeal) this.animator.play(table, yourCards);
    this.centre.show(table);
    this.hand.bringIn(table.is_fresh && !isDeal ? null : this.animator.sourceOfNewCards(table));
    this.builder.reselect();
    this.outcome.show(table, this.#room);
    if (isNewTurn) {
      buzz(60);
      playSound("turn");
    }
    if (isNewTurn || played.length) this.prompt.endFlash();
    if (table.is_fresh) announce(describePile(table));
  }

  /** Shows the move that is being made, or what may be done if none is. */
  #showMove() {
    const { builder, hand } = this;
    const table = this.#table;
    if (!table) return;
    const hadFocus = this.element.contains(document.activeElement);
    const { paused } = this.#room;
    const usual = { ...table.prompt, detail: table.prompt.detail || table.warning };
    if (builder.selected.length) this.prompt.endFlash();
    this.prompt.show(
      paused ? { words: paused, tone: "prompt", detail: "" } : (builder.selection?.prompt ?? usual),
    );
    this.actions.show(moveActions(table, builder));
    this.picker.show(table.seats);
    this.melds.markOpen(builder.selection?.melds ?? []);
    hand.markSelected(builder.selected);

    const { cards = [], target = "" } = builder.offered ?? {};
    for (const held of this.#laidOut) if (!cards.includes(held)) held.goHome();
    this.#laidOut = cards;
    hand.holdOver(cards, (this.melds.elementOf(target) ?? this.centre.pile).getBoundingClientRect());
    hand.element.setAttribute("aria-busy", String(builder.isWaiting));
    if (hadFocus) this.#keepFocus();
  }

  /** If the button that had the focus has gone, the hand takes it. */
  #keepFocus() {
    const focused = document.activeElement;
    if (!this.element.contains(focused) || focused?.closest("[hidden]")) this.hand.focus();
  }

  /** @param {string} words */
  #reject(words) {
    const cards = this.builder.offered?.cards ?? [];
    this.builder.takeBack();
    this.prompt.flash(words);
    if (!words) return;
    for (const held of cards) shake(held.face);
    buzz([30, 40, 30]);
  }

  /** @param {MouseEvent} event */
  #tapCard(event) {
    const { builder } = this;
    const held = this.hand.cardAt(event.target);
    if (!held) return;
    if (this.guard.isSecond && event.detail > 0 && builder.selected.at(-1) === held)
      builder.put(builder.selected);
    else builder.tap(held);
  }

  /**
   * Puts the selected cards at a place, or says what is there if none are selected.
   * @param {string} target
   * @param {string} name
   */
  #putOrName(target, name) {
    if (this.builder.selected.length) this.builder.put(this.builder.selected, target);
    else this.prompt.flash(name, "quiet");
  }

  /** @param {number} seat */
  #pressSeat(seat) {
    const plate = this.seats.plates[seat];
    const choice = this.builder.question?.choices.findIndex((each) => each.seat === seat) ?? -1;
    if (choice >= 0) this.builder.answer(choice);
    else if (plate?.seat.catch) this.builder.press(plate.seat.catch);
    else if (plate) this.callouts.bubble(seat, plate.summary, plate.place);
  }

  /**
   * @param {number} seat
   * @param {string} words
   */
  #say(seat, words) {
    const plate = this.seats.plates[seat];
    if (!plate) return;
    this.callouts.bubble(seat, words, plate.place);
    announce(`${plate.seat.name}: ${words}`);
  }
}
