/** @import {Brush} from "./brush.js" */
/** @import {Marble} from "./marble.js" */
/** @import {Pose} from "./motion.js" */
/** @import {Scene} from "./protocol.js" */
import { disc, gridLines, trace } from "./shapes.js";

export const BALL_COLOUR = "#1667d6";
export const GOAL_COLOUR = "#15966e";

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Pose} pose
 * @param {{walls: Path2D, goals: number[][], route?: number[][], marble: Marble, sunk: number}} parts sunk is how far the ball is down the hole, from 0 to 1
 */
export function paintMaze(brush, scene, pose, { walls, goals, route, marble, sunk }) {
  const { camera } = brush;
  const radius = scene.ballRadius;
  const height = 1.5 * radius;
  const [x, y] = pose.balls[0];
  if (scene.wallRadius === 0.5) brush.paint(gridLines(scene, camera), "#8a542840", 1);
  for (const [goalX, goalY] of goals) {
    brush.paint(disc(camera, goalX, goalY, 1.38 * radius), GOAL_COLOUR);
    brush.paint(disc(camera, goalX, goalY, 1.08 * radius), "#5a3416");
    brush.paint(disc(camera, goalX + 0.04, goalY + 0.06, 0.94 * radius), "#170d06");
  }
  if (route) brush.paint(trace(new Path2D(), camera, route), "#d9531ecc", 0.2 * camera.scale);
  brush.shadow(walls, 0.42 * camera.scale);
  if (!sunk) brush.shadow(disc(camera, x, y, radius), 0.36 * camera.scale);
  brush.extrude(walls, 0, height);
  if (pose.ghost) {
    const ghost = disc(camera, pose.ghost[0], pose.ghost[1], 0.94 * radius);
    brush.at(radius, () => {
      brush.paint(ghost, "#fff7");
      brush.paint(ghost, "#1f6fd088", 2);
    });
  }
  marble.draw(brush.pen, camera, [x, y, radius * (1 - sunk)], radius * (1 - 0.25 * sunk), BALL_COLOUR);
  brush.at(height, () => {
    brush.paint(walls, "#e9b678", Math.max(1, 0.04 * camera.scale));
    brush.paint(walls, brush.sheen("#cf9052", "#a8662e"));
  });
}

/**
 * Paints an arrow at the edge of the view, if the goal lies beyond it.
 * @param {Brush} brush
 * @param {number[]} goal
 */
export function paintWayToGoal(brush, [x, y]) {
  const { pen, camera } = brush;
  const { middle, focus } = camera;
  const [u, v] = camera.rotate(x - focus[0], y - focus[1], 0);
  if (camera.isNear(x, y) && camera.project(x, y).slice(0, 2).every((at, axis) => at >= 0 && at <= 2 * middle[axis])) return;
  const inset = 26;
  // It keeps to an oval, since buttons stand in the corners.
  const reach = 1 / Math.hypot(u / (middle[0] - inset), v / (middle[1] - inset));
  const arrow = new Path2D("M18 0L-12 14L-5 0L-12 -14Z");
  pen.save();
  pen.translate(middle[0] + u * reach, middle[1] + v * reach);
  pen.rotate(Math.atan2(v, u));
  brush.paint(arrow, "#fff", 6);
  brush.paint(arrow, GOAL_COLOUR);
  pen.restore();
}
