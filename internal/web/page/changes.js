/** @import {Scene, State} from "./protocol.js" */
import { lessMotion } from "./motion.js";

/** The milliseconds for which a change shows, however few frames that is. */
const FADE = 450;
/** How far a ball may be from a bumper by the frame that tells of their meeting. */
const REBOUND = 0.45;

/** Follows what the ball has done to the things of a maze, and how lately. */
export class Changes {
  /** Seconds of play, which stand still for a player who wants less motion. */
  clock = 0;
  /**
   * When each recent change came, by a thing's id or as "gates" or "return".
   * @type {Map<number | string, number>}
   */
  #glows = new Map();
  /** @type {State | undefined} */
  #state;
  #title = "";
  #time = 0;

  get opened() {
    return Boolean(this.#state?.opened);
  }

  /**
   * Reports whether a gem is taken, or a checkpoint is the ball's.
   * @param {number} id
   */
  reached(id) {
    return Boolean(this.#state?.reached?.includes(id));
  }

  /**
   * Returns how fresh a change is, from 1 to 0.
   * @param {number | string} what
   */
  glow(what) {
    return Math.max(0, 1 - (this.#time - (this.#glows.get(what) ?? -Infinity)) / FADE);
  }

  /**
   * @param {Scene} scene
   * @param {State} state
   * @param {number} seconds since the last frame
   * @returns {boolean} whether anything has yet to fade
   */
  follow(scene, state, seconds) {
    this.#time = performance.now();
    for (const what of this.#glows.keys()) if (!this.glow(what)) this.#glows.delete(what);
    const last = this.#state;
    if (lessMotion.matches || scene.title !== this.#title || state.status === "ready") this.#glows.clear();
    else if (last) {
      this.clock += seconds;
      for (const what of between(last, state, scene)) this.#glows.set(what, this.#time);
    }
    [this.#state, this.#title] = [state, scene.title];
    return this.#glows.size > 0;
  }
}

/**
 * Yields what has happened from one frame to another.
 * @param {State} last
 * @param {State} state
 * @param {Scene} scene
 */
function* between(last, state, scene) {
  yield* (state.reached ?? []).filter((id) => !last.reached?.includes(id));
  if (state.opened && !last.opened) yield "gates";
  if ((last.depth ?? 0) > scene.ballRadius && !state.depth) yield "return";
  if ((state.knocks ?? 0) <= (last.knocks ?? 0)) return;
  const [x, y] = state.balls[0];
  for (const { id, kind, at, radius } of scene.layout?.things ?? []) {
    if (kind === "bumper" && Math.hypot(at[0] - x, at[1] - y) < radius + scene.ballRadius + REBOUND) yield id;
  }
}
