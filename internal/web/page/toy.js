/** @import {Scene, State} from "./protocol.js" */
/** @import {Pose} from "./motion.js" */
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { Changes } from "./changes.js";
import { Marble } from "./marble.js";
import { paintBoard } from "./paint-board.js";
import { paintMaze, paintWayToGoal } from "./paint-maze.js";
import { paintTray } from "./paint-tray.js";
import { Zoom } from "./zoom.js";

/**
 * Gives a canvas a pixel for each of the display's, and a blank pen that measures in the page's pixels.
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D | undefined} nothing while the canvas is not on show
 */
export function freshPen(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
  const pen = canvas.getContext("2d");
  if (!pen || across === 0 || down === 0) return undefined;
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  pen.setTransform(across / width, 0, 0, down / height, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** Draws the wooden toy on a canvas. */
export class Toy {
  /** @type {Camera | undefined} */
  camera;
  /**
   * The board's cell that the pointer or the keys are on.
   * @type {number[] | undefined}
   */
  cursor;
  zoom = new Zoom();
  /** @type {Marble[]} */
  #marbles = [];
  #sunk = 0;
  #changes = new Changes();
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * @param {Scene} scene
   * @param {State} state
   * @param {Pose} pose
   * @param {number} seconds since the last frame
   * @returns {boolean} whether it has more to show even if nothing moves
   */
  draw(scene, state, pose, seconds) {
    const pen = freshPen(this.#canvas);
    if (!pen) return false;
    this.camera = new Camera(scene, pose, this.#canvas.clientWidth, this.#canvas.clientHeight, this.zoom);
    const brush = new Brush(pen, this.camera);
    pose.balls.forEach((ball, i) => (this.#marbles[i] ??= new Marble()).spin(ball.slice(2), seconds));
    paintTray(brush, scene.layout?.floor);
    if (scene.game === "board") {
      if (this.cursor && (this.cursor[0] >= scene.rows || this.cursor[1] >= scene.cols)) this.cursor = undefined;
      paintBoard(brush, scene, pose, this.#marbles, this.cursor);
      return false;
    }
    const { layout } = scene;
    if (!layout) return false;
    const [x, y] = pose.balls[0];
    const inHole = state.status === "solved" && layout.goals.some((goal) => goal[0] === x && goal[1] === y);
    this.#sunk = inHole ? Math.min(1, this.#sunk + 3.5 * seconds) : 0;
    const lively = this.#changes.follow(scene, state, seconds);
    paintMaze(brush, scene, layout, pose, { route: state.route, marble: this.#marbles[0], sunk: this.#sunk, changes: this.#changes });
    if (state.status !== "solved") paintWayToGoal(brush, layout.goal);
    return lively || (inHole && this.#sunk < 1);
  }
}
