// The words and figures around the toy.

/** @import {Scene, State} from "./protocol.js" */
import { all, element, setText, typed } from "./dom.js";

/** The most levels that the list offers, counted back from the one reached. */
const LISTED = 200;

/**
 * @param {Scene} scene
 * @param {boolean} hasOwnMaze
 */
export function showScene(scene, hasOwnMaze) {
  document.body.dataset.game = scene.game;
  document.title = `${scene.title} · ballmaze`;
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for?.split(" ").includes(scene.game);
  for (const tab of all("[data-open]")) tab.setAttribute("aria-pressed", String(tab.dataset.open === scene.game));
  const options = hasOwnMaze ? [new Option("Your maze", "0")] : [];
  const last = Math.max(scene.reached, scene.number);
  for (let number = Math.max(1, last - LISTED); number <= last; number++) options.push(new Option(`Level ${number}`, String(number)));
  const list = typed("level", HTMLSelectElement);
  list.replaceChildren(...options);
  list.value = String(scene.number);
  element("toy").ariaLabel = scene.title;
}

/**
 * @param {Scene} scene
 * @param {State} state
 */
function advice({ game, drops }, { status, upright, notice, par }) {
  if (status === "paused") return "Paused. Drag, or press P, to go on.";
  if (status === "demo") return "The autopilot is playing. Restart to try it yourself.";
  if (status === "shown") return "The autopilot is done. Restart to try it yourself.";
  if (status === "stuck") return par ? "The goal can no longer be reached. Go back to where it could." : "This maze has no route to the goal.";
  if (notice) return notice;
  if (status === "solved") return "The ball is in the hole.";
  if (game === "board") return "Click a cell to flip it, or use the arrows and Enter. Drag to turn or tilt the board.";
  if (game === "walk") return "Swipe, or use the arrows or WASD, to bring the ball to the hole.";
  if (game === "roll") return `Swipe, or use the arrows or WASD. The ball must ${drops ? "roll over" : "stop on"} the hole.`;
  return upright ? "Drag in a circle, or press left and right, to turn the maze." : "Drag, or hold the arrows, to tilt the table. Roll the ball into the hole.";
}

/**
 * @param {Scene} scene
 * @param {State} state
 */
export function showState(scene, state) {
  const timed = scene.game === "tilt";
  const figure = (/** @type {number} */ value) => (value ? value.toFixed(timed ? 1 : 0) : "–");
  showTime(state.seconds, timed);
  setText("moves", String(state.moves));
  setText("bumps", String(state.bumps));
  setText("par", figure(state.par));
  setText("best", figure(state.best));
  setText("message", advice(scene, state));
  setText("pause", state.status === "paused" ? "Go on" : "Pause");
  element("table").setAttribute("aria-pressed", String(!state.upright));
  element("upright").setAttribute("aria-pressed", String(state.upright));
  typed("back", HTMLButtonElement).disabled = state.status !== "stuck";
  setText("stars", "★".repeat(state.stars) + "☆".repeat(3 - state.stars));
  element("stars").ariaLabel = `${state.stars} of 3 stars`;
  const took = timed ? `${state.seconds.toFixed(1)} seconds` : `${state.moves} ${state.moves === 1 ? "move" : "moves"}`;
  setText("result", state.par ? `${took}, par ${figure(state.par)}` : took);
  setText("next", scene.number ? "Next level" : "Play the levels");
  if (state.status !== "solved") showWon(false);
}

/**
 * @param {number} seconds
 * @param {boolean} exact
 */
export function showTime(seconds, exact) {
  setText("time", exact ? seconds.toFixed(1) : `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`);
}

/** @param {boolean} won */
export function showWon(won) {
  const card = element("won");
  if (card.hidden !== won) return;
  card.hidden = !won;
  element(won ? "next" : "toy").focus();
}

/** @param {string} text empty to take it away */
export function showAlert(text) {
  setText("alert", text);
  element("alert").hidden = !text;
}
