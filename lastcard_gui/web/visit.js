/** Takes a seat, keeps it, and decides which screen is shown. */

/** @import {App} from "./app.js" */
/** @import {Invite, JoinTable, PlayAnyone, Practise, Problem, Room, ToPage, Welcome} from "./messages.js" */

import { Screens } from "./app.js";
import { Connection } from "./connection.js";
import { AwayBanner } from "./front/away.js";
import { mountDeadEnd, mountWaiting } from "./front/dead-end.js";
import { mountHome } from "./front/home.js";
import { mountJoin } from "./front/join.js";
import { askToLeave } from "./front/leaving.js";
import { mountLobby } from "./front/lobby.js";
import { profile } from "./front/profile.js";
import { RulesSheet } from "./front/rules.js";
import { notice } from "./notices.js";
import { mountTable } from "./table/table.js";
import * as tickets from "./tickets.js";
import { _ } from "./words.js";

/** @typedef {JoinTable | PlayAnyone | Practise | Invite} SeatRequest */

/**
 * What the screens before a table are given.
 * @typedef {object} Entrance
 * @property {Welcome} welcome
 * @property {(code: string, name?: string) => void} join with a name, asks for that absent player's seat
 * @property {(code: string) => void} look asks for a `Glimpse` of a table
 * @property {(request: SeatRequest) => void} sit
 * @property {() => void} goHome
 */

const GONE = ["no_such_table", "table_closed"];

