/** @import {Brush} from "./brush.js" */
/** @import {Camera} from "./camera.js" */
import { TRAY_LIP } from "./camera.js";
import { rounded, trace } from "./shapes.js";

/**
 * Paints the slab of wood that a maze or a board stands on.
 * @param {Brush} brush
 * @param {number[][][]} [outline] its loops, unless it is a rectangle
 */
export function paintTray(brush, outline) {
  const { camera, pen } = brush;
  const floor = outline ? within(outline, camera) : rounded(new Path2D(), camera, camera.shown, 0.7);
  // A broad stroke along an outline gives the tray a lip with round corners.
  const lip = outline ? 2 * TRAY_LIP * camera.scale : 0;
  const depth = Math.max(0.6, 26 / camera.scale);
  brush.at(-depth, () => {
    pen.translate(5, 12);
    for (const spread of [44, 30, 18, 8]) brush.paint(floor, "#0000000f", lip + spread);
    brush.paint(floor, "#0004", lip);
  });
  brush.extrude(floor, -depth, 0, lip);
  const wood = brush.sheen("#f8e6c0", "#dfba80");
  if (lip) brush.paint(floor, wood, lip);
  brush.paint(floor, wood);
  pen.save();
  if (outline) pen.clip(floor);
  brush.paint(grain(camera), "#8a542812", 1.2);
  pen.restore();
}

/**
 * @param {number[][][]} loops
 * @param {Camera} camera
 */
function within(loops, camera) {
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach(([x, y], i) => {
      const [u, v] = camera.projectShown(x, y);
      if (i) path.lineTo(u, v);
      else path.moveTo(u, v);
    });
    path.closePath();
  }
  return path;
}

/** @param {Camera} camera */
function grain(camera) {
  const [left, top, right, bottom] = camera.shown;
  const lines = new Path2D();
  const spacing = Math.max(0.37, 7 / camera.scale);
  for (let line = Math.ceil((top + 0.5) / spacing); line * spacing < bottom - 0.5; line++) {
    const y = (line + 0.45 * Math.sin(line * 12.9)) * spacing;
    trace(lines, camera, [[left + 0.1, y], [right - 0.1, y]]);
  }
  return lines;
}
