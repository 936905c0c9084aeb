/** @import {Scene} from "./protocol.js" */
/** @import {Camera} from "./camera.js" */

/**
 * Adds lines through places on the floor to a path, leaving out those too far away to project.
 * @param {Path2D} path
 * @param {Camera} camera
 * @param {number[][]} places
 */
export function trace(path, camera, places) {
  let joined = false;
  for (const [x, y] of places) {
    if (!camera.isNear(x, y)) {
      joined = false;
      continue;
    }
    const [u, v] = camera.project(x, y);
    if (joined) path.lineTo(u, v);
    else path.moveTo(u, v);
    joined = true;
  }
  return path;
}

/**
 * Adds a rectangle with round corners, which is a disc if they take all of it.
 * @param {Path2D} path
 * @param {Camera} camera
 * @param {number[]} box left, top, right and bottom
 * @param {number} radius
 */
export function rounded(path, camera, [left, top, right, bottom], radius) {
  // A corner is a curve whose handles reach this far towards the sharp one.
  const short = radius * (1 - 0.5523);
  const at = (/** @type {number} */ x, /** @type {number} */ y) => /** @type {[number, number]} */ (camera.project(x, y).slice(0, 2));
  const start = at(left + radius, top);
  path.moveTo(...start);
  path.lineTo(...at(right - radius, top));
  path.bezierCurveTo(...at(right - short, top), ...at(right, top + short), ...at(right, top + radius));
  path.lineTo(...at(right, bottom - radius));
  path.bezierCurveTo(...at(right, bottom - short), ...at(right - short, bottom), ...at(right - radius, bottom));
  path.lineTo(...at(left + radius, bottom));
  path.bezierCurveTo(...at(left + short, bottom), ...at(left, bottom - short), ...at(left, bottom - radius));
  path.lineTo(...at(left, top + radius));
  path.bezierCurveTo(...at(left, top + short), ...at(left + short, top), ...start);
  return path;
}

/**
 * @param {Camera} camera
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export const disc = (camera, x, y, radius) => rounded(new Path2D(), camera, [x - radius, y - radius, x + radius, y + radius], radius);

/**
 * Returns a star on the floor.
 * @param {Camera} camera
 * @param {number[]} centre
 * @param {number} points
 * @param {number[]} radii at the points, and between them
 */
export function star(camera, [x, y], points, radii) {
  const corners = Array.from({ length: 2 * points }, (_, i) => [x + radii[i % 2] * Math.sin((i * Math.PI) / points), y - radii[i % 2] * Math.cos((i * Math.PI) / points)]);
  const path = trace(new Path2D(), camera, corners);
  path.closePath();
  return path;
}

/**
 * Returns the squares that are worth drawing, as left, top, right and bottom.
 * @param {Camera} camera
 */
const squaresShown = (camera) => camera.shown.map((edge, i) => Math.min(Math.max(Math.round(edge), 0), camera.size[i % 2]));

/**
 * Returns the lines between the squares.
 * @param {Camera} camera
 */
export function gridLines(camera) {
  const [left, top, right, bottom] = squaresShown(camera);
  const lines = new Path2D();
  for (let x = left; x <= right; x++) trace(lines, camera, [[x, top], [x, bottom]]);
  for (let y = top; y <= bottom; y++) trace(lines, camera, [[left, y], [right, y]]);
  return lines;
}

/**
 * Returns the middle lines of a board's diagonals and of the pockets at its ends.
 * @param {Scene} scene
 * @param {Camera} camera
 */
export function boardLines(scene, camera) {
  const { squares, rows } = scene;
  const [left, top, right, bottom] = squaresShown(camera);
  // Where the board is cut short, so is its frame, which is then off the screen.
  const lines = trace(new Path2D(), camera, [[left, top - 1], [right, top - 1], [right, bottom + 1], [left, bottom + 1], [left, top - 1]]);
  for (let col = left + 1; col < right; col++) {
    trace(lines, camera, [[col, -1], [col, 0]]);
    trace(lines, camera, [[col, rows], [col, rows + 1]]);
  }
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const lean = squares[row][col] === "R" ? 0 : 1;
      trace(lines, camera, [[col + lean, row], [col + 1 - lean, row + 1]]);
    }
  }
  return lines;
}
