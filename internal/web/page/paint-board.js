/** @import {Brush} from "./brush.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Marble} from "./marble.js" */
/** @import {Pose} from "./motion.js" */
/** @import {Scene} from "./protocol.js" */
import { boardLines, disc, gridLines, rounded, trace } from "./shapes.js";

/** Okabe and Ito's colours, which colour-blind people can tell apart. */
const HUES = ["#0072b2", "#d98a00", "#008a64", "#c2619b", "#c85200", "#3f9fd8"];

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Pose} pose
 * @param {Marble[]} marbles
 * @param {number[]} [cursor] a row and a column
 */
export function paintBoard(brush, scene, pose, marbles, cursor) {
  const { camera } = brush;
  const radius = scene.ballRadius;
  brush.paint(gridLines(camera), "#8a542830", 1);
  if (cursor && camera.shows(cursor[1], cursor[0])) {
    const [row, col] = cursor;
    const cell = rounded(new Path2D(), camera, [col, row, col + 1, row + 1], 0.1);
    brush.paint(cell, "#fff9");
    brush.paint(cell, "#5a3416", 1.5);
  }
  scene.falls?.forEach(({ columns }, ball) => paintFall(brush, scene, columns, ball, pose.balls.length ? "55" : "e0"));
  paintColumnNumbers(brush, scene);
  const [lines, width] = [boardLines(scene, camera), Math.max(1, 2 * scene.wallRadius * camera.scale)];
  if (camera.scale > 12) {
    brush.shadow(lines, 0.16 * camera.scale, width);
    brush.extrude(lines, 0, radius, width);
  }
  sideBySide(pose.balls, radius, camera).forEach(([x, y, size], i) => {
    if (camera.shows(x, y)) marbles[i].draw(brush.pen, camera, [x, y, radius], size, HUES[i % HUES.length]);
  });
  brush.at(radius, () => brush.paint(lines, "#96592a", width));
}

/**
 * Each ball falls as if it were alone, so two can rest in one place. This
 * shrinks and parts them by as much as they overlap, so that nothing jumps.
 * @param {number[][]} balls
 * @param {number} radius
 * @param {Camera} camera
 * @returns {number[][]} x, y and radius
 */
function sideBySide(balls, radius, camera) {
  return balls.map(([x, y], i) => {
    let [before, after] = [0, 0];
    balls.forEach((other, j) => {
      const overlap = Math.max(0, 1 - Math.sqrt((other[0] - x) ** 2 + (other[1] - y) ** 2) / (2 * radius));
      if (j < i) before += overlap;
      if (j > i) after += overlap;
    });
    const size = radius / (1 + 0.4 * (before + after));
    // A pair sits higher in a V than one ball does.
    const [dx, dy] = camera.unturn((before - after) * size, size - radius);
    return [x + dx, y + dy, size];
  });
}

/**
 * Draws the way that the rule sends a ball.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {number[]} columns
 * @param {number} ball
 * @param {string} opacity
 */
function paintFall(brush, scene, columns, ball, opacity) {
  const { camera } = brush;
  const colour = HUES[ball % HUES.length] + opacity;
  const [row, col] = [columns.length - 1, columns[columns.length - 1] + 0.5];
  const stuck = row < scene.rows;
  const start = [ball + 0.5, -0.5];
  const [x, y] = stuck ? [col + (scene.squares[row][col - 0.5] === "R" ? 0.25 : -0.25), row + 0.25] : [col, row + 0.5];
  const path = trace(new Path2D(), camera, [start, ...columns.map((c, r) => [c + 0.5, r]), [x, y]]);
  for (const arm of stuck ? [0.14, -0.14] : []) trace(path, camera, [[x - 0.14, y - arm], [x + 0.14, y + arm]]);
  brush.paint(path, colour, Math.max(1, 0.09 * camera.scale));
  for (const [endX, endY] of stuck ? [start] : [start, [x, y]]) {
    if (camera.shows(endX, endY)) brush.paint(disc(camera, endX, endY, 0.15), colour);
  }
}

/**
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintColumnNumbers({ pen, camera }, { rows, cols }) {
  pen.font = `600 ${Math.max(11, 0.42 * camera.scale)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = "#5a3416";
  const beyond = 1 + Math.max(0.55, 8 / camera.scale);
  for (let col = 0; col < cols; col += Math.ceil(24 / camera.scale)) {
    for (const end of [-beyond, rows + beyond]) {
      const [u, v] = camera.project(col + 0.5, end);
      if (camera.shows(col + 0.5, end)) pen.fillText(String(col), u, v);
    }
  }
}
