// What a press of the mouse or a finger means, from when it goes down until it comes up.

/** @import {Send} from "./protocol.js" */
/** @import {Toy} from "./toy.js" */
import { now } from "./now.js";

/**
 * `repeat` tells the game again of what is held.
 * @typedef {{move: (to: number[]) => void, end?: () => void, repeat?: () => void}} Gesture
 */

/** Pixels of a swipe that make a move. */
const SWIPE = 28;
/** Milliseconds between drags sent. Some mice report a thousand times a second. */
const DRAG_GAP = 6;

/**
 * Makes one roll, or one dash to the next junction, however the swipe curves.
 * @param {number[]} from
 * @param {Send} send
 * @returns {Gesture}
 */
export function swipe(from, send) {
  let made = false;
  return {
    move([x, y]) {
      const [dx, dy] = [x - from[0], y - from[1]];
      if (made || Math.hypot(dx, dy) < SWIPE) return;
      made = true;
      send("dash", { text: Math.abs(dx) > Math.abs(dy) ? "LR"[Number(dx > 0)] : "UD"[Number(dy > 0)] });
    },
  };
}

/**
 * Tilts or turns the toy.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} from
 * @param {Send} send
 * @returns {Gesture}
 */
export function drag(canvas, from, send) {
  let [latest, timer, sentAt] = [from, 0, 0];
  const fromMiddle = (/** @type {number[]} */ [x, y]) => {
    const half = Math.min(canvas.clientWidth, canvas.clientHeight) / 2;
    return { x: (x - canvas.clientWidth / 2) / half, y: (y - canvas.clientHeight / 2) / half };
  };
  const sendDrag = () => {
    clearTimeout(timer);
    [timer, sentAt] = [0, performance.now()];
    send("drag", fromMiddle(latest));
  };
  send("grab", fromMiddle(from));
  return {
    move(to) {
      latest = to;
      if (performance.now() - sentAt >= DRAG_GAP) sendDrag();
      else timer ||= setTimeout(sendDrag, DRAG_GAP);
    },
    end() {
      sendDrag();
      send("release");
    },
    repeat() {
      // A tilt is measured from where the drag began, but a turn already made must not be made again.
      if (now.state?.upright) from = latest;
      send("grab", fromMiddle(from));
      sendDrag();
    },
  };
}

/**
 * Slides a magnified board.
 * @param {Toy} toy
 * @param {number[]} from
 * @returns {Gesture}
 */
export const pan = (toy, from) => ({
  move(to) {
    if (toy.camera) toy.zoom.pan(toy.camera, to[0] - from[0], to[1] - from[1]);
    from = to;
  },
});

/**
 * Keeps a board under two fingers, of which one has moved.
 * @param {Toy} toy
 * @param {number[]} still
 * @param {number[]} from
 * @param {number[]} to
 */
export function pinch({ camera, zoom }, still, from, to) {
  if (!camera) return;
  const [before, after] = [from, to].map(([x, y]) => Math.max(1, Math.hypot(x - still[0], y - still[1])));
  zoom.magnify(camera, after / before, [(still[0] + from[0]) / 2, (still[1] + from[1]) / 2]);
  zoom.pan(camera, (to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
}
