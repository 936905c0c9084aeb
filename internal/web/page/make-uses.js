// What can be done with a made maze: play it, or download it.

/** @import {Answer, Request, Version} from "./make-protocol.js" */
/** @import {Navigation} from "./navigation.js" */
import { madeAddress } from "./address.js";
import { all, saveFile, setLine, typed } from "./dom.js";
import { blobOf } from "./make-files.js";
import { sentence } from "./words.js";

/**
 * Both functions wait for the changes that were asked for before.
 * @param {(request: Request, use: (answer: Answer) => void) => void} ask about the maze
 * @param {(use: (version: Version) => void) => void} withMaze
 * @param {Navigation} navigation
 */
export function watchUses(ask, withMaze, navigation) {
  for (const button of all("[data-play]")) {
    const game = button.dataset.play ?? "";
    button.onclick = () => withMaze(({ games }) => {
      if (games?.[game] && navigation.staysOn("make")) navigation.go(madeAddress(game, games[game]));
    });
  }
  for (const button of all("[data-format]")) {
    button.onclick = () => {
      const [paper, route] = [typed("make-paper", HTMLSelectElement).value, typed("make-route", HTMLInputElement).checked];
      ask({ op: "export", format: button.dataset.format, paper, route }, ({ name, file }) => void (name && file && saveFile(name, blobOf(file))));
    };
  }
}

/** @param {Version} version */
export function showUses({ games, unplayable = "", picture }) {
  for (const button of all("[data-play]")) button.toggleAttribute("disabled", !games?.[button.dataset.play ?? ""]);
  for (const button of all("[data-format]")) button.toggleAttribute("disabled", Boolean(picture) && button.dataset.format !== "png");
  setLine("unplayable", sentence(unplayable));
}
