/** The player's name and face. */

/** @import {Welcome} from "../messages.js" */

import { el } from "../dom.js";
import { face } from "../icons.js";
import { recall, remember } from "../storage.js";
import { _ } from "../words.js";
import { choices } from "./choices.js";

/**
 * Someone who has chosen nothing is given a face by chance, and goes by that animal's name.
 * @param {Welcome} welcome
 */
export function profile({ faces }) {
  let animal = faces.find((each) => each.id === recall("face"));
  if (!animal) {
    animal = /** @type {Welcome["faces"][0]} */ (faces[Math.floor(Math.random() * faces.length)]);
    remember("face", animal.id);
  }
  return { name: typedName().trim() || animal.name, face: animal.id };
}

/**
 * Fields that remember each change as it is made.
 * @param {Welcome} welcome
 */
export function profileFields(welcome) {
  const input = el("input", {
    value: typedName(),
    maxlength: welcome.longest_name,
    autocomplete: "given-name",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => remember("name", input.value),
  });
  /** @param {string} id */
  const choose = (id) => {
    remember("face", id);
    input.placeholder = welcome.faces.find((each) => each.id === id)?.name ?? "";
  };
  const chosen = profile(welcome).face;
  choose(chosen);
  const faces = welcome.faces.map(({ id, name }) => ({
    value: id,
    label: [face(id), el("span", { class: "visually-hidden" }, name)],
  }));
  return [
    el("label", { class: "field" }, el("span", {}, _("Your name")), input),
    choices(_("Your face"), faces, chosen, choose, "face-choices"),
  ];
}

/**
 * Greys out the faces that others at the table have, and moves the choice off any of them.
 * @param {HTMLElement} form that holds `profileFields`
 * @param {Welcome} welcome
 * @param {string[]} taken
 */
export function markTakenFaces(form, { faces }, taken) {
  const radios = [...form.querySelectorAll("input")].filter(({ type }) => type === "radio");
  for (const [index, radio] of radios.entries()) radio.disabled = taken.includes(faces[index]?.id ?? "");
  const free = radios.filter(({ disabled }) => !disabled);
  if (!free.some(({ checked }) => checked)) free[Math.floor(Math.random() * free.length)]?.click();
}

/** Half of a surrogate pair, which cutting a pasted name can leave, is not text that the server can read. */
function typedName() {
  const name = recall("name");
  return typeof name === "string" ? name.replace(/\p{Surrogate}/gu, "") : "";
}
