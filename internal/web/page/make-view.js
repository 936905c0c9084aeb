// Draws the maze that is being made, and knows which part of it is in view.

/** @import {Trace, Version} from "./make-protocol.js" */
import { typed } from "./dom.js";
import { PAPER, paintDraft } from "./make-paint.js";

/** In CSS pixels: the paper around the maze, and a corridor at the closest zoom. */
const [MARGIN, WIDEST_CORRIDOR] = [14, 90];

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class DraftView {
  canvas = typed("draft", HTMLCanvasElement);
  /** Shows a second search, on the same part of the maze. */
  twin = typed("twin", HTMLCanvasElement);
  /**
   * The searches on show, and how far they have got.
   * @type {Trace[]}
   */
  traces = [];
  step = 0;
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
   * @param {MouseEvent} pointer
   */
  pointAt({ clientX, clientY, target }) {
    const { x, y, width, height } = (target === this.twin ? this.twin : this.canvas).getBoundingClientRect();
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
    const { canvas, twin, scale, cursor, step } = this;
    const [version, size] = [this.#version, [canvas.clientWidth, canvas.clientHeight]];
    if (!version || !size[0]) return;
    const { box } = version;
    this.#middle = this.#middle.map((value, i) => {
      const [centre, play] = [box[i] + box[i + 2] / 2, Math.max(box[i + 2] / 2 - (size[i] / 2 - MARGIN) / scale, 0)];
      return clamp(value, centre - play, centre + play);
    });
    for (const [i, pane] of [canvas, twin].entries()) {
      const pen = pane.offsetParent && pane.getContext("2d");
      if (!pen) continue;
      [pane.width, pane.height] = size.map((side) => Math.round(side * devicePixelRatio));
      pen.fillStyle = PAPER;
      pen.fillRect(0, 0, pane.width, pane.height);
      pen.translate(pane.width / 2, pane.height / 2);
      pen.scale(scale * devicePixelRatio, scale * devicePixelRatio);
      pen.translate(-this.#middle[0], -this.#middle[1]);
      paintDraft(pen, version, { scale, showsRoute: this.#showsRoute.checked, cursor, trace: this.traces[i], step });
    }
  }
}
