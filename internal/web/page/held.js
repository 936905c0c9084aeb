/** @import {State} from "./protocol.js" */

/**
 * The game lets go of the maze when it starts afresh, though the player may
 * not have. This tells it again of the keys and the drag that are still held.
 */
export class Held {
  /** @type {(() => void)[]} */
  #repeaters = [];
  /** The latest request that makes the game let go, until it is answered. */
  #awaited = 0;
  #opening = false;

  /** @param {() => void} repeat sends what is held now, if anything is */
  add(repeat) {
    this.#repeaters.push(repeat);
  }

  /**
   * Takes note of every request.
   * @param {number} seq
   * @param {string} type
   */
  sent(seq, type) {
    if (["open", "restart", "pause", "upright"].includes(type)) this.#awaited = seq;
    this.#opening ||= type === "open";
  }

  /** @param {State} state */
  follow({ seq, status }) {
    if (!this.#awaited || seq < this.#awaited) return;
    // Steering ends a pause. That is right for a run that came back paused, but not if the player asked for one.
    const steerable = status === "ready" || status === "playing" || (status === "paused" && this.#opening);
    [this.#awaited, this.#opening] = [0, false];
    if (steerable) for (const repeat of this.#repeaters) repeat();
  }
}
