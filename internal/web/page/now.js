// What the game last said. Only main.js writes here; every other module reads it and keeps no copy.

/** @import {Hello, Progress, Scene, State} from "./protocol.js" */

/**
 * @type {{
 *   hello?: Hello,
 *   connected: boolean,
 *   scene?: Scene,
 *   state?: State,
 *   stateTime: number,
 *   progress?: Progress,
 * }}
 */
export const now = { connected: false, stateTime: 0 };

/**
 * Reports whether a game is played by tilting a maze, against the clock.
 * @param {string} [game]
 */
export const isTilted = (game) => game === "tilt" || game === "labyrinth";
