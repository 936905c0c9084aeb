// The keyboard. Each button names its own key in the page.

/** @import {Scene, Send} from "./protocol.js" */
/** @import {Toy} from "./toy.js" */
import { all } from "./dom.js";

/** @type {Record<string, string>} */
const DIRECTIONS = { ARROWUP: "U", W: "U", ARROWDOWN: "D", S: "D", ARROWLEFT: "L", A: "L", ARROWRIGHT: "R", D: "R" };

/** @param {Set<string>} held */
const vector = (held) => ({ x: Number(held.has("R")) - Number(held.has("L")), y: Number(held.has("D")) - Number(held.has("U")) });

/**
 * @param {Toy} toy
 * @param {() => {scene?: Scene, upright: boolean}} current
 * @param {Send} send
 * @param {() => void} redraw
 */
export function watchKeys(toy, current, send, redraw) {
  /** @type {Set<string>} */
  const held = new Set();

  /** @param {string} [direction] none for all */
  const letGo = (direction) => {
    if (direction ? !held.has(direction) : held.size === 0) return;
    if (direction) held.delete(direction);
    else held.clear();
    if (current().scene?.game === "tilt") send("lift", vector(held));
  };

  /**
   * @param {string} direction
   * @param {boolean} repeat
   */
  const steer = (direction, repeat) => {
    const { scene, upright } = current();
    const step = vector(new Set([direction]));
    if (scene?.game === "board") {
      const [row, col] = toy.cursor ?? [-step.y, -step.x];
      toy.cursor = [Math.min(Math.max(row + step.y, 0), scene.rows - 1), Math.min(Math.max(col + step.x, 0), scene.cols - 1)];
      redraw();
    } else if (scene?.game !== "tilt") send("move", { text: direction });
    else if (!repeat) send("press", upright ? step : vector(held.add(direction)));
  };

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, textarea, select")) return;
    // Held down, Enter would press a button faster than the server allows.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const key = event.key.toUpperCase();
    const button = all("button[data-key]").find((b) => b.dataset.key === key && b.offsetParent && b.ariaPressed !== "true");
    if (Object.hasOwn(DIRECTIONS, key)) steer(DIRECTIONS[key], event.repeat);
    else if (button) {
      if (!event.repeat || button.dataset.send === "undo" || button.dataset.send === "redo") button.click();
    } else if ((key === "ENTER" || key === " ") && target.id === "toy" && toy.cursor && current().scene?.game === "board") {
      if (!event.repeat) send("flip", { row: toy.cursor[0], col: toy.cursor[1] });
    } else return;
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    const key = event.key.toUpperCase();
    if (Object.hasOwn(DIRECTIONS, key)) letGo(DIRECTIONS[key]);
  });
  addEventListener("blur", () => letGo());
}
