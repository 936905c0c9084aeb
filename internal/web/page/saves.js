// The unfinished games, and progress as a file.

/** @import {Failure, Progress, Send} from "./protocol.js" */
/** @import {Navigation} from "./navigation.js" */
import { savedAddress } from "./address.js";
import { dialog } from "./dialogs.js";
import { element, make, saveFile, setLine, typed } from "./dom.js";
import { isTilted, now } from "./now.js";
import { clock, count, sentence } from "./words.js";

const LARGEST_FILE_MB = 8;

export class Saves {
  #post;
  #navigation;
  /** The number of the last request made from here. */
  #asked = 0;
  /** What the list was last made from. */
  #listed = "";
  /** The id of the game whose discarding waits for a yes. */
  #doomed = "";

  /**
   * @param {Send} post
   * @param {Navigation} navigation
   */
  constructor(post, navigation) {
    this.#post = post;
    this.#navigation = navigation;
    const file = typed("file", HTMLInputElement);
    element("export").onclick = () => this.#ask("export");
    element("import").onclick = () => file.click();
    file.onchange = async () => {
      const [chosen] = file.files ?? [];
      if (chosen) await this.#import(chosen);
      file.value = ""; // so that choosing the same file again counts as a change
    };
    dialog("menu").addEventListener("close", () => {
      this.#doomed = "";
      this.report("");
    });
  }

  show() {
    if (!dialog("menu").open) return;
    const games = now.progress?.unfinished ?? [];
    // New buttons would lose the focus, and a click that is half made.
    const listed = JSON.stringify([games, this.#doomed]);
    if (listed !== this.#listed) element("unfinished").replaceChildren(...games.map((game) => this.#row(game)));
    this.#listed = listed;
    element("none-unfinished").hidden = games.length > 0;
  }

  /** @param {string} text all progress, to be saved as a file */
  download(text) {
    const name = "ballmaze-progress.json";
    saveFile(name, new Blob([text], { type: "application/json" }));
    this.report(`Exported as ${name}`);
  }

  /**
   * @param {string} text
   * @param {boolean} failed
   */
  report(text, failed = false) {
    setLine("report", sentence(text));
    element("report").classList.toggle("warning", failed);
    element("report").scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows an error if it is about this dialog, and reports whether it was.
   * @param {Failure} failure
   */
  takes({ seq, message }) {
    const ours = seq === this.#asked && dialog("menu").open;
    if (ours) this.report(message, true);
    return ours;
  }

  /** @type {(type: string, fields?: object) => void} */
  #ask(type, fields) {
    this.report(now.connected ? "" : "That must wait until the game answers again", true);
    if (now.connected) this.#asked = this.#post(type, fields);
  }

  /** @param {File} file */
  async #import(file) {
    if (file.size > LARGEST_FILE_MB << 20) return this.report(`The file is over the limit of ${LARGEST_FILE_MB} MB`, true);
    try {
      this.#ask("import", { text: await file.text() });
    } catch {
      this.report("The file cannot be read", true);
    }
  }

  /** @param {Progress["unfinished"][number]} game */
  #row({ id, title, game, number, moves, seconds }) {
    const doomed = id === this.#doomed;
    const played = isTilted(game) ? clock(seconds) : `${count(moves, "move")}, ${clock(seconds)}`;
    const about = make("span", {}, make("b", {}, title), make("small", {}, doomed ? "Discard it for good?" : number ? played : `${game}, ${played}`));
    const button = (/** @type {string} */ label, /** @type {() => void} */ onclick, className = "") =>
      make("button", { onclick, className, ariaLabel: `${label}: ${title}` }, label);
    const open = () => {
      dialog("menu").close();
      this.#navigation.go(savedAddress(id));
    };
    const discard = () => {
      this.#confirm("");
      this.#ask("discard", { text: id });
    };
    // Keep takes the place of Discard, so that a double click discards nothing.
    if (doomed) return make("li", {}, about, button("Discard", discard, "danger"), button("Keep", () => this.#confirm(""), "keep"));
    return make("li", {}, about, button("Open", open), button("Discard…", () => this.#confirm(id), "discard"));
  }

  /** @param {string} id the game to ask about, or "" for none */
  #confirm(id) {
    this.#doomed = id;
    this.show();
    /** @type {HTMLElement} */ (document.querySelector("#unfinished .keep") ?? dialog("menu")).focus();
  }
}
