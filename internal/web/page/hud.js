// The words and figures around the toy.

/** @import {Scene, State} from "./protocol.js" */
import { all, element, setLine, setPressed, setText, typed } from "./dom.js";
import { keyLabel } from "./layout.js";
import { isTilted, now } from "./now.js";
import { clock, score } from "./words.js";

/** A player whose main pointer is a finger is not told of keys. */
const byTouch = matchMedia("(pointer: coarse)");

/** @param {Scene} scene */
export function showScene({ game, title, number, saved, daily, challenge, gems, oneMode }) {
  document.body.dataset.game = game;
  document.title = `${title} · ballmaze`;
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for?.split(" ").includes(game);
  for (const tab of all("[data-open]")) tab.ariaPressed = String(tab.dataset.open === game);
  setText("level-name", number ? `Level ${number}` : daily ? `Daily ${daily.slice(5)}` : challenge ? "Challenge" : saved ? "Saved game" : "Your maze");
  element("gem-figure").hidden = !gems;
  element("modes").hidden = Boolean(oneMode);
  element("toy").ariaLabel = title;
}

/**
 * @param {Scene} scene
 * @param {State} state
 */
function advice({ game, drops, layout }, { status, upright, par, revealing, helped, rival }) {
  const price = isTilted(game) && helped ? " A helped run earns one star, and sets no time." : "";
  const wasd = [..."WASD"].map(keyLabel).join("");
  const orKeys = (/** @type {string} */ words) => (byTouch.matches ? "" : words);
  if (status === "paused") return `Paused. Drag${orKeys(`, or press ${keyLabel("P")},`)} to go on.${price}`;
  if (status === "ready" && price) return `Your turn.${price}`;
  if (status === "demo") return "The autopilot is playing. Steer, or press Demo, to take over.";
  if (status === "stuck") return par ? "The goal can no longer be reached. Go back to where it could." : "This maze has no route to the goal.";
  if (status === "solved") return "The ball is in the hole.";
  if (rival) return `A challenge: the ghost takes ${rival.toFixed(2)} seconds, and starts when you ${upright ? "turn" : "tilt"} the maze.`;
  if (revealing) return "The solution is shown, so this game counts as helped.";
  if (game === "make") return "Click a wall or a gap, or drag an end. The arrows and Enter do it too.";
  if (game === "board") return "Click a cell to flip it, or use the arrows and Enter. Drag to turn or tilt the board.";
  if (game === "walk" && byTouch.matches) return "Swipe to dash to the next junction, and reach the hole.";
  if (game === "walk") return `Use the arrows or ${wasd} to reach the hole. A swipe, or Shift, dashes to the next junction.`;
  if (game === "roll") return `Swipe${orKeys(`, or use the arrows or ${wasd}`)}. The ball must ${drops ? "roll over" : "stop on"} the hole.`;
  const where = layout?.things.length ? "to the star" : "into the hole";
  if (typed("sensor", HTMLInputElement).checked) return upright ? "Turn the phone like a wheel to swing the maze." : `Tilt the phone to roll the ball ${where}.`;
  return upright ? `Drag in a circle${orKeys(", or press left and right,")} to turn the maze.` : `Drag${orKeys(", or hold the arrows,")} to tilt the table. Roll the ball ${where}.`;
}

/**
 * @param {Scene} scene
 * @param {State} state
 */
export function showState(scene, state) {
  const { status, notice = "" } = state;
  showTime();
  setText("moves", String(state.moves));
  setText("bumps", String(state.bumps));
  setText("gems", `${state.gems ?? 0}/${scene.gems ?? 0}`);
  setText("par", score(scene.game, state.par));
  setText("best", score(scene.game, state.best));
  const message = advice(scene, state);
  setText("message", message);
  element("message").classList.toggle("warning", status === "stuck");
  setLine("notice", notice === message || status === "solved" ? "" : notice); // the win card has its own line
  setText("pause", status === "paused" ? "Go on" : "Pause");
  setPressed("table", !state.upright);
  setPressed("upright", state.upright);
  element("demo").classList.toggle("main", status === "demo");
  element("solution").classList.toggle("main", Boolean(state.revealing));
  element("back").classList.toggle("main", status === "stuck");
  typed("back", HTMLButtonElement).disabled = status !== "stuck";
}

/** A game of moves sends no frames between them, so its clock runs on here. */
export function showTime() {
  const { scene, state, stateTime, connected } = now;
  if (!scene || !state || !connected) return;
  const seconds = state.seconds + (state.ticking ? (performance.now() - stateTime) / 1000 : 0);
  setText("time", isTilted(scene.game) ? seconds.toFixed(1) : clock(seconds));
}
