// The panel beside a board, and the link that holds the board.

/** @import {Failure, Scene, Send} from "./protocol.js" */
import { element, setText, typed } from "./dom.js";

/** The server closes a connection that sends much more. */
const LONGEST_TEXT = 80000;
/** A link has a byte for a cell, and its text may grow sixfold when it is escaped. */
const LONGEST_LINK = LONGEST_TEXT / 2;

/** Returns the board in the page's address, or "". */
export const linkedBoard = () => new URLSearchParams(location.hash.slice(1)).get("board")?.replaceAll(".", "\n").slice(0, LONGEST_LINK) ?? "";

export class Playground {
  #text = typed("text", HTMLTextAreaElement);
  /**
   * The numbers of the requests made from this panel.
   * @type {Set<number>}
   */
  #asked = new Set();
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#text.oninput = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        if (this.#text.value.length > LONGEST_TEXT) setText("fault", `The text is over the limit of ${LONGEST_TEXT} characters.`);
        else this.#asked.add(send("text", { text: this.#text.value }));
      }, 50);
    };
    element("generate").onclick = () => {
      const [row, col] = ["rows", "cols"].map((id) => Math.round(typed(id, HTMLInputElement).valueAsNumber) || 0);
      this.#asked.add(send("generate", { row, col }));
    };
    element("link").onclick = async () => {
      try {
        await navigator.clipboard.writeText(location.href);
        setText("link", "Copied");
      } catch {
        setText("fault", "The address in the address bar holds this board; copy it from there.");
      }
    };
  }

  /** @param {Scene} scene */
  show({ squares, exits = [], falls = [] }) {
    setText("answer", exits.join(" "));
    setText("fault", "");
    setText("link", "Copy link");
    if (document.activeElement !== this.#text) this.#text.value = squares.join("\n");
    element("why").replaceChildren(...falls.map(({ why }, ball) => Object.assign(document.createElement("li"), { textContent: `Ball ${ball} ${why}.` })));
    history.replaceState(null, "", `#board=${squares.join(".")}`);
  }

  /**
   * Shows an error if it is about this panel, and reports whether it was.
   * @param {Failure} failure
   */
  takes({ seq, message }) {
    const ours = this.#asked.delete(seq);
    if (ours) setText("fault", message);
    return ours;
  }
}
