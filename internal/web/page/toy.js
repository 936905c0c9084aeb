/** @import {Scene, State} from "./protocol.js" */
/** @import {Pose} from "./motion.js" */
import { Camera } from "./camera.js";
import { Marble } from "./marble.js";
import { boardLines, disc, mazeShapes, rounded, trace } from "./shapes.js";

/** Okabe and Ito's colours, which colour-blind people can tell apart. */
const HUES = ["#0072b2", "#d98a00", "#008a64", "#c2619b", "#c85200", "#3f9fd8"];

/** Draws the wooden toy on a canvas. */
export class Toy {
  /** @type {Camera | undefined} */
  camera;
  /**
   * The board's cell that the pointer or the keys are on.
   * @type {number[] | undefined}
   */
  cursor;
  /** @type {Marble[]} */
  #marbles = [];
  #sunk = 0;
  #pen;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {Scene} scene
   * @param {State} state
   * @param {Pose} pose
   * @param {number} seconds since the last frame
   * @returns {boolean} whether it has more to show even if nothing moves
   */
  draw(scene, state, pose, seconds) {
    const pen = this.#pen;
    const { canvas } = pen;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (across === 0 || down === 0) return false;
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    pen.setTransform(across / width, 0, 0, down / height, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineCap = pen.lineJoin = "round";
    const camera = (this.camera = new Camera(scene, pose, width, height));
    pose.balls.forEach((ball, i) => (this.#marbles[i] ??= new Marble()).spin(ball.slice(2), seconds));
    this.#tray(camera);
    if (scene.game === "board") {
      this.#board(camera, scene, pose);
      return false;
    }
    const { walls, goals } = mazeShapes(scene, camera);
    const [x, y] = pose.balls[0];
    const over = state.status === "solved" || state.status === "shown";
    const inHole = over && goals.some((goal) => goal[0] === x && goal[1] === y);
    this.#sunk = inHole ? Math.min(1, this.#sunk + 3.5 * seconds) : 0;
    this.#maze(camera, scene, state, pose, walls, goals);
    return inHole && this.#sunk < 1;
  }

  /**
   * @param {Camera} camera
   * @param {number} z
   * @param {() => void} paint
   */
  #at(camera, z, paint) {
    this.#pen.save();
    camera.raise(this.#pen, z);
    paint();
    this.#pen.restore();
  }

  /**
   * @param {Path2D} path
   * @param {string | CanvasGradient} colour
   * @param {number} [width] in pixels, to stroke the path instead of filling it
   */
  #paint(path, colour, width) {
    const pen = this.#pen;
    pen.fillStyle = pen.strokeStyle = colour;
    if (width) {
      pen.lineWidth = width;
      pen.stroke(path);
    } else pen.fill(path);
  }

  /**
   * Builds a shape up between two heights in thin slices, lighter towards the top.
   * @param {Camera} camera
   * @param {Path2D} path
   * @param {number} from
   * @param {number} to
   * @param {number} [width]
   */
  #extrude(camera, path, from, to, width) {
    const slices = Math.min(12, Math.ceil((to - from) * camera.scale * 0.4));
    for (let slice = 0; slice < slices; slice++) {
      const share = slice / slices;
      this.#at(camera, from + (to - from) * share, () => this.#paint(path, `hsl(25 54% ${20 + 14 * share}%)`, width));
    }
  }

  /**
   * Paints a shadow that falls down and to the right, in two parts for a soft edge.
   * @param {Path2D} path
   * @param {number} length in pixels
   * @param {number} [width]
   */
  #shadow(path, length, width) {
    this.#pen.save();
    for (let part = 0; part < 2; part++) {
      this.#pen.translate(0.35 * length, 0.5 * length);
      this.#paint(path, "#3a1c0024", width);
    }
    this.#pen.restore();
  }

