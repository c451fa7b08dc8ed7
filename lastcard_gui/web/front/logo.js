import { el } from "../dom.js";
import { _ } from "../words.js";

/** @param {"h1" | "p"} tag */
export function logo(tag) {
  return el(tag, { class: "logo", tabindex: tag === "h1" ? -1 : null }, _("Last Card"));
}
