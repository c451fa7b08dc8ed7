/** @import {Game} from "../messages.js" */

import { button } from "../buttons.js";
import { fan } from "../cards.js";
import { openDialog } from "../dialogs.js";
import { el } from "../dom.js";
import { _ } from "../words.js";

/**
 * Opens a sheet with a tile for each game.
 * @template {Pick<Game, "title" | "blurb" | "art" | "cards">} Each
 * @param {Each[]} games
 * @param {Each | undefined} chosen
 * @param {(game: Each) => void} choose
 */
export function chooseGame(games, chosen, choose) {
  const tiles = games.map((game) => {
    const words = el(
      "span",
      {},
      el("strong", {}, game.title),
      " ",
      el("span", { class: "quiet" }, game.blurb),
    );
    const pick = () => {
      dialog.close();
      choose(game);
    };
    return el("li", {}, button([fan(game), words], pick, { "aria-current": game === chosen ? true : null }));
  });
  const dialog = openDialog(_("All games"), el("ul", { class: "game-tiles" }, tiles));
  dialog.classList.add("wide");
}
