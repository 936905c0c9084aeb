/** @import {Camera} from "./camera.js" */
/** @import {Pose} from "./motion.js" */
/** @import {Scene, Send} from "./protocol.js" */
import { element } from "./dom.js";
import { now } from "./now.js";
import { BALL_COLOUR, GOAL_COLOUR } from "./paint-maze.js";
import { freshPen } from "./toy.js";

/** A map of the whole maze in a corner of the stage, with the ball, the goal and the part in view. */
export class Overview {
  #canvas = Object.assign(document.createElement("canvas"), { id: "map", hidden: true, role: "img", ariaLabel: "A map of the whole maze" });
  #open = false;
  /** The maze that a map was last asked for. */
  #asked = "";
  /** @type {{picture: HTMLCanvasElement, scale: number, goals: number[][]} | undefined} */
  #map;
  /** @type {{scene: Scene, pose: Pose, camera: Camera} | undefined} */
  #frame;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    element("toy").after(this.#canvas);
  }

  /** @returns {boolean} whether it is now open */
  toggle() {
    this.#open = !this.#open;
    this.#asked = "";
    this.#draw();
    return this.#open;
  }

  /** @param {{scale: number, squares: string[]}} message */
  take({ scale, squares }) {
    const picture = Object.assign(document.createElement("canvas"), { width: squares[0].length, height: squares.length });
    const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
    const pixels = pen.createImageData(picture.width, picture.height);
    const [wall, floor] = [[122, 72, 32, 255], [248, 230, 192, 255]];
    const goals = [];
    for (const [row, line] of squares.entries()) {
      for (let col = 0; col < line.length; col++) {
        pixels.data.set(line[col] === "#" ? wall : floor, 4 * (row * picture.width + col));
        if (line[col] === "G") goals.push([(col + 0.5) * scale, (row + 0.5) * scale]);
      }
    }
    pen.putImageData(pixels, 0, 0);
    this.#map = { picture, scale, goals };
    this.#draw();
  }

  /**
   * Keeps up with the frame that the toy has just drawn.
   * @param {Scene} scene
   * @param {Pose} pose
   * @param {Camera} [camera]
   */
  follow(scene, pose, camera) {
    this.#frame = camera && { scene, pose, camera };
    this.#draw();
  }

  #draw() {
    if (!this.#open || !this.#frame || this.#frame.scene.game === "board") {
      this.#canvas.hidden = true;
      return;
    }
    const { scene, pose, camera } = this.#frame;
    const maze = [scene.game, scene.title, scene.saved, scene.layout?.size].join();
    if (maze !== this.#asked && now.connected) {
      [this.#asked, this.#map] = [maze, undefined];
      this.#send("overview", { game: scene.game });
    }
    this.#canvas.hidden = !this.#map;
    if (this.#map) paintMap(this.#canvas, this.#map, pose.balls[0], camera);
  }
}

/**
 * Paints the map turned as the maze is, so that left on one is left on the other.
 * @param {HTMLCanvasElement} canvas
 * @param {{picture: HTMLCanvasElement, scale: number, goals: number[][]}} map
 * @param {number[]} ball
 * @param {Camera} camera
 */
function paintMap(canvas, { picture, scale, goals }, ball, camera) {
  // It takes under half of the stage's longer side, so it never covers a ball in the middle.
  const side = Math.floor(Math.min(420, 0.88 * Math.max(...camera.middle), 1.8 * Math.min(...camera.middle)));
  canvas.style.width = canvas.style.height = `${side}px`;
  const pen = freshPen(canvas);
  if (!pen) return;
  const [cols, rows] = [picture.width * scale, picture.height * scale];
  const [cos, sin] = camera.turn.map(Math.abs);
  const size = (side - 16) / Math.max(cols * cos + rows * sin, cols * sin + rows * cos);
  pen.translate(side / 2, side / 2);
  pen.rotate(Math.atan2(camera.turn[1], camera.turn[0]));
  pen.scale(size, size);
  pen.translate(-cols / 2, -rows / 2);
  pen.imageSmoothingEnabled = size * scale * devicePixelRatio < 3;
  pen.drawImage(picture, 0, 0, cols, rows);

  const [width, height] = camera.middle.map((half) => 2 * half);
  const view = new Path2D();
  for (const [x, y] of [[0, 0], [width, 0], [width, height], [0, height]].map((corner) => camera.locate(corner))) view.lineTo(x, y);
  view.closePath();
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ["#fff5", "#14222b", 2 / size];
  pen.fill(view);
  pen.stroke(view);

  pen.strokeStyle = "#fff";
  const mark = (/** @type {number[]} */ [x, y], /** @type {string} */ colour) => {
    pen.beginPath();
    pen.arc(x, y, Math.max(0.45, 5 / size), 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
    pen.stroke();
  };
  for (const goal of goals) mark(goal, GOAL_COLOUR);
  mark(ball, BALL_COLOUR);
}
