// The palette of the Make tab, and the pointers and keys that use it. The maker decides what a tool does at a point.

/** @import {Change} from "./make.js" */
/** @import {Request, Version} from "./make-protocol.js" */
/** @import {DraftView} from "./make-view.js" */
import { all, element, make } from "./dom.js";
import { isForTheGame } from "./keys.js";
import { capital } from "./words.js";

/** @type {Record<string, number[] | undefined>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In CSS pixels: how far a click may stray, and how near to an end a drag must begin. */
const [SLACK, REACH] = [6, 16];
const ZOOM_STEP = 1.5;

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @param {PointerEvent} event */
const onScreen = ({ clientX, clientY }) => [clientX, clientY];

export class Tools {
  #view;
  #change;
  #tool = "";
  /** @type {Version | undefined} */
  #version;
  /**
   * The latest event of each pointer that is down.
   * @type {Map<number, PointerEvent>}
   */
  #pointers = new Map();
  /**
   * The press that is going on, and the end that it holds.
   * @type {{from: number[], moved: boolean, end?: Request} | undefined}
   */
  #press;

  /**
   * @param {DraftView} view
   * @param {Change} change
   */
  constructor(view, change) {
    this.#view = view;
    this.#change = change;
    for (const canvas of [view.canvas, view.twin]) {
      canvas.onpointerdown = (event) => this.#down(event, canvas);
      canvas.onpointermove = (event) => this.#move(event, canvas);
      canvas.onpointerup = canvas.onpointercancel = (event) => this.#up(event);
      canvas.addEventListener("wheel", (event) => {
        event.preventDefault();
        view.zoomBy(ZOOM_STEP ** (-event.deltaY / 200), view.pointAt(event));
      }, { passive: false });
    }
    element("make-in").onclick = () => view.zoomBy(ZOOM_STEP);
    element("make-out").onclick = () => view.zoomBy(1 / ZOOM_STEP);
    // The arrows work from anywhere on the page that has no use for them.
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {Version} version */
  show(version) {
    const same = String(version.tools) === String(this.#version?.tools);
    this.#version = version;
    if (same) return;
    const { tools, things = [] } = version;
    const buttons = [...tools, ...things.map(({ tool }) => tool)].map((tool, i) => {
      const button = make("button", { value: tool, onclick: () => this.#choose(tool) }, capital(tool));
      button.dataset.key = button.dataset.label = String((i + 1) % 10);
      button.title = `Key ${button.dataset.key}`;
      return button;
    });
    for (const [i, { symbol, colour }] of things.entries()) {
      const disc = make("i", { ariaHidden: "true" }, symbol);
      disc.style.background = colour;
      buttons[tools.length + i].prepend(disc);
    }
    element("tools").replaceChildren(...buttons.slice(0, tools.length));
    element("things").replaceChildren(...buttons.slice(tools.length));
    this.#choose(tools[0]);
  }

  /** @param {string} tool */
  #choose(tool) {
    this.#tool = tool;
    for (const button of all("#tools button, #things button")) button.ariaPressed = String(button.getAttribute("value") === tool);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [view, way] = [this.#view, WAYS[event.key]];
    if (!view.canvas.offsetParent || event.altKey || event.ctrlKey || event.metaKey || !isForTheGame(event)) return;
    if (way) {
      view.canvas.focus();
      view.moveCursor(way.map((steps) => (event.shiftKey ? 4 * steps : steps)));
    } else if (event.target !== view.canvas || !["Enter", " "].includes(event.key)) return;
    else if (!view.cursor) view.moveCursor([0, 0]);
    else if (!event.repeat) this.#change({ op: this.#tool, at: view.cursor });
    event.preventDefault();
  }

  /**
   * Returns the request that moves the end at a point, if there is one.
   * @param {number[]} point
   * @returns {Request | undefined}
   */
  #endAt(point) {
    if (!this.#version) return undefined;
    const { start, goals, corridor } = this.#version;
    const distances = [start, ...goals].map((end) => distance(end, point));
    const nearest = distances.indexOf(Math.min(...distances));
    if (distances[nearest] > Math.max(corridor / 2, REACH / this.#view.scale)) return undefined;
    return nearest === 0 ? { op: "start" } : { op: "goal", goal: nearest - 1 };
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} canvas
   */
  #down(event, canvas) {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    this.#view.cursor = undefined;
    this.#pointers.set(event.pointerId, event);
    const alone = this.#pointers.size === 1;
    this.#press = { from: onScreen(event), moved: !alone, end: alone ? this.#endAt(this.#view.pointAt(event)) : undefined };
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} canvas
   */
  #move(event, canvas) {
    const [view, press, last] = [this.#view, this.#press, this.#pointers.get(event.pointerId)];
    const at = view.pointAt(event);
    canvas.classList.toggle("on-end", Boolean(this.#endAt(at)));
    if (!press || !last) return;
    this.#pointers.set(event.pointerId, event);
    press.moved ||= distance(press.from, onScreen(event)) > SLACK;
    const other = [...this.#pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (other) view.zoomBy(distance(onScreen(event), onScreen(other)) / Math.max(distance(onScreen(last), onScreen(other)), 1), view.pointAt(other));
    else if (press.moved && press.end) this.#change({ ...press.end, at }, press);
    else if (press.moved) view.pan(view.pointAt(last).map((value, i) => value - at[i]));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (wasDown && event.type === "pointerup" && !this.#press?.moved && this.#version) this.#change({ op: this.#tool, at: this.#view.pointAt(event) });
  }
}
