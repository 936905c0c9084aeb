// Keeps the address and the game in step. A player's choice changes the address, and the game follows that.

/** @import {Failure, Send} from "./protocol.js" */
import { addressOf, requestFor } from "./address.js";
import { showAlert } from "./alerts.js";
import { dialog } from "./dialogs.js";
import { all, element } from "./dom.js";
import { now } from "./now.js";
import { remembered } from "./remembered.js";

/**
 * Browsers refuse to change the address more than about ten times a second, as a drag in the Make tab would.
 * So after a burst of changes, each waits so many milliseconds: few, since a reload loses one that waits.
 */
const [BURST, GAP] = [8, 125];

const current = () => location.hash.slice(1);

/** Where each tab was left. */
const left = new Map(all("[data-open]").map(({ dataset: { open = "" } }) => [open, remembered("sessionStorage", `left.${open}`, open)]));

export class Navigation {
  #post;
  /** The number of the request to open that has no answer yet, or 0. */
  #opening = 0;
  /** The address asked for in that request. */
  #asked = "";
  /**
   * The addresses refused since a game last opened, so that none is fallen back on.
   * @type {Set<string>}
   */
  #refused = new Set();
  /** When the changes so far would be over, had each taken its gap. */
  #paidAt = 0;
  /** The address that waits for its turn, or "". */
  #waiting = "";
  #timer = 0;

  /** @param {Send} post */
  constructor(post) {
    this.#post = post;
    for (const tab of all("[data-open]")) {
      const game = tab.dataset.open ?? "";
      tab.onclick = (event) => {
        if (!this.staysOn(game)) this.go(left.get(game)?.get() ?? game);
        if (event.detail) element("toy").focus(); // after a click, Enter and Space are for the game
      };
    }
    // The event is a little late, and a frame may have put the old address back by then.
    addEventListener("hashchange", ({ newURL }) => {
      this.#waiting = ""; // it was for the entry of the history that the player has left
      for (const open of all("dialog[open]")) dialog(open.id).close();
      element("toy").focus();
      this.#choose(new URL(newURL).hash.slice(1));
    });
  }

  /**
   * Reports whether a tab is shown, with nothing else on its way.
   * @param {string} game
   */
  staysOn(game) {
    return now.scene?.game === game && !this.#opening;
  }

  /** @param {string} address */
  go(address) {
    this.#writeWaiting(); // so that Back returns to what was shown
    if (address !== current()) history.pushState(null, "", `#${address}`);
    this.#choose(address);
  }

  /** Opens what an address names. */
  follow(address = this.#waiting || current()) {
    if (!now.hello) return;
    this.#asked = address || this.#home();
    const request = requestFor(this.#asked, now.hello?.own ?? []);
    if (request) this.#opening = this.#post("open", request);
    else this.#refuse("A level in the address must be a number, as in #walk=3.");
  }

  /**
   * Takes a state that answers request `seq`, and reports whether that opened a game.
   * @param {number} seq
   */
  answered(seq) {
    const opened = this.#opening > 0 && seq >= this.#opening;
    if (!opened) return false;
    this.#opening = 0;
    this.#refused.clear();
    return true;
  }

  /**
   * Shows an error if it is about opening, and reports whether it was.
   * @param {Failure} failure
   */
  takes({ seq, message }) {
    const ours = this.#opening > 0 && seq === this.#opening;
    if (ours) this.#refuse(message);
    return ours;
  }

  /** Notes what is shown as its tab's place, and in the address unless something else is on its way. */
  record() {
    const { scene, state } = now;
    if (!scene) return;
    const address = addressOf(scene);
    if (!this.#opening) this.#replace(address);
    // After a win, a tab opens at the level reached.
    const [tab, place] = [left.get(scene.game), state?.status === "solved" ? scene.game : address];
    if (tab?.get() !== place) tab?.set(place);
  }

  /** @param {string} address */
  #replace(address) {
    clearTimeout(this.#timer);
    this.#waiting = address === current() ? "" : address;
    const wait = this.#paidAt - (BURST - 1) * GAP - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#writeWaiting(), wait);
    else this.#writeWaiting();
  }

  #writeWaiting() {
    if (!this.#waiting) return;
    history.replaceState(null, "", `#${this.#waiting}`);
    this.#paidAt = Math.max(this.#paidAt, performance.now()) + GAP;
    this.#waiting = "";
  }

  /** @param {string} address */
  #choose(address) {
    showAlert("request", "");
    this.follow(address);
  }

  #home() {
    return now.hello?.game ?? "tilt";
  }

  /**
   * A bad address must not leave the page empty, nor a tab leading nowhere.
   * @param {string} message
   */
  #refuse(message) {
    showAlert("request", message);
    this.#opening = 0;
    for (const [game, tab] of left) if (tab.get() === this.#asked) tab.set(game);
    const fallback = now.scene ? addressOf(now.scene) : this.#asked.startsWith("board=") ? "board" : this.#home();
    this.#refused.add(this.#asked);
    const next = [fallback, this.#home()].find((address) => !this.#refused.has(address));
    if (!next) return;
    this.#replace(next);
    this.follow(next);
  }
}
