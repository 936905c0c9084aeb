/** @import {Camera} from "./camera.js" */

/** Pixels to a cell, at the closest. */
const CLOSEST = 120;

/** How closely a board is looked at, and where. */
export class Zoom {
  /** 1 shows the whole board. */
  factor = 1;
  /** From the board's middle to the view's, in cells. */
  #offset = [0, 0];
  /** Half of the tray's width and height. */
  #half = [0, 0];
  /** Pixels to a cell when the whole board shows. */
  #fit = CLOSEST;

  /**
   * Returns the scale and the offset for a tray. One of another size starts whole.
   * @param {number[]} half of its width and height
   * @param {number} fit the scale that shows all of it
   */
  frame(half, fit) {
    if (String(half) !== String(this.#half)) this.reset();
    [this.#half, this.#fit] = [half, fit];
    return { scale: fit * this.factor, offset: this.#offset };
  }

  reset() {
    [this.factor, this.#offset] = [1, [0, 0]];
  }

  /**
   * Magnifies, while what is under a point of the screen stays there.
   * @param {Camera} camera
   * @param {number} ratio
   * @param {number[]} [point]
   */
  magnify(camera, ratio, point = camera.middle) {
    const [dx, dy] = point.map((at, axis) => at - camera.middle[axis]);
    const factor = Math.max(1, Math.min(this.factor * ratio, CLOSEST / this.#fit));
    const growth = factor / this.factor - 1;
    this.factor = factor;
    this.pan(camera, -dx * growth, -dy * growth);
  }

  /**
   * Slides the board by pixels, but never out of view.
   * @param {Camera} camera
   * @param {number} dx
   * @param {number} dy
   */
  pan(camera, dx, dy) {
    this.#offset = camera.unturn(dx, dy).map((pixels, axis) => {
      const most = this.#half[axis] * (1 - 1 / this.factor);
      return Math.min(Math.max(this.#offset[axis] - pixels / (this.#fit * this.factor), -most), most);
    });
  }

  /**
   * Pans as little as will keep a place on the board well in view.
   * @param {Camera} camera
   * @param {number} x
   * @param {number} y
   */
  reveal(camera, x, y) {
    const [across, down] = [x - camera.tray[0], y - camera.tray[1]].map((at, axis) => at - this.#half[axis] - this.#offset[axis]);
    const [dx, dy] = camera.rotate(across, down, 0).slice(0, 2).map((cells, axis) => {
      const [pixels, most] = [cells * this.#fit * this.factor, 0.7 * camera.middle[axis]];
      return Math.min(Math.max(pixels, -most), most) - pixels;
    });
    this.pan(camera, dx, dy);
  }
}
