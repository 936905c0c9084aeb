/** @import {Scene} from "./protocol.js" */
/** @import {Pose} from "./motion.js" */
/** @import {Zoom} from "./zoom.js" */
import { isTilted } from "./now.js";

export const RADIANS = Math.PI / 180;

/** A maze with more squares than this on a side is shown around its ball. */
const MOST_SQUARES = 45;
/** How far from the ball anything is then drawn. The server always sends more. */
const REACH = 40;
/** How far a tray reaches beyond the outline of a maze of cells. */
export const TRAY_LIP = 0.9;
/** The angle from which a level table is seen, in degrees from straight above. */
const PITCH = 17;

/** Places the toy on the screen, in perspective. Lengths are squares, and z is height above its floor. */
export class Camera {
  /**
   * @param {Scene} scene
   * @param {Pose} pose
   * @param {number} width
   * @param {number} height
   * @param {Zoom} zoom for a board
   */
  constructor(scene, pose, width, height, zoom) {
    const isBoard = scene.game === "board";
    const { layout } = scene;
    /** The maze or board, across and down. */
    this.size = layout?.size ?? [scene.cols, scene.rows];
    const [cols, rows] = this.size;
    const side = Math.max(rows, cols);
    // A board's margin holds its column numbers, which do not shrink with its cells.
    const [x, y] = isBoard ? [Math.max(0.8, side / 30), 1 + Math.max(1.1, side / 15)] : [0.5, 0.5].map((margin) => margin + (layout?.rim ? 2 * scene.wallRadius : 0.05));
    /** The tray, as left, top, right and bottom. */
    this.tray = [-x, -y, cols + x, rows + y];
    this.middle = [width / 2, height / 2];
    this.focus = [cols / 2, rows / 2];
    /** The squares worth drawing. */
    this.shown = this.tray;
    this.turn = [Math.cos(pose.turn * RADIANS), Math.sin(pose.turn * RADIANS)];
    const pitch = PITCH * (1 - 0.7 * pose.upright);
    this.lean = [pose.tilt[0] * RADIANS, (pose.tilt[1] - pitch) * RADIANS].flatMap((angle) => [Math.cos(angle), Math.sin(angle)]);

    const [cos, sin] = this.turn.map(Math.abs);
    const [across, down] = [cols + 2 * x, rows + 2 * y];
    const room = pose.upright > 0.5 || !isTilted(scene.game) ? 0.92 : 0.88;
    const [wide, tall] = layout?.floor ? this.#span(layout.floor, Boolean(scene.oneMode) && pose.upright > 0.5) : [across * cos + down * sin, across * sin + down * cos];
    /** Pixels to a square. */
    this.scale = Math.min(90, room * Math.min(width / wide, height / tall));
    if (isBoard) {
      const { scale, offset } = zoom.frame([across / 2, down / 2], this.scale);
      this.scale = scale;
      this.focus = this.focus.map((at, axis) => at + offset[axis]);
      if (zoom.factor > 1) this.#crop(Infinity);
    } else if (side > MOST_SQUARES || (room * Math.min(width, height)) / Math.max(across, down) < 7) {
      this.scale = Math.max(24, Math.hypot(width, height) / 50);
      this.focus = pose.balls[0];
      this.#crop(REACH);
    }
    /** From the eye to the focus. */
    this.distance = (1.9 * Math.hypot(width, height)) / this.scale;
  }