export class Visit {
  /** @type {Welcome | null} */
  #welcome = null;
  /** @type {Room | null} */
  #room = null;
  /** @type {SeatRequest | null} a request that has had no answer, to be sent again on a new connection */
  #request = null;
  #screens;
  #away;
  #connection;
  #rules;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#screens = new Screens(root);
    this.#connection = new Connection(
      (message) => this.#receive(message),
      (denial) => this.#away.show(denial, this.#room),
    );
    this.#away = new AwayBanner(root, () => this.#connection.check());
    this.#rules = new RulesSheet((message) => this.#connection.send(message));
    this.#screens.show("waiting", mountWaiting);
    addEventListener("popstate", () => this.#followAddress());
  }

  /** @param {ToPage} message */
  #receive(message) {
    if (message.type === "Welcome") this.#arrive(message);
    else if (message.type === "Room") this.#enter(message);
    else if (message.type === "Problem") this.#explain(message);
    else if (message.type === "Rulebook") this.#rules.receive(message);
    else if (message.type === "Glimpse" || this.#screens.name === "table") this.#screens.tell(message);
    else if (message.type === "Remark") notice(message.words, { alarming: false });
    else if (message.type === "Rejected" && message.words) notice(message.words);
  }

  /** @param {Welcome} welcome */
  #arrive(welcome) {
    this.#welcome = welcome;
    const room = this.#room;
    if (room && tickets.isHeldByAnotherTab(room.code)) {
      this.#showDeadEnd(room.code, "opened_elsewhere", _("Your seat has been opened in another window."));
    } else if (room) {
      this.#sit({ type: "JoinTable", ...profile(welcome), code: room.code, token: room.token });
    } else {
      this.#away.hide();
      if (this.#request) this.#connection.send(this.#request);
      else if (this.#screens.name === "waiting") this.#followAddress();
    }
  }

  #followAddress() {
    const code = tickets.codeInAddress();
    if (this.#room) {
      tickets.showInAddress(this.#room.code);
      tickets.keepTicket(this.#room);
      this.#askToLeave();
    } else if (!this.#welcome) return;
    else if (!code) this.#goHome();
    else if (tickets.ticketFor(code)?.holder) this.#join(code);
    else this.#invite(code);
  }

  /** @param {Room} room */
  #enter(room) {
    if (!this.#room && !this.#request) return; // it was on its way when the player left
    this.#room = room;
    this.#request = null;
    tickets.showInAddress(room.code);
    tickets.keepTicket(room);
    document.title = room.title;
    this.#away.hide({ hasSeat: true });
    this.#rules.follow(room);

    const name = room.shows_table ? "table" : "lobby";
    if (this.#screens.name === name) this.#screens.tell(room);
    else if (room.shows_table) this.#screens.show(name, (root) => mountTable(root, this.#app), [room]);
    else this.#screens.show(name, (root) => mountLobby(root, this.#app, this.#entrance), [room]);
  }

  /** @param {Problem} problem */
  #explain(problem) {
    const { why, words, is_unseated: isUnseated } = problem;
    const request = this.#request;
    if (!request && this.#screens.name === "join") return this.#explainLink(problem);
    if (!request && this.#screens.name === "dead end") return; // it answers a look that was on its way
    const code = this.#room?.code ?? (request?.type === "JoinTable" ? request.code : "");
    const hasNoSeat = isUnseated || (request !== null && (!this.#room || this.#away.isShown));
    this.#request = null;
    if (!hasNoSeat) return notice(words);
    // The token is still good if another tab has it, and if the server was only too busy to look.
    if (GONE.includes(why) || (isUnseated && why !== "opened_elsewhere")) tickets.forgetTicket(code);
    if (this.#screens.name === "home") this.#screens.tell(problem);
    else this.#showDeadEnd(code, why, words);
  }

  /**
   * Any other reason, such as a busy server, need not stop the visitor from trying to sit down.
   * @param {Problem} problem the answer to a look at the table
   */
  #explainLink(problem) {
    const { why, words } = problem;
    if (!GONE.includes(why)) return this.#screens.tell(problem);
    tickets.forgetTicket(tickets.codeInAddress());
    this.#showDeadEnd("", why, words);
  }

  /**
   * @param {string} code
   * @param {string} why
   * @param {string} words
   */
  #showDeadEnd(code, why, words) {
    this.#standUp();
    const deadEnd = { why, words, code: GONE.includes(why) ? "" : code };
    this.#screens.show("dead end", (root) => mountDeadEnd(root, this.#entrance, deadEnd));
  }

  /**
   * @param {string} code
   * @param {string} [name]
   */
  #join(code, name) {
    const me = profile(this.#entrance.welcome);
    const token = name ? "" : (tickets.ticketFor(code)?.token ?? "");
    this.#sit({ type: "JoinTable", ...me, name: name ?? me.name, code, token });
  }

  /** @param {SeatRequest} request */
  #sit(request) {
    if (this.#request && !this.#room) return; // a second tap must not take a second seat
    this.#request = request;
    this.#connection.send(request);
  }

  #askToLeave() {
    const room = this.#room;
    if (!room) return;
    const leave = () => this.#leave();
    if (room.state === "over" && room.shows_table) leave();
    else askToLeave(room, leave);
  }

  #leave() {
    const room = this.#room;
    if (!room) return;
    this.#connection.send({ type: "Leave" });
    if (room.state === "playing") tickets.keepTicket(room, { hasLeft: true });
    else tickets.forgetTicket(room.code);
    this.#standUp();
    if (this.#welcome?.opens_tables) this.#goHome();
    else this.#invite(room.code);
  }

  #standUp() {
    this.#room = this.#request = null;
    this.#away.hide();
    document.title = "Last Card";
  }

  #goHome() {
    tickets.showInAddress("");
    this.#screens.show("home", (root) => mountHome(root, this.#entrance));
  }

  /** @param {string} code */
  #invite(code) {
    this.#screens.show("join", (root) => mountJoin(root, this.#entrance, code));
  }

  /** @returns {Entrance} */
  get #entrance() {
    return {
      welcome: /** @type {Welcome} */ (this.#welcome),
      join: (code, name) => this.#join(code, name),
      look: (code) => this.#request || this.#connection.send({ type: "LookAtTable", code }),
      sit: (request) => this.#sit(request),
      goHome: () => this.#goHome(),
    };
  }

  /** @returns {App} */
  get #app() {
    return {
      welcome: this.#entrance.welcome,
      send: (message) => this.#connection.send(message),
      leave: () => this.#askToLeave(),
      showRules: () => this.#rules.open(),
    };
  }
}
