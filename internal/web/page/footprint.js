// The floor that walls cover. Every shape runs clockwise, so that one path fills where they overlap.

/** @import {Camera} from "./camera.js" */
/** @import {Wall} from "./protocol.js" */

/**
 * A wall's edge, as steps: x and y to draw a line to, or those of a curve's two handles and its end.
 * It lies within reach of x and y.
 * @typedef {{x: number, y: number, reach: number, steps: number[][]}} Edge
 */

const QUARTER = Math.PI / 2;
/** The squares that one curve may span. It is then true to its circle, and short enough to be cut off out of sight. */
const LONGEST_CURVE = 4;

/**
 * Edges are worked out once for a scene, and only projected in each frame.
 * @type {WeakMap<Wall[], Edge[]>}
 */
const known = new WeakMap();

/**
 * Returns the footprint of the walls that are in view.
 * @param {Camera} camera
 * @param {Wall[]} walls
 * @param {number[]} centre of the arcs
 * @param {number} half of a wall's thickness
 */
export function footprint(camera, walls, centre, half) {
  const edges = known.get(walls) ?? walls.map((wall) => edgeOf(wall, centre, half));
  known.set(walls, edges);
  const path = new Path2D();
  for (const { x, y, reach, steps } of edges) {
    if (!camera.sees(x, y, reach)) continue;
    const start = camera.projectShown(steps[0][0], steps[0][1]);
    path.moveTo(start[0], start[1]);
    for (let i = 1; i < steps.length; i++) {
      const step = steps[i];
      const a = camera.projectShown(step[0], step[1]);
      if (step.length === 2) path.lineTo(a[0], a[1]);
      else {
        const [b, c] = [camera.projectShown(step[2], step[3]), camera.projectShown(step[4], step[5])];
        path.bezierCurveTo(a[0], a[1], b[0], b[1], c[0], c[1]);
      }
    }
    path.lineTo(start[0], start[1]);
  }
  return path;
}

/**
 * @param {Wall} wall
 * @param {number[]} centre
 * @param {number} half
 * @returns {Edge}
 */
function edgeOf(wall, centre, half) {
  const [x0, y0, x1, y1, radius] = wall;
  const steps = radius < 0 ? [[x0, y0], [x1, y0], [x1, y1], [x0, y1]] : radius ? curved(wall, centre, half) : straight(wall, half);
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  return { x, y, steps, reach: Math.max(...steps.map((step) => Math.hypot(step[0] - x, step[1] - y))) };
}

/**
 * Has round ends, unless it fills whole squares, which have only their corners taken off.
 * @param {Wall} wall
 * @param {number} half
 */
function straight([x0, y0, x1, y1], half) {
  const heading = Math.atan2(y1 - y0, x1 - x0);
  const corner = half < 0.5 ? half : 0.1;
  const inset = Math.SQRT2 * (half - corner);
  return [[x1, y1], [x1, y1], [x0, y0], [x0, y0]].flatMap(([x, y], i) => {
    const from = heading + (i - 1) * QUARTER;
    const steps = arc([x + inset * Math.cos(from + QUARTER / 2), y + inset * Math.sin(from + QUARTER / 2)], corner, from, QUARTER);
    return i % 2 && !inset ? steps.slice(1) : steps;
  });
}

/**
 * @param {Wall} wall
 * @param {number[]} centre
 * @param {number} half
 */
function curved([x0, y0, x1, y1, radius], centre, half) {
  const [from, to] = [Math.atan2(y0 - centre[1], x0 - centre[0]), Math.atan2(y1 - centre[1], x1 - centre[0])];
  const sweep = to > from ? to - from : to - from + 2 * Math.PI;
  const rest = [arc([x1, y1], half, to, Math.PI), arc(centre, radius - half, to, -sweep), arc([x0, y0], half, from + Math.PI, Math.PI)];
  return [...arc(centre, radius + half, from, sweep), ...rest.flatMap((steps) => steps.slice(1))];
}

/**
 * Returns the steps to the start of an arc and along it.
 * @param {number[]} centre
 * @param {number} radius
 * @param {number} from radians
 * @param {number} sweep radians clockwise
 */
function arc([x, y], radius, from, sweep) {
  const pieces = Math.ceil(Math.abs(sweep) * Math.max(1 / QUARTER, radius / LONGEST_CURVE) - 1e-9);
  const each = sweep / pieces;
  const handle = (4 / 3) * Math.tan(each / 4);
  /** @type {(angle: number, along: number) => number[]} */
  const at = (angle, along) => [x + radius * (Math.cos(angle) - along * Math.sin(angle)), y + radius * (Math.sin(angle) + along * Math.cos(angle))];
  const curves = Array.from({ length: pieces }, (_, i) => [...at(from + i * each, handle), ...at(from + (i + 1) * each, -handle), ...at(from + (i + 1) * each, 0)]);
  return [at(from, 0), ...curves];
}
