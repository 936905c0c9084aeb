// The mouse and touch.

/** @import {Scene, Send} from "./protocol.js" */
/** @import {Toy} from "./toy.js" */

/** Pixels that a press may wander and still be a click. */
const SLOP = 6;
/** Pixels of a swipe that make one move. */
const SWIPE = 28;
/** Milliseconds between drags sent. Some mice report a thousand times a second. */
const DRAG_GAP = 6;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Toy} toy
 * @param {() => Scene | undefined} currentScene
 * @param {Send} send
 * @param {() => void} redraw
 */
export function watchPointer(canvas, toy, currentScene, send, redraw) {
  /** @type {{id: number, game?: string, from: number[], dragging: boolean, last: string} | undefined} */
  let press;
  let latest = [0, 0];
  let timer = 0;
  let sentAt = 0;

  const fromMiddle = (/** @type {number[]} */ [x, y]) => {
    const half = Math.min(canvas.clientWidth, canvas.clientHeight) / 2;
    return { x: (x - canvas.clientWidth / 2) / half, y: (y - canvas.clientHeight / 2) / half };
  };
  const sendDrag = () => {
    clearTimeout(timer);
    [timer, sentAt] = [0, performance.now()];
    send("drag", { game: press?.game, ...fromMiddle(latest) });
  };
  const letGo = () => {
    if (press?.dragging) {
      sendDrag();
      send("release", { game: press.game });
    }
    press = undefined;
  };
  const pointAt = (/** @type {Scene} */ scene) => {
    const cell = cellAt(toy, scene, latest);
    if (String(cell) !== String(toy.cursor)) redraw();
    toy.cursor = cell;
  };

  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || press) return;
    canvas.setPointerCapture(event.pointerId);
    if (document.activeElement !== canvas) canvas.focus(); // a touch would leave it in the board's box
    latest = [event.offsetX, event.offsetY];
    press = { id: event.pointerId, game: currentScene()?.game, from: latest, dragging: false, last: "" };
  };
  canvas.onpointermove = (event) => {
    const scene = currentScene();
    if (!scene || (press && press.id !== event.pointerId)) return;
    latest = [event.offsetX, event.offsetY];
    if (!press) {
      if (scene.game === "board") pointAt(scene);
      return;
    }
    if (press.game !== scene.game) return;
    const [dx, dy] = [latest[0] - press.from[0], latest[1] - press.from[1]];
    if (scene.game === "walk" || scene.game === "roll") {
      if (Math.hypot(dx, dy) < SWIPE) return;
      const text = Math.abs(dx) > Math.abs(dy) ? "LR"[Number(dx > 0)] : "UD"[Number(dy > 0)];
      if (scene.game === "walk" || text !== press.last) send("move", { text });
      [press.from, press.last] = [latest, text];
    } else if (press.dragging || Math.hypot(dx, dy) > SLOP) {
      if (!press.dragging) send("grab", fromMiddle(press.from));
      press.dragging = true;
      if (performance.now() - sentAt >= DRAG_GAP) sendDrag();
      else timer ||= setTimeout(sendDrag, DRAG_GAP);
    }
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const scene = currentScene();
    if (press?.id !== event.pointerId) return;
    if (!press.dragging && scene?.game === "board" && event.type === "pointerup") {
      pointAt(scene);
      if (toy.cursor) send("flip", { row: toy.cursor[0], col: toy.cursor[1] });
    }
    letGo();
  };
  addEventListener("blur", letGo); // the button may come up in another window
}

/**
 * Finds the cell under a point by correcting a guess until it is projected there.
 * @param {Toy} toy
 * @param {Scene} scene
 * @param {number[]} point
 */
function cellAt({ camera }, { rows, cols }, point) {
  if (!camera) return undefined;
  const [cos, sin] = camera.turn;
  let [x, y] = camera.focus;
  for (let pass = 0; pass < 12; pass++) {
    const [u, v, size] = camera.project(x, y);
    const [du, dv] = [(point[0] - u) / size, (point[1] - v) / size];
    [x, y] = [x + du * cos + dv * sin, y - du * sin + dv * cos];
  }
  return x >= 0 && y >= 0 && x < cols && y < rows ? [Math.floor(y), Math.floor(x)] : undefined;
}
