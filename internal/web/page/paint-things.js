// What lies in a maze. Each kind has a shape of its own, so that none is told by its colour alone.

/** @import {Brush} from "./brush.js" */
/** @import {Changes} from "./changes.js" */
/** @import {Layout, Thing} from "./protocol.js" */
import { footprint } from "./footprint.js";
import { disc, rounded, star, trace } from "./shapes.js";

/** @typedef {(brush: Brush, thing: Thing, changes: Changes, layout: Layout) => void} Painter */
/**
 * Paints all of a kind at once, so that neighbours join: pits in a trench, ice in a sheet, gates in one bar.
 * @typedef {(brush: Brush, things: Thing[], changes: Changes, layout: Layout) => void} GroupPainter
 */

const GEM_COLOUR = "#e0246a";
const FLAG_COLOUR = "#f5b014";
/** A switch and its gates are of one paint, and bear a key and a keyhole. */
const GATE_HUE = 278;
const GATE_COLOUR = `hsl(${GATE_HUE} 48% 52%)`;

const GEM = new Path2D("M-.55-.75H.55L1-.2L0 1L-1-.2Z");
const GEM_LIGHT = new Path2D("M-.55-.75H.55L.38-.2H-.38ZM-1-.2H-.38L0 1Z");
const GEM_SHADE = new Path2D("M1-.2H.38L0 1Z");
const GLINT = new Path2D("M0-1Q.1-.1 1 0Q.1 .1 0 1Q-.1 .1-1 0Q-.1-.1 0-1Z");
const POLE = new Path2D("M0 0V-1");
const PENNANT = new Path2D("M0-1L.72-.76L0-.52Z");
const KEY = new Path2D("M-.1 0a.36 .36 0 1 0-.72 0a.36 .36 0 1 0 .72 0H.85V.38M.42 0V.3");
const KEYHOLE = new Path2D("M-.17 .05A.4 .4 0 1 1 .17 .05L.3 .7H-.3Z");
/** The three lines of a snowflake, by one end of each. */
const FLAKE = [[0, 1], [0.87, 0.5], [0.87, -0.5]];

/** @type {(paint: Painter) => GroupPainter} */
const each = (paint) => (brush, things, changes, layout) => things.forEach((thing) => paint(brush, thing, changes, layout));

/** @type {Record<string, Record<string, GroupPainter>>} */
const LAYERS = {
  floor: { ice: paintIce, pit: paintPits, checkpoint: each(paintPad), switch: each(paintSwitch), gate: paintGates },
  standing: { bumper: each(paintBumper), checkpoint: each(paintFlag), gem: each(paintGem) },
};

/**
 * @param {"floor" | "standing"} layer
 * @param {Brush} brush
 * @param {Thing[]} things
 * @param {Layout} layout
 * @param {Changes} changes
 */
export function paintThings(layer, brush, things, layout, changes) {
  for (const [kind, paint] of Object.entries(LAYERS[layer])) {
    const group = things.filter((thing) => thing.kind === kind);
    if (group.length) paint(brush, group, changes, layout);
  }
}

/**
 * Paints a ring that spreads from where something has just happened.
 * @param {Brush} brush
 * @param {number[]} at
 * @param {number} glow
 * @param {string} colour
 */
export function paintRipple(brush, [x, y], glow, colour) {
  if (!glow) return;
  brush.pen.globalAlpha = glow;
  brush.paint(disc(brush.camera, x, y, 1.6 - glow), colour, 0.16 * brush.camera.scale);
  brush.pen.globalAlpha = 1;
}

/** @type {GroupPainter} */
function paintIce(brush, patches, _, { floor }) {
  const { camera } = brush;
  const [sheet, streaks, flakes] = [new Path2D(), new Path2D(), new Path2D()];
  for (const { at: [x, y], radius } of patches) {
    const [left, top, right, bottom] = [x - radius, y - radius, x + radius, y + radius];
    if (floor) rounded(sheet, camera, [left, top, right, bottom], radius);
    else trace(sheet, camera, [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]);
    // Squares take turns, as on a chessboard, to have a gleam or a snowflake.
    const odd = (x + y) % 2;
    for (const side of floor || odd ? [-0.45 * radius, 0.45 * radius] : []) {
      trace(streaks, camera, [[x + side - radius / 4, y + side + radius / 4], [x + side + radius / 4, y + side - radius / 4]]);
    }
    const arm = floor ? 0.48 : 0.26;
    for (const [dx, dy] of floor || !odd ? FLAKE : []) trace(flakes, camera, [[x - dx * arm, y - dy * arm], [x + dx * arm, y + dy * arm]]);
  }
  brush.paint(sheet, "#f4fcff", 0.16 * camera.scale);
  brush.paint(sheet, "#bfe4f2");
  brush.paint(streaks, "#fffc", 0.07 * camera.scale);
  brush.paint(flakes, "#5fa5c2", 0.06 * camera.scale);
}

/** @type {GroupPainter} */
function paintPits(brush, pits) {
  const { camera, pen } = brush;
  const mouth = new Path2D();
  for (const { at: [x, y], radius } of pits) rounded(mouth, camera, [x - radius, y - radius, x + radius, y + radius], radius);
  brush.paint(mouth, "#a9753c70", 0.14 * camera.scale);
  brush.paint(mouth, "#6b3f1b");
  // The far side of the bore shows, and shifts as the toy tilts.
  pen.save();
  pen.clip(mouth);
  brush.at(-0.3, () => brush.paint(mouth, "#35190a"));
  brush.at(-0.65, () => brush.paint(mouth, "#0a0502"));
  pen.restore();
}

