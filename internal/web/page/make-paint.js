// Paints a made maze, in its own units.

/** @import {Things, Trace, Version} from "./make-protocol.js" */

export const PAPER = "#fbf8f1";
const COLOURS = {
  wall: "#22303a", route: "#e8742c", start: "#2468e0", goal: "#178a5a", cursor: "#c0187a",
  explored: "#b9d7f3", latest: "#6ea6dd", frontier: "#f7cf3d",
};
/** In CSS pixels: the least radius of an end, and of a thing that has its symbol. */
const [LEAST_END, LEAST_SYMBOL] = [5, 4];

/** @type {(point: number[], radius: number) => string} */
const circle = ([x, y], radius) => `M${x - radius},${y}a${radius},${radius} 0 0 0 ${2 * radius},0a${radius},${radius} 0 0 0 ${-2 * radius},0`;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Version} version
 * @param {{scale: number, showsRoute: boolean, cursor?: number[], trace?: Trace, step: number}} how
 */
export function paintDraft(pen, version, { scale, showsRoute, cursor, trace, step }) {
  const { box, corridor, lines, blocks, picture, start, goals, things = [] } = version;
  pen.lineCap = pen.lineJoin = "round";
  /** @type {(path: string, colour: string, width: number) => void} */
  const stroke = (path, colour, width) => {
    [pen.strokeStyle, pen.lineWidth] = [colour, Math.max(width, 1 / scale)];
    pen.stroke(new Path2D(path));
  };
  if (picture) pen.drawImage(picture, box[0], box[1], box[2], box[3]);
  if (trace) paintSearch(pen, trace, step);
  pen.fillStyle = COLOURS.wall;
  pen.fill(new Path2D(blocks));
  stroke(lines ?? "", COLOURS.wall, 0.13);
  const route = trace ? step >= trace.steps && trace.route : showsRoute && version.route;
  if (route) stroke(`M${route.join(" ")}`, COLOURS.route, Math.max(corridor * 0.22, 1.5 / scale));
  for (const kind of things) paintThings(pen, kind, blocks ? 0.46 : 0.36, scale);
  const radius = Math.max(corridor * 0.32, LEAST_END / scale);
  for (const goal of goals) stroke(circle(goal, radius * 0.75), COLOURS.goal, radius / 2);
  pen.fillStyle = COLOURS.start;
  pen.fill(new Path2D(circle(start, radius)));
  if (cursor) stroke(circle(cursor, radius * 1.2), COLOURS.cursor, 2 / scale);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Trace} trace
 * @param {number} wanted
 */
function paintSearch(pen, { visits, steps, round }, wanted) {
  const step = Math.min(wanted, steps);
  for (const [x, y, joined, left] of visits) {
    if (joined > step) break;
    pen.fillStyle = left < step ? COLOURS.explored : left === step ? COLOURS.latest : COLOURS.frontier;
    if (round) fillDisc(pen, x, y, 0.43);
    else pen.fillRect(x - 0.47, y - 0.47, 0.94, 0.94);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Things} things
 * @param {number} radius
 * @param {number} scale
 */
function paintThings(pen, { symbol, colour, at }, radius, scale) {
  const type = 100; // a browser rounds the measures of small type
  [pen.font, pen.textAlign] = [`bold ${type}px system-ui, sans-serif`, "center"];
  const ink = pen.measureText(symbol);
  const shrink = (1.4 * radius) / type;
  for (const [x, y] of at) {
    pen.fillStyle = colour;
    fillDisc(pen, x, y, radius);
    if (radius * scale < LEAST_SYMBOL) continue;
    pen.save();
    pen.transform(shrink, 0, 0, shrink, x, y);
    pen.fillStyle = PAPER;
    pen.fillText(symbol, 0, (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
    pen.restore();
  }
}

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number, radius: number) => void} */
const fillDisc = (pen, x, y, radius) => {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
};
