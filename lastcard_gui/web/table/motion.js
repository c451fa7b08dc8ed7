/** Movement, which is only ever decoration: the table is already as it should be when any begins. */

const TRAVEL_MS = 300;
const EASE_OUT = "cubic-bezier(0.3, 0.3, 0.25, 1)";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function isStill() {
  return reducedMotion.matches || document.hidden;
}

/**
 * Has an element arrive at its place from somewhere else.
 * @param {HTMLElement} element
 * @param {DOMRect} from
 * @param {number} [delay] in milliseconds, for which it is not seen
 */
export function arrive(element, from, delay = 0) {
  if (isStill()) return;
  const start = offset(element.getBoundingClientRect(), from);
  element.animate(
    [
      { ...start, visibility: "hidden" },
      { translate: "0 0", scale: 1, visibility: "visible" },
    ],
    {
      duration: TRAVEL_MS,
      delay,
      easing: EASE_OUT,
      fill: "backwards",
    },
  );
}

/**
 * Sends a card across the table, and removes it when it gets there.
 * @param {HTMLElement} layer
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} delay in milliseconds
 */
export function fly(layer, card, from, to, delay) {
  if (isStill()) return;
  card.style.setProperty("--card-width", `${from.width}px`);
  card.style.left = `${from.left}px`;
  card.style.top = `${from.top}px`;
  layer.append(card);
  const frames = [{ visibility: "visible" }, { ...offset(from, to), visibility: "visible" }];
  card.animate(frames, { duration: TRAVEL_MS * 1.4, delay, easing: "ease-in-out" }).onfinish = () =>
    card.remove();
}

/** @param {Element} element */
export function shake(element) {
  if (!isStill()) element.animate({ translate: ["0", "-8px", "7px", "-5px", "3px", "0"] }, 340);
}

/** @param {Element} element */
export function pulse(element) {
  if (!isStill()) element.animate({ scale: [1.45, 1] }, { duration: 320, easing: EASE_OUT });
}

/**
 * Browsers complain of a vibration before the first tap.
 * @param {number | number[]} pattern in milliseconds
 */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/**
 * What makes something at `place` appear to be at `other`.
 * @param {DOMRect} place
 * @param {DOMRect} other
 */
function offset(place, other) {
  const x = other.left + other.width / 2 - (place.left + place.width / 2);
  const y = other.top + other.height / 2 - (place.top + place.height / 2);
  return { translate: `${x}px ${y}px`, scale: other.height / (place.height || 1) };
}