/** @type {Painter} */
function paintPad(brush, { id, at: [x, y], radius }, changes) {
  const pad = disc(brush.camera, x, y, radius);
  brush.paint(pad, changes.reached(id) ? "#ffd566" : "#fff6");
  brush.paint(pad, changes.reached(id) ? "#b87708" : "#8a542880", 0.07 * brush.camera.scale);
  paintRipple(brush, [x, y], changes.glow(id), FLAG_COLOUR);
}

/**
 * The flag is white and low until the ball comes by and hoists it.
 * @type {Painter}
 */
function paintFlag(brush, { id, at: [x, y] }, changes) {
  const hoisted = changes.reached(id) ? 1 - changes.glow(id) : 0;
  brush.facing([x, y, 0], 0.85 + 0.3 * hoisted, () => {
    brush.paint(POLE, "#4a2a10", 0.09);
    brush.pen.translate(0, 0.3 * (1 - hoisted));
    brush.paint(PENNANT, "#4a2a10", 0.1);
    brush.paint(PENNANT, changes.reached(id) ? FLAG_COLOUR : "#fff");
  });
}

/** @type {Painter} */
function paintSwitch(brush, { at: [x, y], radius }, changes) {
  const { camera } = brush;
  const button = disc(camera, x, y, radius);
  const height = 0.35 * shut(changes);
  brush.paint(disc(camera, x, y, 1.28 * radius), `hsl(${GATE_HUE} 30% 30%)`);
  brush.extrude(button, 0, height, 0, GATE_HUE);
  brush.at(height, () => brush.paint(button, changes.opened ? `hsl(${GATE_HUE} 25% 42%)` : GATE_COLOUR));
  brush.facing([x, y, height], 0.8 * radius, () => brush.paint(KEY, changes.opened ? "#fff6" : "#fff", 0.22));
  paintRipple(brush, [x, y], changes.glow("gates"), GATE_COLOUR);
}

/**
 * Returns how far up the gates stand, from 1 to 0.
 * @param {Changes} changes
 */
const shut = (changes) => (changes.opened ? changes.glow("gates") : 1);

/**
 * They are painted with the floor, so that the walls hide their ends. Once they have sunk, their slots still show.
 * @type {GroupPainter}
 */
function paintGates(brush, gates, changes, { centre }) {
  const bars = gates.flatMap((gate) => gate.bars ?? []);
  const height = 0.62 * shut(changes);
  const gate = footprint(brush.camera, bars, centre, 0.25);
  brush.paint(gate, `hsl(${GATE_HUE} 40% 50% / 0.22)`);
  if (!height) return;
  brush.pen.globalAlpha = Math.min(1, 5 * height);
  brush.extrude(gate, 0, height, 0, GATE_HUE);
  brush.at(height, () => brush.paint(gate, GATE_COLOUR));
  for (const [x0, y0, x1, y1, radius] of bars) {
    const [x, y] = [(x0 + x1) / 2 - centre[0], (y0 + y1) / 2 - centre[1]];
    const bulge = radius ? radius / Math.hypot(x, y) : 1;
    const lock = [centre[0] + x * bulge, centre[1] + y * bulge];
    brush.at(height, () => brush.paint(disc(brush.camera, lock[0], lock[1], 0.38), GATE_COLOUR));
    brush.facing([...lock, height], 0.36, () => brush.paint(KEYHOLE, "#fff"));
  }
  brush.pen.globalAlpha = 1;
}

/** @type {Painter} */
function paintBumper(brush, { id, at, radius }, changes) {
  const { camera } = brush;
  const glow = changes.glow(id);
  const size = radius * (1.08 + 0.3 * glow);
  const post = disc(camera, at[0], at[1], size);
  brush.shadow(post, 0.3 * camera.scale);
  brush.extrude(post, 0, 0.55, 0, 8);
  brush.at(0.55, () => {
    brush.paint(post, `hsl(${12 + 36 * glow} 90% ${50 + 22 * glow}%)`);
    brush.paint(post, "#fff", 0.06 * camera.scale);
    brush.paint(star(camera, at, 8, [0.8 * size, 0.36 * size]), "#fff3c4");
  });
  paintRipple(brush, at, glow, "#ff7a1a");
}

/** @type {Painter} */
function paintGem(brush, { id, at: [x, y], radius }, changes) {
  const { camera, pen } = brush;
  const left = changes.reached(id) ? changes.glow(id) : 1;
  paintRipple(brush, [x, y], changes.glow(id), GEM_COLOUR);
  if (!left) return;
  const phase = 3 * changes.clock + id;
  pen.globalAlpha = left;
  brush.paint(disc(camera, x + 0.1, y + 0.3, 0.8 * radius), "#3a1c0030");
  brush.facing([x, y, 0.5 + 0.12 * Math.sin(phase) + 4 * (1 - left)], radius * (2.1 - 0.7 * left), () => {
    brush.paint(GEM, "#6d0a30", 0.16);
    brush.paint(GEM, GEM_COLOUR);
    brush.paint(GEM_LIGHT, "#fff7");
    brush.paint(GEM_SHADE, "#0003");
    pen.translate(0.55, -0.65);
    const glint = 0.45 + 0.3 * Math.sin(1.7 * phase);
    pen.scale(glint, glint);
    brush.paint(GLINT, "#fff");
  });
  pen.globalAlpha = 1;
}
