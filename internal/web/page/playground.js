// The panel beside a board: its text, its answer, and the buttons that change it.

/** @import {Failure, Scene, Send} from "./protocol.js" */
import { all, element, setText, typed } from "./dom.js";
import { isForTheGame } from "./keys.js";
import { now } from "./now.js";

/** Room for the largest board, written out with spaces. */
const LONGEST_TEXT = 80000;
/** Milliseconds of rest in the typing before the text is read. */
const TYPING_GAP = 50;
/** An answer for more balls than this is set smaller. */
const MANY_BALLS = 24;

export class Playground {
  #text = typed("text", HTMLTextAreaElement);
  /**
   * The board that the text in the box stands for. There is none, and so no answer,
   * from when the user changes the text until the game has accepted it.
   * @type {string | undefined}
   */
  #stands = "";
  /**
   * The latest request from this panel, until it is answered.
   * @type {{seq: number, type: string} | undefined}
   */
  #asked;
  /**
   * The numbers of all its unanswered requests, so that an error in text since changed is dropped.
   * @type {Set<number>}
   */
  #sent = new Set();
  #timer = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#text.oninput = () => this.#edited();
    addEventListener("paste", (event) => this.#paste(event));
    const generate = () => {
      const [row, col] = ["rows", "cols"].map((id) => Math.round(typed(id, HTMLInputElement).valueAsNumber) || 0);
      this.#ask("generate", { row, col });
    };
    element("generate").onclick = generate;
    for (const size of all("#rows, #cols")) size.onkeydown = (event) => void (event.key === "Enter" && !event.repeat && generate());
    element("board-undo").onclick = () => this.#undo();
    element("board-redo").onclick = () => this.#ask("redo");
    // After a click, Enter and Space are for the board. Someone who came by Tab stays where they are.
    for (const button of all("aside button")) button.addEventListener("click", (event) => event.detail && element("toy").focus());
  }

  /** @param {Scene} scene */
  show(scene) {
    const board = scene.squares.join("\n");
    const asked = this.#asked;
    this.#sent.delete(scene.seq);
    const answered = asked && asked.seq === scene.seq ? asked.type : "";
    if (asked && scene.seq >= asked.seq) this.#asked = undefined;
    if (answered === "text") this.#stands = board;
    else if (answered || (this.#stands !== undefined && this.#stands !== board)) this.#text.value = this.#stands = board;
    // Answers come in order, so this one was lost with the connection.
    else if (asked?.type === "text" && scene.seq > asked.seq) this.#read();
    if (this.#stands !== undefined) setText("fault", "");
    this.#showAnswer(scene);
  }

  /**
   * Shows an error if it is about this panel, and reports whether it was.
   * @param {Failure} failure
   */
  takes({ seq, message }) {
    if (seq === this.#asked?.seq) this.#showFault(message);
    return this.#sent.delete(seq);
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  #ask(type, fields) {
    clearTimeout(this.#timer);
    this.#asked = { type, seq: this.#send(type, { game: "board", ...fields }) };
    this.#sent.add(this.#asked.seq);
  }

  #edited() {
    this.#stands = this.#asked = undefined;
    if (now.scene) this.#showAnswer(now.scene);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(), TYPING_GAP);
  }

  #read() {
    if (this.#text.value.length > LONGEST_TEXT) this.#showFault(`The text is over the limit of ${LONGEST_TEXT} characters.`);
    else this.#ask("text", { text: this.#text.value });
  }

  /**
   * A paste replaces the whole text, unless the user has selected a part to replace.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const box = this.#text;
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted) return;
    if (event.target === box) {
      if (box.selectionStart === box.selectionEnd) box.select();
    } else if (now.scene?.game === "board" && isForTheGame(event)) {
      box.value = pasted;
      this.#edited();
    }
  }

  /** Text that was not accepted is the latest change, so it is the first to be undone. */
  #undo() {
    if (this.#stands !== undefined || !now.scene) return this.#ask("undo");
    clearTimeout(this.#timer);
    [this.#stands, this.#asked] = ["", undefined];
    this.show(now.scene);
  }

  /** @param {string} message */
  #showFault(message) {
    this.#asked = undefined;
    setText("fault", message);
    element("fault").scrollIntoView({ block: "nearest" });
  }

  /** @param {Scene} scene */
  #showAnswer(scene) {
    const belongs = this.#stands !== undefined;
    const { exits = [], falls = [] } = belongs ? scene : {};
    setText("answer", exits.join(" "));
    element("answer").classList.toggle("long", exits.length > MANY_BALLS);
    element("why").replaceChildren(...falls.map(({ why }, ball) => Object.assign(document.createElement("li"), { textContent: `Ball ${ball} ${why}.` })));
    typed("board-undo", HTMLButtonElement).disabled = belongs && !scene.canUndo;
    typed("board-redo", HTMLButtonElement).disabled = !belongs || !scene.canRedo;
  }
}
