/** @import {Held} from "./held.js" */
/** @import {Send} from "./protocol.js" */
import { isTilted, now } from "./now.js";

/** Milliseconds between leans sent. At this rate a replay has room for over half an hour. */
const GAP = 33;

/** Tells the game how far a stick or a phone is tipped, whenever that changes. */
export class Lean {
  #post;
  #wanted = [0, 0];
  #sent = [0, 0];
  #starts = false;
  #timer = 0;

  /**
   * @param {Send} post
   * @param {Held} held
   */
  constructor(post, held) {
    this.#post = post;
    held.add(() => {
      if (String(this.#sent) !== "0,0") this.#sent = []; // the game may have let go
      this.#flush();
    });
  }

  /**
   * @param {number[]} by towards the right and bottom of the screen, where 1 is all the way
   * @param {boolean} starts whether it is meant to start the clock, or to end a pause or a demo
   */
  set(by, starts) {
    this.#wanted = by.map((share) => Math.round(100 * share) / 100);
    this.#starts ||= starts;
    if (!this.#timer) this.#flush();
  }

  #flush() {
    const [game, [x, y], on] = [now.scene?.game, this.#wanted, this.#starts];
    clearTimeout(this.#timer);
    [this.#timer, this.#starts] = [0, false];
    if (!isTilted(game) && game !== "board") return;
    if (!on && String(this.#wanted) === String(this.#sent)) return;
    // What a waiting game would drop is kept until it runs.
    if (on || game === "board" || now.state?.status === "playing") {
      this.#sent = this.#wanted;
      this.#post("lean", { game, x, y, on });
    }
    this.#timer = setTimeout(() => this.#flush(), GAP);
  }
}
