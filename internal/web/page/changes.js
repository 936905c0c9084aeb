/** @import {Scene, State} from "./protocol.js" */
import { lessMotion } from "./motion.js";

/** The seconds for which a change shows. */
const FADE = 0.45;
/** How far a ball may be from a bumper by the frame that tells of their meeting. */
const REBOUND = 0.45;

/** Follows what the ball has done to the things of a maze, and how lately. */
export class Changes {
  /** Seconds of play, which stand still for a player who wants less motion. */
  clock = 0;
  /**
   * What has just happened, by a thing's id or as "gates" or "return", each fading from 1 to 0.
   * @type {Map<number | string, number>}
   */
  #glows = new Map();
  /** @type {State | undefined} */
  #state;
  #title = "";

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

  /** @param {number | string} what */
  glow(what) {
    return this.#glows.get(what) ?? 0;
  }

  /**
   * @param {Scene} scene
   * @param {State} state
   * @param {number} seconds since the last frame
   * @returns {boolean} whether anything has yet to fade
   */
  follow(scene, state, seconds) {
    for (const [what, left] of this.#glows) {
      if (left > seconds / FADE) this.#glows.set(what, left - seconds / FADE);
      else this.#glows.delete(what);
    }
    const last = this.#state;
    if (lessMotion.matches || scene.title !== this.#title || state.status === "ready") this.#glows.clear();
    else if (last) {
      this.clock += seconds;
      for (const what of between(last, state, scene)) this.#glows.set(what, 1);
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