  /**
   * @param {Camera} camera
   * @param {string} light
   * @param {string} dark
   */
  #sheen(camera, light, dark) {
    const [x, y] = camera.middle;
    const [slideX, slideY] = [camera.lean[1] * 2 * x, camera.lean[3] * 2 * y];
    const sheen = this.#pen.createLinearGradient(x / 2 + slideX, slideY, 1.5 * x + slideX, 2.4 * y + slideY);
    sheen.addColorStop(0, light);
    sheen.addColorStop(1, dark);
    return sheen;
  }

  /** @param {Camera} camera */
  #tray(camera) {
    const [left, top, right, bottom] = camera.shown;
    const floor = rounded(new Path2D(), camera, camera.shown, 0.7);
    const depth = Math.max(0.6, 26 / camera.scale);
    this.#at(camera, -depth, () => {
      this.#pen.translate(5, 12);
      for (const spread of [44, 30, 18, 8]) this.#paint(floor, "#0000000f", spread);
      this.#paint(floor, "#0004");
    });
    this.#extrude(camera, floor, -depth, 0);
    this.#paint(floor, this.#sheen(camera, "#f8e6c0", "#dfba80"));
    const grain = new Path2D();
    const spacing = Math.max(0.37, 7 / camera.scale);
    for (let line = Math.ceil((top + 0.5) / spacing); line * spacing < bottom - 0.5; line++) {
      const y = (line + 0.45 * Math.sin(line * 12.9)) * spacing;
      trace(grain, camera, [[left + 0.1, y], [right - 0.1, y]]);
    }
    this.#paint(grain, "#8a542812", 1.2);
  }

  /**
   * @param {Camera} camera
   * @param {Scene} scene
   * @param {State} state
   * @param {Pose} pose
   * @param {Path2D} walls
   * @param {number[][]} goals
   */
  #maze(camera, scene, state, pose, walls, goals) {
    const radius = scene.ballRadius;
    const height = 1.5 * radius;
    const [x, y] = pose.balls[0];
    if (scene.wallRadius === 0.5) this.#paint(this.#grid(camera, scene), "#8a542840", 1);
    for (const [goalX, goalY] of goals) {
      this.#paint(disc(camera, goalX, goalY, 1.38 * radius), "#15966e");
      this.#paint(disc(camera, goalX, goalY, 1.08 * radius), "#5a3416");
      this.#paint(disc(camera, goalX + 0.04, goalY + 0.06, 0.94 * radius), "#170d06");
    }
    if (state.route) this.#paint(trace(new Path2D(), camera, state.route), "#d9531ecc", 0.2 * camera.scale);
    this.#shadow(walls, 0.42 * camera.scale);
    if (!this.#sunk) this.#shadow(disc(camera, x, y, radius), 0.36 * camera.scale);
    this.#extrude(camera, walls, 0, height);
    if (pose.ghost) {
      const ghost = disc(camera, pose.ghost[0], pose.ghost[1], 0.94 * radius);
      this.#at(camera, radius, () => {
        this.#paint(ghost, "#fff7");
        this.#paint(ghost, "#1f6fd088", 2);
      });
    }
    this.#marbles[0].draw(this.#pen, camera, [x, y, radius * (1 - this.#sunk)], radius * (1 - 0.25 * this.#sunk), "#1667d6");
    this.#at(camera, height, () => {
      this.#paint(walls, "#e9b678", Math.max(1, 0.04 * camera.scale));
      this.#paint(walls, this.#sheen(camera, "#cf9052", "#a8662e"));
    });
  }

  /**
   * @param {Camera} camera
   * @param {Scene} scene
   */
  #grid(camera, { rows, cols }) {
    const [left, top, right, bottom] = camera.shown.map((edge, i) => Math.min(Math.max(Math.round(edge), 0), i % 2 ? rows : cols));
    const lines = new Path2D();
    for (let x = left; x <= right; x++) trace(lines, camera, [[x, top], [x, bottom]]);
    for (let y = top; y <= bottom; y++) trace(lines, camera, [[left, y], [right, y]]);
    return lines;
  }

  /**
   * @param {Camera} camera
   * @param {Scene} scene
   * @param {Pose} pose
   */
  #board(camera, scene, pose) {
    const radius = scene.ballRadius;
    this.#paint(this.#grid(camera, scene), "#8a542830", 1);
    if (this.cursor && this.cursor[0] < scene.rows && this.cursor[1] < scene.cols) {
      const [row, col] = this.cursor;
      this.#paint(rounded(new Path2D(), camera, [col, row, col + 1, row + 1], 0.1), "#fff9");
    }
    scene.falls?.forEach(({ columns }, ball) => this.#fall(camera, scene, columns, ball, pose.balls.length ? "55" : "e0"));
    const [lines, width] = [boardLines(scene, camera), Math.max(1, 2 * scene.wallRadius * camera.scale)];
    if (camera.scale > 12) {
      this.#shadow(lines, 0.16 * camera.scale, width);
      this.#extrude(camera, lines, 0, radius, width);
    }
    pose.balls.forEach(([x, y], i) => this.#marbles[i].draw(this.#pen, camera, [x, y, radius], radius, HUES[i % HUES.length]));
    this.#at(camera, radius, () => this.#paint(lines, "#96592a", width));
  }

  /**
   * Draws the way that the rule sends a ball, with its column's numbers.
   * @param {Camera} camera
   * @param {Scene} scene
   * @param {number[]} columns
   * @param {number} ball
   * @param {string} opacity
   */
  #fall(camera, scene, columns, ball, opacity) {
    const pen = this.#pen;
    const colour = HUES[ball % HUES.length] + opacity;
    const [row, col] = [columns.length - 1, columns[columns.length - 1] + 0.5];
    const stuck = row < scene.rows;
    const [x, y] = stuck ? [col + (scene.squares[row][col - 0.5] === "R" ? 0.25 : -0.25), row + 0.25] : [col, row + 0.5];
    const path = trace(new Path2D(), camera, [[ball + 0.5, -0.5], ...columns.map((c, r) => [c + 0.5, r]), [x, y]]);
    for (const arm of stuck ? [0.14, -0.14] : []) trace(path, camera, [[x - 0.14, y - arm], [x + 0.14, y + arm]]);
    this.#paint(path, colour, Math.max(1, 0.09 * camera.scale));
    this.#paint(disc(camera, ball + 0.5, -0.5, 0.15), colour);
    if (!stuck) this.#paint(disc(camera, x, y, 0.15), colour);
    if (ball % Math.ceil(22 / camera.scale) !== 0) return;
    pen.font = `600 ${Math.max(9, 0.42 * camera.scale)}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = "#5a3416";
    for (const end of [-1.55, scene.rows + 1.55]) {
      const [u, v] = camera.project(ball + 0.5, end);
      pen.fillText(String(ball), u, v);
    }
  }
}
