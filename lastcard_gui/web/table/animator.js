/** Shows what has just happened: cards travel, faces react, and special cards are announced. */

/** @import {Happening, Table} from "../messages.js" */
/** @import {Callouts} from "./callouts.js" */
/** @import {Pack} from "./card.js" */
/** @import {Centre} from "./centre.js" */
/** @import {Melds} from "./melds.js" */
/** @import {Seats} from "./seats.js" */
import { fly } from "./motion.js";

const STAGGER_MS = 90;
const MOST_FLYING = 6; // cards of one draw
const DEALT_TO_EACH = 3; // that are seen to travel

/** @typedef {{pack: Pack, seats: Seats, centre: Centre, melds: Melds, callouts: Callouts}} Parts */

export class Animator {
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {Table} table
   * @param {DOMRect} yourCards where any cards that you played set out from
   */
  play(table, yourCards) {
    for (const happening of table.happenings) {
      this.#moveCards(happening, table, yourCards);
      this.#showAtSeat(happening);
    }
    const big = table.happenings.filter((happening) => happening.shout && isBig(happening));
    if (big.length) {
      const { callouts, centre } = this.#parts;
      const words = big.map(({ shout }) => shout).join(" ");
      callouts.banner(words, big[0]?.kind === "catch", centre.cardsPlace);
    }
    for (const { seat, is_winner } of table.outcome?.standings ?? []) {
      if (is_winner) this.#parts.seats.plates[seat]?.react("delighted");
    }
  }

  /**
   * Cards that were not drawn or dealt have come from a rival.
   * @param {Table} table
   */
  sourceOfNewCards({ happenings, you }) {
    const { centre, seats } = this.#parts;
    const isDrawn = happenings.some(({ kind, seat }) => kind === "deal" || (kind === "draw" && seat === you));
    return (isDrawn ? centre.stock : seats.rivals).getBoundingClientRect();
  }

  /**
   * @param {Happening} happening
   * @param {Table} table
   * @param {DOMRect} yourCards
   */
  #moveCards({ kind, seat, cards, played }, table, yourCards) {
    const { seats, centre, melds } = this.#parts;
    const plate = seats.plates[seat ?? -1];
    const stock = centre.stock.getBoundingClientRect();
    if (kind === "deal") {
      for (const [index, each] of seats.plates.entries()) {
        if (index !== table.you && !each.seat.is_out)
          this.#send(DEALT_TO_EACH, stock, each.place, index * 40);
      }
    }
    if (!plate) return;
    const from = seat === table.you ? yourCards : plate.place;
    if (kind === "play") {
      for (const [index, card] of played.entries())
        centre.land(card, from, seat === table.you ? 0 : index * STAGGER_MS);
    } else if (kind === "draw") {
      if (seat !== table.you) this.#send(cards, stock, plate.place);
      if (cards > 1) plate.react("wincing");
    } else if (kind === "meld" && seat !== table.you) {
      const { left, top, width } = melds.element.getBoundingClientRect();
      this.#send(cards, plate.place, new DOMRect(left + width / 2 - 16, top, 32, 44));
    }
  }

  /** @param {Happening} happening */
  #showAtSeat(happening) {
    const { kind, seat, shout } = happening;
    const plate = this.#parts.seats.plates[seat ?? -1];
    if (!plate || seat === null) return;
    if (kind === "call") plate.react("pleased");
    if (kind === "catch") plate.react("surprised");
    if (shout && !isBig(happening)) this.#parts.callouts.bubble(seat, shout, plate.place);
  }

  /**
   * @param {number} count of cards, which go face down
   * @param {DOMRect} from
   * @param {DOMRect} to
   */
  #send(count, from, to, delay = 0) {
    const { callouts, pack } = this.#parts;
    for (let index = 0; index < Math.min(count, MOST_FLYING); index++) {
      fly(callouts.element, pack.back(), from, to, delay + index * STAGGER_MS);
    }
  }
}

/**
 * Whether it is announced across the table, and not at one seat.
 * @param {Happening} happening
 */
function isBig({ kind, seat }) {
  return kind === "attack" || kind === "catch" || seat === null;
}
