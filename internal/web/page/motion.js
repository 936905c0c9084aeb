/** @import {State} from "./protocol.js" */

/**
 * How the toy stands at one instant.
 * @typedef {{tilt: number[], turn: number, upright: number, balls: number[][], depth: number, ghost?: number[]}} Pose
 */

/** How far behind the server a stream is shown, so that there is a frame on each side to blend. */
const LAG = 22;

/** Whether the player has asked for less motion. The view then holds still, and what only eases a change is left out. */
export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** Squares a second at which the eye can follow a ball round corners. Only a long dash goes faster. */
const DASH_SPEED = 45;
/** A ball that is this many squares away by the next frame has come back from a pit, and did not roll there. */
const LEAP = 1;

/** @type {(a: number[], b: number[]) => number} */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
const blend = (from, to, share) => to.map((value, i) => from[i] + (value - from[i]) * share);

/** Fills in the display's frames between the server's. */
export class Motion {
  /** @type {{at: number, state: State}[]} */
  #frames = [];
  /** @type {number[] | undefined} */
  #gliding;
  /**
   * The places that a walking ball has yet to be seen passing through.
   * @type {number[][]}
   */
  #way = [];
  #upright = 0;

  reset() {
    this.#frames = [];
    this.#gliding = undefined;
    this.#way = [];
  }

  /**
   * @param {State} state
   * @param {number} now
   */
  add(state, now) {
    const last = this.#frames.at(-1);
    if (!last) this.#upright = Number(state.upright);
    // After a rest, the motion starts now and not when the last frame came.
    else last.at = Math.max(last.at, now - 2 * LAG);
    if (state.way) this.#way.push(...state.way);
    else if (state.moves !== last?.state.moves) this.#way = [];
    this.#frames.push({ at: now, state });
    if (this.#frames.length > 32) this.#frames.shift();
  }

  /**
   * @param {number} now
   * @param {number} seconds since the last frame
   * @param {number} radius of a ball that moves by whole squares, or 0 if physics moves it
   * @returns {{pose: Pose, settled: boolean} | undefined}
   */
  at(now, seconds, radius) {
    const frames = this.#frames;
    while (frames.length > 1 && frames[1].at <= now - LAG) frames.shift();
    if (frames.length === 0) return undefined;
    const [a, b = a] = frames;
    const share = a === b ? 1 : Math.min(1, Math.max(0, (now - LAG - a.at) / Math.max(1, b.at - a.at)));
    const [from, to] = [a.state, b.state];
    const gap = Number(to.upright) - this.#upright;
    this.#upright += Math.sign(gap) * Math.min(Math.abs(gap), lessMotion.matches ? 1 : 4 * seconds);
    const [deep, depth] = [from.depth ?? 0, to.depth ?? 0];
    const returned = deep > 0 && apart(from.balls[0], to.balls[0]) > LEAP;
    let balls = to.balls.map((ball, i) => blend(from.balls[i] ?? ball, ball, returned ? 1 : share));
    if (radius) balls = [this.#glide((frames.at(-1) ?? b).state.balls[0], seconds, radius)];
    const pose = {
      tilt: lessMotion.matches ? [0, 0] : blend(from.tilt, to.tilt, share),
      turn: from.turn + (to.turn - from.turn) * share,
      upright: this.#upright,
      depth: returned ? depth : deep + (depth - deep) * share,
      ghost: to.ghost && from.ghost && apart(from.ghost, to.ghost) < LEAP ? blend(from.ghost, to.ghost, share) : to.ghost,
      balls,
    };
    const arrived = !radius || (!this.#way.length && balls[0][0] === to.balls[0][0] && balls[0][1] === to.balls[0][1]);
    return { pose, settled: a === b && gap === 0 && arrived };
  }

  /**
   * @param {number[]} target
   * @param {number} seconds
   * @param {number} radius
   */
  #glide(target, seconds, radius) {
    let at = this.#gliding ?? target;
    const stops = [...this.#way, target];
    const speed = 12 + 9 * stops.reduce((sum, stop, i) => sum + apart(stops[i - 1] ?? at, stop), 0);
    let reach = Math.min(speed, this.#way.length ? Math.max(DASH_SPEED, speed / 4) : Infinity) * seconds;
    for (const stop of stops) {
      const distance = apart(at, stop);
      if (distance > reach && distance <= 60 && !lessMotion.matches) {
        const [dx, dy] = [(stop[0] - at[0]) / distance, (stop[1] - at[1]) / distance];
        return (this.#gliding = [at[0] + dx * reach, at[1] + dy * reach, (-dy * speed) / radius, (dx * speed) / radius, 0]);
      }
      [at, reach] = [stop, Math.max(0, reach - distance)];
      this.#way.shift();
    }
    return (this.#gliding = target);
  }
}
