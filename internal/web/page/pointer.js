// The mouse and touch: follows each press, and chooses its gesture.

/** @import {Gesture} from "./gestures.js" */
/** @import {Held} from "./held.js" */
/** @import {Scene, Send} from "./protocol.js" */
/** @import {Toy} from "./toy.js" */
import { element } from "./dom.js";
import { drag, pan, pinch, swipe } from "./gestures.js";
import { now } from "./now.js";

/** Pixels that a press may slip and still be a tap. */
const SLOP = 12;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Toy} toy
 * @param {Send} send
 * @param {() => void} redraw
 * @param {Held} held
 */
export function watchPointer(canvas, toy, send, redraw, held) {
  /**
   * Where each finger that is down now is. Only a board takes a second.
   * @type {Map<number, number[]>}
   */
  const fingers = new Map();
  /** @type {{game: string, from: number[], gesture?: Gesture} | undefined} */
  let press;

  /** @type {(game: string, from: number[]) => Gesture} */
  const begin = (game, from) => {
    /** @type {Send} */
    const sendToGame = (type, fields) => send(type, { game, ...fields });
    if (game === "walk" || game === "roll") return swipe(from, sendToGame);
    if (game === "board" && toy.zoom.factor > 1) return pan(toy, from);
    return drag(canvas, from, sendToGame);
  };
  const letGo = () => {
    press?.gesture?.end?.();
    press = undefined;
  };
  /** @type {(scene: Scene, point: number[]) => void} */
  const pointAt = ({ rows, cols }, point) => {
    const [x, y] = toy.camera?.locate(point) ?? [-1, -1];
    const cell = x >= 0 && y >= 0 && x < cols && y < rows ? [Math.floor(y), Math.floor(x)] : undefined;
    if (String(cell) !== String(toy.cursor)) redraw();
    toy.cursor = cell;
  };

  canvas.onpointerdown = (event) => {
    const game = now.scene?.game;
    if (event.button !== 0 || !game || fingers.size >= (game === "board" ? 2 : 1)) return;
    canvas.setPointerCapture(event.pointerId);
    if (document.activeElement !== canvas) canvas.focus(); // a touch would leave it in the board's box
    const from = [event.offsetX, event.offsetY];
    fingers.set(event.pointerId, from);
    letGo();
    if (fingers.size === 1) press = { game, from };
  };
  canvas.onpointermove = (event) => {
    const [{ scene }, last, at] = [now, fingers.get(event.pointerId), [event.offsetX, event.offsetY]];
    if (scene?.game === "board" && fingers.size === 0) pointAt(scene, at);
    if (!scene || !last) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    fingers.set(event.pointerId, at);
    if (other) pinch(toy, other, last, at);
    else if (press?.game === scene.game) {
      if (Math.hypot(at[0] - press.from[0], at[1] - press.from[1]) > SLOP) press.gesture ??= begin(press.game, press.from);
      press.gesture?.move(at);
    }
    if (scene.game === "board") redraw();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const { scene } = now;
    if (press?.game === "board" && scene?.game === "board" && !press.gesture && event.type === "pointerup") {
      pointAt(scene, press.from);
      if (toy.cursor) send("flip", { row: toy.cursor[0], col: toy.cursor[1] });
    }
    letGo();
    // The finger that a pinch leaves behind goes on sliding the board.
    for (const from of fingers.values()) press = { game: "board", from, gesture: pan(toy, from) };
  };
  // The button may come up in another window.
  addEventListener("blur", () => {
    letGo();
    fingers.clear();
  });
  held.add(() => press?.gesture?.repeat?.());

  /** @type {(ratio: number, point?: number[]) => void} */
  const magnify = (ratio, point) => {
    if (toy.camera) toy.zoom.magnify(toy.camera, ratio, point);
    redraw();
  };
  canvas.addEventListener("wheel", (event) => {
    if (now.scene?.game !== "board") return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
    // A pinch on a touchpad comes as a fine wheel with Ctrl down.
    magnify(2 ** Math.min(Math.max(-pixels / (event.ctrlKey ? 70 : 300), -1), 1), [event.offsetX, event.offsetY]);
  }, { passive: false });
  element("zoom-in").onclick = () => magnify(1.5);
  element("zoom-out").onclick = () => magnify(1 / 1.5);
  element("zoom-fit").onclick = () => magnify(0);
}
