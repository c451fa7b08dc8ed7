/** The move that the player is making: the selected cards, an open question, or a move awaiting its answer. */

/** @import {Button, FromPage, Question, Selection, Table} from "../messages.js" */
/** @import {HandCard} from "./hand.js" */

/** Buttons that take the turn. Any other, such as the call, may be pressed in the middle of a move. */
const MOVES = ["draw", "pass", "challenge", "jump_in", "bet", "fold"];

export class MoveBuilder {
  /** @type {HandCard[]} */
  selected = [];
  /** @type {Selection | null} what the server says that they make */
  selection = null;
  /** @type {Question | null} */
  question = null;
  /** @type {{cards: HandCard[], target: string} | null} a move that has been neither made nor rejected yet */
  offered = null;
  /** @type {HandCard[]} the selection to return to if that move is not made */
  #wasSelected = [];
  #number = 0;
  #send;
  #changed;
  #moved;

  /**
   * @param {(message: FromPage) => boolean} send
   * @param {{changed(): void, moved(): void}} listener
   */
  constructor(send, { changed, moved }) {
    this.#send = send;
    this.#changed = changed;
    this.#moved = moved;
  }

  /** True while only the server can take the move any further. */
  get isWaiting() {
    return this.offered !== null && this.question === null;
  }

  /**
   * Plays a card, or selects or deselects it if it could be played with others.
   * @param {HandCard} held
   */
  tap(held) {
    if (this.isWaiting) return;
    if (this.question) this.takeBack();
    else if (this.selected.includes(held)) this.#select(this.selected.filter((each) => each !== held));
    else if (held.card.is_joinable) this.#select([...this.selected, held]);
    else this.put([held]);
  }

  /**
   * The selection with this card last, if it is one of them, or else this card alone.
   * @param {HandCard} held
   */
  groupOf(held) {
    return this.selected.includes(held) ? [...this.selected.filter((each) => each !== held), held] : [held];
  }

  clearSelection() {
    this.#select([]);
  }

  /**
   * @param {HandCard[]} cards
   * @param {string} [target]
   */
  put(cards, target = "pile") {
    if (this.offered || !cards.length) return;
    if (!this.#send({ type: "Put", number: this.#number, cards: ids(cards), target })) return;
    this.#offer(cards, target);
  }

  /** @param {Button} button */
  press(button) {
    const isMove = MOVES.includes(button.kind);
    if (isMove && this.isWaiting) return;
    if (!this.#send({ type: "Press", action: button.action, number: this.#number })) return;
    if (isMove) this.#offer([], button.kind);
    else this.#moved();
  }

  /** @param {number} index of a choice of the open question */
  answer(index) {
    if (!this.question) return;
    this.#putAgain([...(this.question.put.answers ?? []), index]);
  }

  /** Returns to the question before, or takes the cards back if there was none. */
  stepBack() {
    const answers = this.question?.put.answers ?? [];
    if (answers.length) this.#putAgain(answers.slice(0, -1));
    else this.takeBack();
  }

  takeBack() {
    const selected = this.offered ? this.#wasSelected : this.selected;
    this.offered = this.question = null;
    this.#select(selected.filter((held) => held.element.isConnected));
  }

  /** @param {Question} question */
  ask(question) {
    if (!this.offered) return;
    this.question = question;
    this.#changed();
  }

  /** @param {Selection} selection */
  describe(selection) {
    if (String(selection.cards) !== String(ids(this.selected))) return;
    this.selection = selection;
    this.#changed();
  }

  /**
   * Ends the move that was offered, unless the table's news leaves it standing, as a catch does.
   * @param {Table} table
   * @returns {HandCard[]} the cards that were put down
   */
  settle(table) {
    const isAside =
      (table.number === this.#number && !table.happenings.length) ||
      (table.happenings.some(({ kind }) => kind === "catch" || kind === "call") &&
        !table.happenings.some(({ kind }) => kind === "play" || kind === "meld") &&
        table.is_your_turn);
    this.#number = table.number;
    if (isAside && !table.is_fresh) return [];
    const isMine = table.happenings.some(
      ({ kind, seat }) => seat === table.you && ["play", "meld"].includes(kind),
    );
    const played = isMine && !table.is_fresh ? (this.offered?.cards ?? []) : [];
    this.offered = this.question = null;
    if (table.is_fresh || table.outcome) this.selected = [];
    return played;
  }

  /** Asks again about the selection, once the hand shows a new table. */
  reselect() {
    this.#select(this.selected.filter((held) => held.element.isConnected && held.card.is_joinable));
  }

  /** @param {HandCard[]} cards */
  #select(cards) {
    this.selected = cards;
    if (cards.length) this.#send({ type: "Select", number: this.#number, cards: ids(cards) });
    else this.selection = null;
    this.#changed();
  }

  /**
   * @param {HandCard[]} cards
   * @param {string} target
   */
  #offer(cards, target) {
    this.#wasSelected = this.selected;
    this.offered = { cards, target };
    this.question = null;
    this.#moved();
    this.#select([]);
  }

  /** @param {number[]} answers */
  #putAgain(answers) {
    if (!this.question || !this.#send({ ...this.question.put, type: "Put", number: this.#number, answers }))
      return;
    this.question = null;
    this.#moved();
    this.#changed();
  }
}

/** @param {HandCard[]} cards */
function ids(cards) {
  return cards.map((held) => held.card.id);
}
