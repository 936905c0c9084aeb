// What every dialog does: it stops the game, and closes on a click outside.

/** @import {Send} from "./protocol.js" */
import { all, element, typed } from "./dom.js";
import { now } from "./now.js";

/** @param {string} id */
export const dialog = (id) => typed(id, HTMLDialogElement);

/**
 * A button with data-dialog opens the dialog of that id.
 * @param {Send} post
 * @param {Record<string, () => void>} onOpen by the dialog's id
 */
export function watchDialogs(post, onOpen) {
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
