/** @import {Scene, State} from "./protocol.js" */
/** @import {Pose} from "./motion.js" */
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { Marble } from "./marble.js";
import { paintBoard } from "./paint-board.js";
import { paintMaze, paintWayToGoal } from "./paint-maze.js";
import { mazeShapes, rounded, trace } from "./shapes.js";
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
    paintTray(brush);
    if (scene.game === "board") {
      if (this.cursor && (this.cursor[0] >= scene.rows || this.cursor[1] >= scene.cols)) this.cursor = undefined;
      paintBoard(brush, scene, pose, this.#marbles, this.cursor);
      return false;
    }
    const shapes = mazeShapes(scene, this.camera);
    const [x, y] = pose.balls[0];
    const inHole = state.status === "solved" && shapes.goals.some((goal) => goal[0] === x && goal[1] === y);
    this.#sunk = inHole ? Math.min(1, this.#sunk + 3.5 * seconds) : 0;
    paintMaze(brush, scene, pose, { ...shapes, route: state.route, marble: this.#marbles[0], sunk: this.#sunk });
    if (scene.goal && state.status !== "solved") paintWayToGoal(brush, scene.goal);
    return inHole && this.#sunk < 1;
  }
}

/** @param {Brush} brush */
function paintTray(brush) {
  const { camera } = brush;
  const [left, top, right, bottom] = camera.shown;
  const floor = rounded(new Path2D(), camera, camera.shown, 0.7);
  const depth = Math.max(0.6, 26 / camera.scale);
  brush.at(-depth, () => {
    brush.pen.translate(5, 12);
    for (const spread of [44, 30, 18, 8]) brush.paint(floor, "#0000000f", spread);
    brush.paint(floor, "#0004");
  });
  brush.extrude(floor, -depth, 0);
  brush.paint(floor, brush.sheen("#f8e6c0", "#dfba80"));
  const grain = new Path2D();
  const spacing = Math.max(0.37, 7 / camera.scale);
  for (let line = Math.ceil((top + 0.5) / spacing); line * spacing < bottom - 0.5; line++) {
    const y = (line + 0.45 * Math.sin(line * 12.9)) * spacing;
    trace(grain, camera, [[left + 0.1, y], [right - 0.1, y]]);
  }
  brush.paint(grain, "#8a542812", 1.2);
}
