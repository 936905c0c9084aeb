// The keyboard. Each button names its own key in the page, a letter by its place on a QWERTY keyboard.

/** @import {Held} from "./held.js" */
/** @import {Scene, Send} from "./protocol.js" */
/** @import {Toy} from "./toy.js" */
import { all, element } from "./dom.js";
import { keyName, watchLayout } from "./layout.js";
import { isTilted, now } from "./now.js";

/**
 * What the direction keys and Enter do, for a gamepad to do likewise.
 * @typedef {{steer: (key: string, how: {repeat: boolean, shiftKey: boolean}) => void, letGo: (keys: string[]) => void, flip: () => void}} Arrows
 */

/** @type {Record<string, string>} */
const DIRECTIONS = { ArrowUp: "U", W: "U", ArrowDown: "D", S: "D", ArrowLeft: "L", A: "L", ArrowRight: "R", D: "R" };
/** Where the focus is in one of these, keys are for it and not for the game. */
const TAKES_KEYS = "input, textarea, select, dialog, [role=dialog], [role=listbox], [role=grid]";

/** @param {Iterable<string>} keys */
export function vector(keys) {
  const ways = [...keys].map((key) => DIRECTIONS[key]);
  return { x: Number(ways.includes("R")) - Number(ways.includes("L")), y: Number(ways.includes("D")) - Number(ways.includes("U")) };
}

/** @param {Event} event */
export const isForTheGame = ({ target }) => !(target instanceof Element && target.closest(TAKES_KEYS)) && !document.querySelector("dialog:modal");

/** @param {HTMLElement} button */
const actionOf = ({ dataset }) => dataset.send ?? dataset.edit;

/**
 * Returns the button on show that a key presses.
 * @param {KeyboardEvent} event
 */
function buttonFor(event) {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  // The two halves of a switch share a key, which is for the one that is off.
  const buttons = all("button[data-key]").filter((button) => button.offsetParent && !button.matches(".switch [aria-pressed=true]"));
  const named = (/** @type {string} */ name) => buttons.find(({ dataset }) => dataset.key === name || dataset.alias === name);
  const isLatin = /^[a-z]$/i.test(key);
  // A sign such as ? goes by what is typed, even from a letter's place. So does Ctrl+Z, as in other programs.
  if (!ctrlKey && !metaKey) return (isLatin ? undefined : named(key)) ?? named(keyName(event));
  const action = { Z: shiftKey ? "redo" : "undo", Y: "redo" }[isLatin ? key.toUpperCase() : keyName(event)];
  return action ? buttons.find((button) => actionOf(button) === action) : undefined;
}

/**
 * Moves a board's cursor a cell across the screen, however the board is turned.
 * @param {Toy} toy
 * @param {Scene} scene
 * @param {{x: number, y: number}} step
 */
function moveCursor(toy, { rows, cols }, step) {
  const { camera, cursor, zoom } = toy;
  if (!camera) return;
  const [x, y] = camera.unturn(step.x, step.y);
  const [down, across] = Math.abs(x) > Math.abs(y) ? [0, Math.sign(x)] : [Math.sign(y), 0];
  const first = zoom.factor > 1 ? [camera.focus[1], camera.focus[0]].map(Math.floor) : [0, 0];
  const [row, col] = cursor ? [cursor[0] + down, cursor[1] + across] : first;
  toy.cursor = [Math.min(Math.max(row, 0), rows - 1), Math.min(Math.max(col, 0), cols - 1)];
  zoom.reveal(camera, toy.cursor[1] + 0.5, toy.cursor[0] + 0.5);
}

/**
 * @param {Toy} toy
 * @param {Send} send
 * @param {() => void} redraw
 * @param {Held} held
 * @returns {Arrows}
 */
export function watchKeys(toy, send, redraw, held) {
  /**
   * The direction keys that are down.
   * @type {Set<string>}
   */
  const down = new Set();

  const lean = () => {
    const { scene, state } = now;
    if (isTilted(scene?.game) && !state?.upright && down.size) send("press", vector(down));
  };
  held.add(lean);

  /** @param {string[]} keys */
  const letGo = (keys) => {
    const before = down.size;
    for (const key of keys) down.delete(key);
    if (down.size < before && isTilted(now.scene?.game)) send("lift", vector(down));
  };

  /**
   * @param {string} key
   * @param {{repeat: boolean, shiftKey: boolean}} how
   */
  const steer = (key, { repeat, shiftKey }) => {
    const { scene, state } = now;
    const isNew = !repeat || !down.has(key);
    down.add(key);
    if (!scene || scene.game === "make") return;
    if (scene.game === "board") {
      element("toy").focus(); // or Enter would press the last button clicked
      moveCursor(toy, scene, vector([key]));
      redraw();
    } else if (!isTilted(scene.game)) {
      // A held Shift and arrow must not carry the ball through the junction that it stopped at.
      if (!shiftKey || !repeat) send(shiftKey ? "dash" : "move", { text: DIRECTIONS[key] });
    } else if (state?.upright && !repeat) send("press", vector([key]));
    else if (isNew) lean();
  };

  const flip = () => {
    const { scene } = now;
    if (scene?.game !== "board") return;
    if (toy.cursor) send("flip", { row: toy.cursor[0], col: toy.cursor[1] });
    else moveCursor(toy, scene, { x: 0, y: 0 }); // the first press shows which cell the next will flip
    redraw();
  };

  addEventListener("keydown", (event) => {
    if (event.altKey || event.defaultPrevented || !isForTheGame(event)) return;
    // Held down, Enter would press a button faster than the server allows.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const [key, button, { scene }] = [keyName(event), buttonFor(event), now];
    if (button) {
      if (!event.repeat || ["undo", "redo"].includes(actionOf(button) ?? "")) button.click();
    } else if (event.ctrlKey || event.metaKey) return;
    else if (Object.hasOwn(DIRECTIONS, key)) steer(key, event);
    else if ((key === "Enter" || key === " ") && event.target === element("toy") && scene?.game === "board") {
      if (!event.repeat) flip();
    } else return;
    event.preventDefault();
  });
  addEventListener("keyup", (event) => letGo([keyName(event)]));
  addEventListener("blur", () => letGo([...down]));
  watchLayout();
  return { steer, letGo, flip };
}
