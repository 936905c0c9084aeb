// Draws the maze that is being made, and knows which part of it is in view.

/** @import {Version} from "./make-protocol.js" */
import { typed } from "./dom.js";

const COLOURS = { paper: "#fbf8f1", wall: "#22303a", route: "#e8742c", start: "#2468e0", goal: "#178a5a", cursor: "#c0187a" };
/** In CSS pixels: the paper around the maze, the least radius of an end, and a corridor at the closest zoom. */
const [MARGIN, LEAST_END, WIDEST_CORRIDOR] = [14, 5, 90];

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class DraftView {
  canvas = typed("draft", HTMLCanvasElement);
  /**
   * Where the keyboard points, once it is used.
   * @type {number[] | undefined}
   */
  cursor;
  /** @type {Version | undefined} */
  #version;
  #showsRoute = typed("make-route", HTMLInputElement);
  #zoom = 1;
  /** The point of the maze that is in the middle of the canvas. */
  #middle = [0, 0];

  constructor() {
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.#showsRoute.onchange = () => this.draw();
  }

  /** @param {Version} version */
  show(version) {
    if (String(version.box) !== String(this.#version?.box)) [this.#zoom, this.cursor] = [1, undefined];
    this.#version = version;
    this.draw();
  }

  /** CSS pixels for each of the maze's units. */
  get scale() {
    const [, , width, height] = this.#version?.box ?? [0, 0, 1, 1];
    const { clientWidth, clientHeight } = this.canvas;
    return this.#zoom * Math.max(Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height), 1e-3);
  }

  /**
   * Returns the point of the maze that is under a pointer.
   * @param {{clientX: number, clientY: number}} pointer
   */
  pointAt({ clientX, clientY }) {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return [clientX - x - width / 2, clientY - y - height / 2].map((offset, i) => this.#middle[i] + offset / this.scale);
  }

  /**
   * @param {number} factor
   * @param {number[]} [fixed] the point of the maze that stays where it is
   */
  zoomBy(factor, fixed = this.cursor ?? this.#middle) {
    const closest = (WIDEST_CORRIDOR * this.#zoom) / (this.scale * (this.#version?.corridor ?? 1));
    const zoom = clamp(this.#zoom * factor, 1, Math.max(closest, 1));
    this.#middle = this.#middle.map((value, i) => fixed[i] + ((value - fixed[i]) * this.#zoom) / zoom);
    this.#zoom = zoom;
    this.draw();
  }

  /** @param {number[]} by in the maze's units */
  pan(by) {
    this.#middle = this.#middle.map((value, i) => value + by[i]);
    this.draw();
  }

  /** @param {number[]} way across and down, in steps */
  moveCursor(way) {
    if (!this.#version) return;
    const { box, step, start } = this.#version;
    this.cursor = this.#middle = (this.cursor ?? start).map((value, i) => clamp(value + way[i] * step, box[i], box[i] + box[i + 2]));
    this.draw();
  }

  draw() {
    const { canvas, scale } = this;
    const [version, pen, size] = [this.#version, canvas.getContext("2d"), [canvas.clientWidth, canvas.clientHeight]];
    if (!version || !pen || !size[0]) return;
    const { box, corridor, lines, blocks, picture, route, start, goals } = version;
    this.#middle = this.#middle.map((value, i) => {
      const [centre, play] = [box[i] + box[i + 2] / 2, Math.max(box[i + 2] / 2 - (size[i] / 2 - MARGIN) / scale, 0)];
      return clamp(value, centre - play, centre + play);
    });
    [canvas.width, canvas.height] = size.map((side) => Math.round(side * devicePixelRatio));
    pen.fillStyle = COLOURS.paper;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    pen.translate(-this.#middle[0], -this.#middle[1]);
    pen.lineCap = pen.lineJoin = "round";

    /** @type {(path: string, colour: string, width: number) => void} */
    const stroke = (path, colour, width) => {
      [pen.strokeStyle, pen.lineWidth] = [colour, Math.max(width, 1 / scale)];
      pen.stroke(new Path2D(path));
    };
    /** @type {(point: number[], radius: number) => string} */
    const circle = ([x, y], radius) => `M${x - radius},${y}a${radius},${radius} 0 0 0 ${2 * radius},0a${radius},${radius} 0 0 0 ${-2 * radius},0`;
    if (picture) pen.drawImage(picture, box[0], box[1], box[2], box[3]);
    pen.fillStyle = COLOURS.wall;
    pen.fill(new Path2D(blocks));
    stroke(lines ?? "", COLOURS.wall, 0.13);
    if (route && this.#showsRoute.checked) stroke(`M${route.join(" ")}`, COLOURS.route, Math.max(corridor * 0.22, 1.5 / scale));
    const radius = Math.max(corridor * 0.32, LEAST_END / scale);
    for (const goal of goals) stroke(circle(goal, radius * 0.75), COLOURS.goal, radius / 2);
    pen.fillStyle = COLOURS.start;
    pen.fill(new Path2D(circle(start, radius)));
    if (this.cursor) stroke(circle(this.cursor, radius * 1.2), COLOURS.cursor, 2 / scale);
  }
}
