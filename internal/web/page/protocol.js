// The server's messages. They are defined in ../protocol.go.

/**
 * What does not change from frame to frame.
 * @typedef {object} Scene
 * @property {"scene"} type
 * @property {string} game
 * @property {string} title
 * @property {number} number the level, or 0 for the user's own maze
 * @property {number} reached the first level not yet won
 * @property {number} rows
 * @property {number} cols
 * @property {number} ballRadius
 * @property {number} wallRadius
 * @property {boolean} open the border has floor in it, and needs a rim
 * @property {boolean} drops a rolling ball falls into a goal that it passes over
 * @property {string[]} squares
 * @property {number} top
 * @property {number} left
 * @property {number[]} [exits]
 * @property {{columns: number[], why: string}[]} [falls]
 */

/**
 * One frame.
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} status
 * @property {boolean} upright
 * @property {number[]} tilt degrees towards the right and bottom
 * @property {number} turn degrees clockwise
 * @property {number[][]} balls x, y, and the rotation about three axes
 * @property {number[]} [ghost]
 * @property {number[][]} [route]
 * @property {number} seconds
 * @property {boolean} ticking
 * @property {number} moves
 * @property {number} bumps
 * @property {number} par
 * @property {number} best
 * @property {number} stars
 * @property {string} [notice]
 */

/** @typedef {{type: "hello", own: string, game: string}} Hello */
/** @typedef {{type: "error", seq: number, message: string}} Failure */
/** @typedef {Scene | State | Hello | Failure} Message */
/** @typedef {(type: string, fields?: object) => number} Send returns the request's number */

export {};
