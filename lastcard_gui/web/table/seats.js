/** The players' name plates. The rivals sit from left to right in clockwise order. */

/** @import {Room, Seat, Table} from "../messages.js" */
/** @import {Pack} from "./card.js" */
import { el, svg } from "../dom.js";
import { face, icon } from "../icons.js";
import { _, ngettext } from "../words.js";

const MOST_BACKS = 7;
const MOST_WITH_ROOM = 3; // rivals whose plates fit side by side on a phone
const MOOD_MS = 2200;

class Plate {
  #portrait = el("span", { class: "portrait" });
  #backs = el("span", { class: "backs" });
  #count = el("span", { class: "seat-count" });
  #name = el("span", { class: "seat-name" });
  #status = el("span", { class: "seat-status" });
  #score = el("span", { class: "seat-score" });
  #picture = el("span");
  #pictured = "";
  #mood = "";
  #moodTimer = 0;
  #pack;
  #isYou;
  ring = svg("circle", { cx: 20, cy: 20, r: 18.5, pathLength: 1 });
  summary = "";

  /**
   * @param {Seat} seat
   * @param {boolean} isYou
   * @param {Pack} pack
   * @param {() => void} onclick
   */
  constructor(seat, isYou, pack, onclick) {
    this.seat = seat;
    this.#pack = pack;
    this.#isYou = isYou;
    this.#portrait.append(
      this.#picture,
      svg("svg", { class: "ring", viewBox: "0 0 40 40" }, this.ring),
      this.#count,
    );
    const words = el("span", { class: "seat-words" }, this.#name, this.#status, this.#score);
    this.element = el(
      "button",
      { type: "button", class: "seat", onclick },
      this.#backs,
      this.#portrait,
      words,
    );
  }

  get place() {
    return this.#portrait.getBoundingClientRect();
  }

  /**
   * @param {Seat} seat
   * @param {boolean} isAbsent its person is not connected
   */
  show(seat, isAbsent) {
    this.seat = seat;
    const name = this.#isYou ? _("You") : seat.name;
    const cards = ngettext("{count} card", "{count} cards", seat.cards);
    const facts = [
      seat.is_alarming && cards,
      seat.status,
      seat.score,
      isAbsent && _("Away"),
      seat.is_away && _("a computer is playing"),
    ];
    this.summary = `${name}: ${[...new Set(facts)].filter(Boolean).join(", ")}`;
    this.element.setAttribute("aria-label", [this.summary, seat.catch?.label].filter(Boolean).join(". "));
    this.element.setAttribute("aria-current", String(seat.is_to_move));
    this.element.classList.toggle("is-alarming", seat.is_alarming);
    this.element.classList.toggle("is-out", seat.is_out);
    this.element.classList.toggle("is-absent", isAbsent);
    this.#name.textContent = name;
    this.#count.textContent = String(seat.cards);
    const status = isAbsent && !seat.is_alarming && !seat.is_out ? _("Away") : seat.status;
    this.#status.replaceChildren(seat.is_computer || seat.is_away ? icon("computer") : "", status);
    this.#score.textContent = seat.score;
    const backs = this.#isYou ? 0 : Math.min(seat.cards, MOST_BACKS);
    while (this.#backs.childElementCount > backs) this.#backs.lastElementChild?.remove();
    while (this.#backs.childElementCount < backs) {
      const back = this.#pack.back();
      back.style.setProperty("--index", String(this.#backs.childElementCount));
      this.#backs.append(back);
    }
    this.#backs.style.setProperty("--count", String(backs));
    this.#showFace();
  }

  /** @param {string} mood the name of one of a face's pictures, to show for a moment */
  react(mood) {
    clearTimeout(this.#moodTimer);
    this.#mood = mood;
    if (mood) this.#moodTimer = setTimeout(() => this.react(""), MOOD_MS);
    this.#showFace();
  }

  #showFace() {
    const mood = this.#mood || "calm";
    const wanted = `${this.seat.face}/${mood}`;
    if (wanted === this.#pictured) return;
    this.#pictured = wanted;
    // The old picture stays until the new one has been fetched.
    const picture = face(this.seat.face, mood);
    picture.addEventListener("error", () => {
      this.#pictured = "";
    });
    picture.addEventListener(
      "load",
      () => wanted === this.#pictured && this.#picture.replaceChildren(picture),
    );
  }
}

export class Seats {
  rivals = el("div", { class: "rivals", role: "group", "aria-label": _("Players") });
  yours = el("div", { class: "yours" });
  /** @type {Plate[]} by seat */
  plates = [];
  /** @type {Plate | undefined} the rival who played last, whom the key for catching tries */
  latestRival;
  /** @type {string[]} the names of those who are not connected */
  #absent = [];
  #you = -1;
  #pack;
  #pressed;

  /**
   * @param {Pack} pack
   * @param {(seat: number) => void} pressed
   */
  constructor(pack, pressed) {
    this.#pack = pack;
    this.#pressed = pressed;
  }

  /** @param {Room} room */
  showRoom({ players }) {
    this.#absent = players.filter(({ is_here }) => !is_here).map(({ name }) => name);
    this.#showSeats(this.plates.map(({ seat }) => seat));
  }

  /** @param {Seat[]} seats */
  #showSeats(seats) {
    for (const [index, seat] of seats.entries())
      this.plates[index]?.show(seat, this.#absent.includes(seat.name));
  }

  /** @param {Table} table */
  show({ seats, you, happenings }) {
    if (seats.length !== this.plates.length || you !== this.#you) {
      this.#you = you;
      this.plates = seats.map(
        (seat, index) => new Plate(seat, index === you, this.#pack, () => this.#pressed(index)),
      );
      const elements = this.plates.map((plate) => plate.element);
      this.rivals.replaceChildren(...elements.slice(you + 1), ...elements.slice(0, you));
      this.yours.replaceChildren(elements[you] ?? "");
      this.rivals.classList.toggle("is-crowded", seats.length - 1 > MOST_WITH_ROOM);
      this.rivals.dataset.count = String(seats.length - 1);
    }
    this.#showSeats(seats);
    for (const { kind, seat } of happenings) {
      if (kind === "play" && seat !== null && seat !== you) this.latestRival = this.plates[seat];
    }
  }
}
