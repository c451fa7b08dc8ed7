/** Where the cards of a hand go. A large hand takes more rows, so that it never has to scroll. */

import { CARD_ASPECT } from "./card.js";

const TARGET = 44; // pixels of each card that stay in sight each way, if there is room
const NARROWEST = 56; // any smaller, and an index is hard to read
const INDEX_WIDTH = 0.32; // as a share of the card's
const INDEX_HEIGHT = 0.34;
const ROOMY = 0.55; // the share of a card that shows enough of it to know it at a glance
const LOOSEST_ACROSS = 0.74;
const LOOSEST_DOWN = 0.66;
const FAN_DEGREES = 4;
const FAN_DROP = 8; // pixels by which the ends of a fanned row are lower than its middle

/** @typedef {{x: number, y: number, degrees: number}} Place */

/**
 * @param {number} count
 * @param {{width: number, height: number, widest: number}} room `widest` is the limit for one card
 * @returns {{cardWidth: number, rows: number, places: Place[]}}
 */
export function layOutHand(count, room) {
  const { cardWidth, rows } = largestFit(count, room);
  const cardHeight = cardWidth / CARD_ASPECT;
  const longest = Math.ceil(count / rows);
  const spareWidth = room.width - cardWidth - TARGET * (longest - 1);
  const spareHeight = room.height - cardHeight - TARGET * (rows - 1);
  // A card that is turned reaches further, so a hand that only just fits is laid straight.
  const sweep = cardHeight * Math.sin((FAN_DEGREES * Math.PI) / 180);
  const isFanned = rows <= 2 && spareWidth >= 2 * sweep && spareHeight >= 2 * FAN_DROP;
  const width = room.width - (isFanned ? sweep : 0);
  const height = room.height - (isFanned ? 1.5 * FAN_DROP : 0);
  const span = step(width - cardWidth, longest, cardWidth * LOOSEST_ACROSS) * (longest - 1);
  const down = step(height - cardHeight, rows, cardHeight * LOOSEST_DOWN);
  const top = (height - cardHeight - down * (rows - 1)) / 2;

  /** @type {Place[]} */
  const places = [];
  for (let row = 0; row < rows; row++) {
    const length = (rows > 2 ? Math.floor : Math.ceil)((count - places.length) / (rows - row));
    // Several rows are all made as wide, or the ends of the longer ones would stick out.
    const across = rows > 2 ? step(span, length, cardWidth) : span / Math.max(1, longest - 1);
    const left = (room.width - cardWidth - across * (length - 1)) / 2;
    for (let column = 0; column < length; column++) {
      const side = isFanned ? (2 * column - (length - 1)) / Math.max(longest - 1, 3) : 0;
      const y = top + down * row + FAN_DROP * side ** 2;
      places.push({ x: left + across * column, y, degrees: FAN_DEGREES * side });
    }
  }
  return { cardWidth, rows, places };
}

/**
 * The largest cards that are all easy to tap. Only if there are none do the cards lie closer together.
 * @param {number} count
 * @param {{width: number, height: number, widest: number}} room
 */
function largestFit(count, { width, height, widest }) {
  const roomyRows = Math.ceil(count / (1 + Math.floor((width - widest) / (widest * ROOMY))));
  const isRoomy = (widest / CARD_ASPECT) * (1 + (roomyRows - 1) * ROOMY) <= height;
  if (count > 0 && widest * ROOMY >= TARGET && isRoomy) return { cardWidth: widest, rows: roomyRows };
  for (let target = TARGET; target > 0; target -= 2) {
    const narrowest = Math.min(NARROWEST, target * 2);
    for (let cardWidth = Math.max(widest, narrowest); cardWidth >= narrowest; cardWidth -= 2) {
      const cardHeight = cardWidth / CARD_ASPECT;
      const inRow = 1 + Math.floor((width - cardWidth) / Math.max(target, cardWidth * INDEX_WIDTH));
      const rows = Math.max(1, Math.ceil(count / inRow));
      const needed = cardHeight + (rows - 1) * Math.max(target, cardHeight * INDEX_HEIGHT);
      if (inRow > 0 && needed <= height) return { cardWidth, rows };
    }
  }
  return { cardWidth: TARGET, rows: 1 };
}

/**
 * @param {number} span from the first card to the last
 * @param {number} count
 * @param {number} most
 */
function step(span, count, most) {
  return count > 1 ? Math.min(span / (count - 1), most) : 0;
}
