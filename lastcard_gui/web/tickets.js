/** The tokens with which this browser can return to its seats, and the table's code in the address bar. */

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} code
 * @property {string} token
 * @property {string} title the game's
 * @property {string} holder the tab that sat down last, or "" if the player has left
 * @property {number} time when it was last used
 */

const MOST_TICKETS = 8;
const THIS_TAB = String(Math.random());
const FOLDER = new URL(".", location.href);

/** @param {string} code */
export function linkTo(code) {
  return FOLDER.href + code;
}

/**
 * The code in what a player typed or pasted, which may be a whole link. Returns "" if there is none.
 * @param {string} text
 */
export function codeIn(text) {
  const link = text.match(/:\/\/[^\s?#]*\w/)?.[0] ?? text;
  const code = (link.split("/").pop() ?? "").replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z0-9]{6}$/.test(code) ? code : "";
}

export function codeInAddress() {
  return codeIn(location.pathname);
}

/**
 * Puts a table's code in the address bar, or none. Coming from the front page adds a step for Back.
 * @param {string} code
 */
export function showInAddress(code) {
  if (code === codeInAddress()) return;
  if (codeInAddress()) history.replaceState(null, "", linkTo(code));
  else history.pushState(null, "", linkTo(code));
}

/**
 * The tab's history has a copy, which survives a reload where storage is refused.
 * @param {string} code
 */
export function ticketFor(code) {
  return [...stored(), history.state].filter(isTicket).find((each) => each.code === code);
}

/** @returns {Ticket | undefined} */
export function latestTicket() {
  return stored()[0];
}

/** @param {string} code */
export function isHeldByAnotherTab(code) {
  const holder = ticketFor(code)?.holder;
  return Boolean(holder) && holder !== THIS_TAB;
}

/**
 * @param {{code: string, token: string, title: string}} room
 * @param {{hasLeft?: boolean}} [options]
 */
export function keepTicket({ code, token, title }, { hasLeft = false } = {}) {
  const ticket = { code, token, title, holder: hasLeft ? "" : THIS_TAB, time: Date.now() };
  remember("tickets", [ticket, ...others(code)].slice(0, MOST_TICKETS));
  // Safari limits how often the history may be changed, so it is left alone unless this is news.
  if (history.state?.token !== token || history.state.holder !== ticket.holder)
    history.replaceState(ticket, "");
}

/** @param {string} code */
export function forgetTicket(code) {
  remember("tickets", others(code));
  if (history.state?.code === code) history.replaceState(null, "");
}

/** @param {string} code */
function others(code) {
  return stored().filter((each) => each.code !== code);
}

function stored() {
  const tickets = recall("tickets");
  return Array.isArray(tickets) ? tickets.filter(isTicket) : [];
}

/**
 * @param {any} value
 * @returns {value is Ticket}
 */
function isTicket(value) {
  return typeof value?.code === "string" && typeof value.token === "string";
}
