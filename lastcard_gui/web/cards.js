/** Pictures of cards, from the sheet for each pack's art. */

import { el, svg } from "./dom.js";

/**
 * @param {string} art
 * @param {string} id a card's, or "back"
 */
export function cardPicture(art, id) {
  const picture = svg("use", { href: `static/cards/${art}.svg#${id}` });
  return svg("svg", { class: "card-picture", viewBox: "0 0 250 350", "aria-hidden": true }, picture);
}

/**
 * A few cards, spread out as decoration.
 * @param {{art: string, cards: string[]}} game
 */
export function fan({ art, cards }) {
  const pictures = cards.map((id, index) => {
    const picture = cardPicture(art, id);
    picture.style.setProperty("--place", String(index - (cards.length - 1) / 2));
    return picture;
  });
  return el("span", { class: "showcase" }, pictures);
}