  /**
   * Returns the squares that a tray of any outline takes, across and down the screen.
   * @param {number[][][]} loops
   * @param {boolean} isWheel it then has room to turn all the way, so that its size holds still
   */
  #span(loops, isWheel) {
    const [cos, sin] = this.turn;
    let [across, down] = [0, 0];
    for (const loop of loops) {
      for (const corner of loop) {
        const [x, y] = [corner[0] - this.focus[0], corner[1] - this.focus[1]];
        across = Math.max(across, isWheel ? Math.hypot(x, y) : Math.abs(x * cos - y * sin));
        down = Math.max(down, isWheel ? across : Math.abs(x * sin + y * cos));
      }
    }
    return [across, down].map((half) => 2 * (half + TRAY_LIP));
  }

  /**
   * Leaves out what is far off the screen, which costs time and may lie behind the eye.
   * @param {number} most squares from the focus
   */
  #crop(most) {
    const reach = Math.min(most, (1.56 * Math.hypot(...this.middle)) / this.scale);
    this.shown = this.tray.map((edge, i) => (i < 2 ? Math.max(edge, this.focus[i] - reach) : Math.min(edge, this.focus[i - 2] + reach)));
  }

  /**
   * Reports whether a place is among those worth drawing.
   * @param {number} x
   * @param {number} y
   */
  shows(x, y) {
    return x >= this.shown[0] && y >= this.shown[1] && x <= this.shown[2] && y <= this.shown[3];
  }

  /**
   * Reports whether a place is surely in front of the eye. Perspective would mirror one behind it.
   * @param {number} x
   * @param {number} y
   */
  isNear(x, y) {
    return (x - this.focus[0]) ** 2 + (y - this.focus[1]) ** 2 < this.distance ** 2;
  }

  /**
   * Turns a vector on the screen to the toy's frame, as if the toy were not tilted.
   * @param {number} u
   * @param {number} v
   */
  unturn(u, v) {
    const [cos, sin] = this.turn;
    return [u * cos + v * sin, v * cos - u * sin];
  }

  /**
   * Finds the place on the floor under a point, by correcting a guess until it is projected there.
   * @param {number[]} point
   */
  locate(point) {
    let [x, y] = this.focus;
    for (let pass = 0; pass < 12; pass++) {
      const [u, v, size] = this.project(x, y);
      const [dx, dy] = this.unturn((point[0] - u) / size, (point[1] - v) / size);
      [x, y] = [x + dx, y + dy];
    }
    return [x, y];
  }

  /**
   * Turns a vector from the toy's frame to the viewer's.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  rotate(x, y, z) {
    const [cos, sin] = this.turn;
    const [cosX, sinX, cosY, sinY] = this.lean;
    const [u, v] = [x * cos - y * sin, x * sin + y * cos];
    const w = z * cosX - u * sinX;
    return [u * cosX + z * sinX, v * cosY + w * sinY, w * cosY - v * sinY];
  }

  /**
   * Returns a place on the screen, and the pixels to a square there.
   * @param {number} x
   * @param {number} y
   * @param {number} [z]
   */
  project(x, y, z = 0) {
    const [u, v, w] = this.rotate(x - this.focus[0], y - this.focus[1], z);
    const size = (this.scale * this.distance) / (this.distance - w);
    return [this.middle[0] + u * size, this.middle[1] + v * size, size];
  }

  /**
   * Reports whether anything within a distance of a place may be on the screen.
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  sees(x, y, reach) {
    if (this.shown === this.tray) return true;
    const [left, top, right, bottom] = this.shown;
    if (x + reach < left || y + reach < top || x - reach > right || y - reach > bottom) return false;
    const at = this.projectShown(x, y);
    const slack = (reach + 2) * 1.3 * Math.max(this.scale, at[2]);
    return this.middle.every((half, axis) => Math.abs(at[axis] - half) < half + slack);
  }

  /**
   * Projects the nearest place that is worth drawing, which cuts a shape short somewhere off the screen.
   * @param {number} x
   * @param {number} y
   */
  projectShown(x, y) {
    const { shown } = this;
    return this.project(Math.min(Math.max(x, shown[0]), shown[2]), Math.min(Math.max(y, shown[1]), shown[3]));
  }

  /**
   * Makes what was projected on the floor be drawn at a height. For so low a
   * height, a shift and a zoom are as good as projecting it again.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} z
   */
  raise(pen, z) {
    const [x, y, size] = this.project(this.focus[0], this.focus[1], z);
    const zoom = size / this.scale;
    pen.transform(zoom, 0, 0, zoom, x - zoom * this.middle[0], y - zoom * this.middle[1]);
  }
}
