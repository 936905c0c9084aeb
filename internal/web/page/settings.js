// The player's way of holding the maze, which is remembered in the browser.

/** @import {Send} from "./protocol.js" */
import { element, typed } from "./dom.js";
import { isTilted, now } from "./now.js";
import { remembered } from "./remembered.js";

const upright = remembered("localStorage", "upright", /** @type {boolean} */ (false));
/** Each step of 1 doubles it. */
const sensitivity = remembered("localStorage", "sensitivity", /** @type {number} */ (0));
const slider = typed("sensitivity", HTMLInputElement);

/** @param {Send} post */
function sendSensitivity(post) {
  const game = now.scene?.game;
  if (isTilted(game)) post("sensitivity", { game, value: 2 ** slider.valueAsNumber });
}

/** @param {Send} send */
export function watchSettings(send) {
  for (const id of ["table", "upright"]) {
    const on = id === "upright";
    element(id).onclick = () => {
      if (isTilted(now.scene?.game)) upright.set(on);
      send("upright", { on });
    };
  }
  slider.valueAsNumber = sensitivity.get();
  slider.oninput = () => {
    sensitivity.set(slider.valueAsNumber);
    sendSensitivity(send);
  };
}

/**
 * Sets up a game that has just opened. A run that is under way keeps its own mode.
 * @param {Send} post
 */
export function applySettings(post) {
  const { scene, state } = now;
  sendSensitivity(post);
  if (isTilted(scene?.game) && state?.status === "ready" && state.upright !== upright.get()) post("upright", { game: scene?.game, on: upright.get() });
}
