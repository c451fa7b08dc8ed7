/** The desktop's icons and faces. Both are decoration, so whatever holds one needs its own words. */

import { el } from "./dom.js";

/**
 * An icon in the colour of the text around it.
 * @param {string} name of a file in assets/icons
 */
export function icon(name) {
  const element = el("span", { class: "icon", "aria-hidden": true });
  const picture = `url("static/icons/${name}.svg")`;
  element.style.setProperty("-webkit-mask-image", picture);
  element.style.setProperty("mask-image", picture);
  return element;
}

/**
 * @param {string} name of a folder in assets/faces
 * @param {string} [mood]
 */
export function face(name, mood = "calm") {
  return el("img", { class: "face", src: `static/faces/${name}/${mood}.svg`, alt: "", draggable: "false" });
}
