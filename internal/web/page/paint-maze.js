/** @import {Brush} from "./brush.js" */
/** @import {Changes} from "./changes.js" */
/** @import {Marble} from "./marble.js" */
/** @import {Pose} from "./motion.js" */
/** @import {Layout, Scene} from "./protocol.js" */
import { footprint } from "./footprint.js";
import { paintRipple, paintThings } from "./paint-things.js";
import { disc, gridLines, star, trace } from "./shapes.js";

export const BALL_COLOUR = "#1667d6";
export const GOAL_COLOUR = "#15966e";

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {Pose} pose
 * @param {{route?: number[][], marble: Marble, sunk: number, changes: Changes}} parts sunk is how far the ball is down the goal, from 0 to 1
 */
export function paintMaze(brush, scene, layout, pose, { route, marble, sunk, changes }) {
  const { camera } = brush;
  const radius = scene.ballRadius;
  const height = 1.5 * radius;
  const [x, y] = pose.balls[0];
  const walls = footprint(camera, layout.walls, layout.centre, scene.wallRadius);
  const things = layout.things.filter(({ at }) => camera.sees(at[0], at[1], 2));
  if (scene.wallRadius === 0.5) brush.paint(gridLines(camera), "#8a542840", 1);
  paintThings("floor", brush, things, layout, changes);
  for (const goal of layout.goals) if (camera.sees(goal[0], goal[1], 1)) paintGoal(brush, goal, radius, layout.floor ? 1.8 : 1.45);
  if (route) brush.paint(trace(new Path2D(), camera, route), "#d9531ecc", 0.2 * camera.scale);
  brush.shadow(walls, 0.42 * camera.scale);
  if (!sunk && pose.depth < 0.1) brush.shadow(disc(camera, x, y, radius), 0.36 * camera.scale);
  brush.extrude(walls, 0, height);
  paintThings("standing", brush, things, layout, changes);
  if (pose.ghost && camera.shows(pose.ghost[0], pose.ghost[1])) {
    const ghost = disc(camera, pose.ghost[0], pose.ghost[1], 0.94 * radius);
    brush.at(radius, () => {
      brush.paint(ghost, "#fff7");
      brush.paint(ghost, "#1f6fd088", 2);
    });
  }
  const fallen = pose.depth / (2 * radius);
  const size = radius * (1 - 0.25 * sunk) * (1 - 0.5 * fallen);
  marble.draw(brush.pen, camera, [x, y, radius * (1 - sunk) - 0.7 * pose.depth], size, BALL_COLOUR, fallen);
  brush.at(height, () => {
    brush.paint(walls, "#e9b678", Math.max(1, 0.04 * camera.scale));
    brush.paint(walls, brush.sheen("#cf9052", "#a8662e"));
  });
  paintRipple(brush, [x, y], changes.glow("return"), BALL_COLOUR);
}

/**
 * Paints a lit cup with a star in it, in a chequered ring, so that it is like no pit.
 * @param {Brush} brush
 * @param {number[]} goal
 * @param {number} radius of the ball
 * @param {number} ring how many times as wide as the ball
 */
function paintGoal(brush, [x, y], radius, ring) {
  const { camera, pen } = brush;
  const [inner, outer] = [1.08 * radius, ring * radius];
  brush.paint(disc(camera, x, y, outer), GOAL_COLOUR);
  pen.save();
  pen.lineCap = "butt";
  pen.setLineDash([(Math.PI * (inner + outer) * camera.project(x, y)[2]) / 16]);
  brush.paint(disc(camera, x, y, (inner + outer) / 2), "#fff", 0.55 * (outer - inner) * camera.scale);
  pen.restore();
  brush.paint(disc(camera, x, y, inner), "#03231a");
  brush.paint(disc(camera, x + 0.03, y + 0.1, 0.84 * radius), "#0b6347");
  brush.paint(star(camera, [x + 0.03, y + 0.11], 5, [0.7 * radius, 0.3 * radius]), "#ffe9a0");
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
