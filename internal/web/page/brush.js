/** @import {Camera} from "./camera.js" */

/** Paints flat shapes as parts of the wooden toy, for one frame. */
export class Brush {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   */
  constructor(pen, camera) {
    this.pen = pen;
    this.camera = camera;
  }

  /**
   * Paints at a height above the floor.
   * @param {number} z
   * @param {() => void} paint
   */
  at(z, paint) {
    this.pen.save();
    this.camera.raise(this.pen, z);
    paint();
    this.pen.restore();
  }

  /**
   * Paints something that faces the viewer, in squares from its own middle.
   * @param {number[]} place x, y and z
   * @param {number} zoom
   * @param {() => void} paint
   */
  facing([x, y, z], zoom, paint) {
    const [u, v, size] = this.camera.project(x, y, z);
    this.pen.save();
    this.pen.translate(u, v);
    this.pen.scale(zoom * size, zoom * size);
    paint();
    this.pen.restore();
  }

  /**
   * @param {Path2D} path
   * @param {string | CanvasGradient} colour
   * @param {number} [width] in pixels, to stroke the path instead of filling it
   */
  paint(path, colour, width) {
    const { pen } = this;
    pen.fillStyle = pen.strokeStyle = colour;
    if (width) {
      pen.lineWidth = width;
      pen.stroke(path);
    } else pen.fill(path);
  }

  /**
   * Builds a shape up between two heights in thin slices, lighter towards the top.
   * @param {Path2D} path
   * @param {number} from
   * @param {number} to
   * @param {number} [width]
   * @param {number} [hue] that of the wood, unless it is painted
   */
  extrude(path, from, to, width, hue = 25) {
    const slices = Math.min(12, Math.ceil((to - from) * this.camera.scale * 0.4));
    for (let slice = 0; slice < slices; slice++) {
      const share = slice / slices;
      this.at(from + (to - from) * share, () => this.paint(path, `hsl(${hue} 54% ${20 + 14 * share}%)`, width));
    }
  }

  /**
   * Paints a shadow that falls down and to the right, in two parts for a soft edge.
   * @param {Path2D} path
   * @param {number} length in pixels
   * @param {number} [width]
   */
  shadow(path, length, width) {
    this.pen.save();
    for (let part = 0; part < 2; part++) {
      this.pen.translate(0.35 * length, 0.5 * length);
      this.paint(path, "#3a1c0024", width);
    }
    this.pen.restore();
  }

  /**
   * Returns a gloss that slides as the toy tilts.
   * @param {string} light
   * @param {string} dark
   */
  sheen(light, dark) {
    const { middle: [x, y], lean } = this.camera;
    const [slideX, slideY] = [lean[1] * 2 * x, lean[3] * 2 * y];
    const sheen = this.pen.createLinearGradient(x / 2 + slideX, slideY, 1.5 * x + slideX, 2.4 * y + slideY);
    sheen.addColorStop(0, light);
    sheen.addColorStop(1, dark);
    return sheen;
  }
}
