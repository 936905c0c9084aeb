// What every dialog does: it stops the game, has the keyboard to itself, and closes on a click outside.

/** @import {Send} from "./protocol.js" */
import { all, element, typed } from "./dom.js";
import { now } from "./now.js";

/** @param {string} id */
export const dialog = (id) => typed(id, HTMLDialogElement);

/**
 * A button with data-dialog opens the dialog of that id. Call this before anything else listens for keys.
 * @param {Send} post
 * @param {Record<string, () => void>} onOpen by the dialog's id
 */
export function watchDialogs(post, onOpen) {
  addEventListener("keydown", (event) => document.querySelector("dialog[open]") && event.stopImmediatePropagation());
  for (const button of all("[data-dialog]")) {
    const id = button.dataset.dialog ?? "";
    button.onclick = () => {
      const { scene, state } = now;
      if (scene && scene.game !== "board" && state?.status !== "ready") post("pause", { game: scene.game, on: true });
      post("progress"); // another tab, or the terminal, may have added to it
      dialog(id).showModal();
      onOpen[id]?.();
    };
  }
  for (const { id } of all("dialog")) {
    const box = dialog(id);
    // Its children fill it, so only a click on the backdrop has it as the target.
    box.addEventListener("click", (event) => event.target === box && box.close());
    box.addEventListener("close", () => element(element("won").hidden ? "toy" : "next").focus());
  }
}
