// Joins the server's messages to the toy and the controls. No rule of any game lives in the page.

/** @import {Message, Scene, Send, State} from "./protocol.js" */
import { all, element, typed } from "./dom.js";
import { showAlert, showScene, showState, showTime, showWon } from "./hud.js";
import { watchKeys } from "./keys.js";
import { Motion } from "./motion.js";
import { linkedBoard, Playground } from "./playground.js";
import { watchPointer } from "./pointer.js";
import { connect } from "./link.js";
import { Toy } from "./toy.js";

const canvas = typed("toy", HTMLCanvasElement);
const sensitivity = typed("sensitivity", HTMLInputElement);
const toy = new Toy(canvas);
const motion = new Motion();
const post = connect(receive, () => {
  connected = false;
  showAlert("The connection to ballmaze is lost. Trying again…");
});
/**
 * Names the game on the screen, so that input for it cannot reach one that is being opened.
 * @type {Send}
 */
const send = (type, fields) => post(type, { game: scene?.game, ...fields });
const playground = new Playground(send);

/** @type {Scene | undefined} */
let scene;
/** @type {State | undefined} */
let state;
let stateTime = 0;
/** What the server was started with: "maze", "board" or nothing. */
let own = "";
/** The game that the server was asked to start with. */
let firstGame = "tilt";
/** The last board shown, which the server is known to take. */
let board = "";
/** The board in the address that the page was opened with. */
let link = linkedBoard();
let connected = false;
let tiltUpright = false;
let lastFrame = 0;
let frameAsked = false;

/** The address names the tab, so that reloading keeps it. */
const linkedGame = () => ["tilt", "walk", "roll"].find((game) => location.hash === `#${game}`) ?? firstGame;

/**
 * @param {string} game
 * @param {number} [level] 0 for the user's maze; by default that, or else the level reached
 * @param {string} [text] a board
 */
function open(game, level, text = board) {
  if (!connected) return;
  showAlert("");
  send("open", { game, level: level ?? 0, own: own === "maze" && !level && game !== "board", text: game === "board" ? text : "" });
  if (game !== "tilt") return;
  send("upright", { game, on: tiltUpright });
  send("sensitivity", { game, value: 2 ** sensitivity.valueAsNumber });
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "hello":
      [own, firstGame, connected] = [message.own, message.game, true];
      if (scene) open(scene.game, scene.number);
      else open(link || own === "board" ? "board" : linkedGame(), 0, link);
      return;
    case "error":
      // A link with a bad board must not leave the page empty.
      if (!scene && link) {
        link = "";
        open("board");
      }
      if (!playground.takes(message)) showAlert(message.message);
      return;
    case "scene":
      if (message.title !== scene?.title || message.game !== scene.game) motion.reset();
      scene = message;
      showScene(scene, own === "maze");
      if (scene.game === "board") {
        board = scene.squares.join("\n");
        playground.show(scene);
      } else if (linkedBoard() || linkedGame() !== scene.game) history.replaceState(null, "", `#${scene.game}`);
      return;
    case "state":
      if (message.status === "ready" && scene?.game === "tilt") motion.reset();
      [state, stateTime] = [message, performance.now()];
      motion.add(state, stateTime);
      if (scene) showState(scene, state);
      redraw();
  }
}

function redraw() {
  if (!frameAsked) requestAnimationFrame(drawFrame);
  frameAsked = true;
}

/** Draws at the display's rate for as long as anything moves. */
function drawFrame() {
  const now = performance.now();
  const seconds = Math.min(now - lastFrame, 34) / 1000;
  [frameAsked, lastFrame] = [false, now];
  if (!scene || !state) return;
  const shown = motion.at(now, seconds, scene.game === "walk" || scene.game === "roll" ? scene.ballRadius : 0);
  if (!shown) return;
  if (toy.draw(scene, state, shown.pose, seconds) || !shown.settled) redraw();
  else showWon(state.status === "solved");
}

for (const button of all("[data-send]")) button.onclick = () => send(button.dataset.send ?? "");
for (const tab of all("[data-open]")) {
  tab.onclick = (event) => {
    open(tab.dataset.open ?? "");
    if (event.detail) canvas.focus(); // after a click, Enter and Space are for the game
  };
}
for (const [on, id] of ["table", "upright"].entries()) {
  element(id).onclick = () => {
    if (scene?.game === "tilt") tiltUpright = Boolean(on);
    send("upright", { on: Boolean(on) });
  };
}
element("left").onclick = () => send("turn", { x: -1 });
element("right").onclick = () => send("turn", { x: 1 });
element("pause").onclick = () => send("pause", { on: state?.status !== "paused" });
element("next").onclick = () => scene && open(scene.game, scene.number ? scene.number + 1 : scene.reached);
element("level").onchange = () => {
  if (scene) open(scene.game, Number(typed("level", HTMLSelectElement).value));
  canvas.focus();
};
sensitivity.oninput = () => send("sensitivity", { value: 2 ** sensitivity.valueAsNumber });
sensitivity.onpointerup = () => canvas.focus();
element("alert").onclick = () => showAlert("");

watchPointer(canvas, toy, () => scene, send, redraw);
watchKeys(toy, () => ({ scene, upright: Boolean(state?.upright) }), send, redraw);
new ResizeObserver(redraw).observe(canvas);
addEventListener("resize", redraw); // also when only the pixel density changes
addEventListener("hashchange", () => {
  if (!linkedBoard()) return;
  canvas.focus(); // the box is left alone while it has the focus
  open("board", 0, linkedBoard());
});
document.addEventListener("visibilitychange", () => {
  // A timed game stays paused until the player is ready.
  if (scene && (document.hidden || scene.game === "board")) send("pause", { on: document.hidden });
});
setInterval(() => connected && state?.ticking && showTime(state.seconds + (performance.now() - stateTime) / 1000, false), 250);
canvas.focus();
