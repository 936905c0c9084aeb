/** @import {Camera} from "./camera.js" */

/** A shaded ball, with spots that show how it spins. */
export class Marble {
  /** The ball's own three axes, in the toy's frame. A spot sits at each end of each. */
  #axes = [[0.8, 0.36, 0.48], [0, 0.8, -0.6], [-0.6, 0.48, 0.64]];

  /**
   * @param {number[]} rotation radians a second about x, y and z
   * @param {number} seconds
   */
  spin(rotation, seconds) {
    const rate = Math.hypot(...rotation);
    if (rate === 0) return;
    const [a, b, c] = rotation.map((part) => part / rate);
    const [cos, sin] = [Math.cos(rate * seconds), Math.sin(rate * seconds)];
    this.#axes = this.#axes.map(([x, y, z]) => {
      const along = (a * x + b * y + c * z) * (1 - cos);
      return [x * cos + (b * z - c * y) * sin + a * along, y * cos + (c * x - a * z) * sin + b * along, z * cos + (a * y - b * x) * sin + c * along];
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {number[]} centre x, y and z
   * @param {number} radius
   * @param {string} colour
   * @param {number} [dark] how far into the dark of a pit it is, from 0 to 1
   */
  draw(pen, camera, [x, y, z], radius, colour, dark = 0) {
    const [u, v, size] = camera.project(x, y, z);
    pen.save();
    pen.translate(u, v);
    pen.scale(radius * size, radius * size);
    const outline = new Path2D();
    outline.arc(0, 0, 1, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill(outline);
    pen.clip(outline);
    pen.fillStyle = "#fffc";
    for (const axis of this.#axes) {
      const [a, b, c] = camera.rotate(axis[0], axis[1], axis[2]);
      const near = c < 0 ? -0.96 : 0.96;
      pen.beginPath();
      pen.ellipse(a * near, b * near, 0.27 * Math.abs(c), 0.27, Math.atan2(b, a), 0, 2 * Math.PI);
      pen.fill();
    }
    const light = pen.createRadialGradient(-0.36, -0.42, 0.03, -0.15, -0.18, 1.25);
    light.addColorStop(0, "#ffff");
    light.addColorStop(0.14, "#fff7");
    light.addColorStop(0.45, "#fff0");
    light.addColorStop(0.46, "#0000");
    light.addColorStop(1, "#000c");
    pen.fillStyle = light;
    pen.fill(outline);
    if (dark) {
      pen.fillStyle = `rgb(10 5 2 / ${dark})`;
      pen.fill(outline);
    }
    pen.restore();
  }
}
