// The server's messages. They are defined in ../../wire/protocol.go.

/**
 * What does not change from frame to frame.
 * @typedef {object} Scene
 * @property {"scene"} type
 * @property {number} seq of the request that it answers
 * @property {string} game
 * @property {string} [saved] the unfinished game, if nothing else can open this maze again
 * @property {string} [made] the maze, if the address holds it
 * @property {number[]} [goal] x and y of the first
 * @property {string} title
 * @property {string} [challenge] the letters of the link that is being raced
 * @property {string} [daily] the date, if it is a daily puzzle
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
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

/**
 * One frame.
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} seq of the latest request
 * @property {string} status
 * @property {boolean} upright
 * @property {number[]} tilt degrees towards the right and bottom
 * @property {number} turn degrees clockwise
 * @property {number[][]} balls x, y, and the rotation about three axes
 * @property {number[]} [ghost]
 * @property {number[][]} [route]
 * @property {number[][]} [way] by which a walking ball has just come
 * @property {number} seconds
 * @property {boolean} ticking
 * @property {number} moves
 * @property {number} bumps
 * @property {number} par
 * @property {number} best
 * @property {number} stars
 * @property {boolean} helped
 * @property {boolean} revealing
 * @property {boolean} newBest
 * @property {boolean} finale this win ends the campaign
 * @property {number} [rival] the seconds to beat in a challenge
 * @property {string} [challenge] after a win, the letters of a link to the run
 * @property {string} [noLink] or why there are none
 * @property {string} [share] a line about a daily puzzle that has been won
 * @property {string} [notice]
 * @property {number} [speed] squares a second
 * @property {number} [knocks] a count
 * @property {number} [knock] the force of the latest
 * @property {number} [falls]
 * @property {number} [gems] taken
 * @property {boolean} [opened] the switch has been pressed
 */

/** @typedef {{type: "hello", own: string, game: string}} Hello */
/** @typedef {{type: "error", seq: number, message: string}} Failure */
/** @typedef {{length: number, reached: number, stars: number[], total: number}} Campaign */
/** @typedef {{id: string, title: string, game: string, number: number, moves: number, seconds: number}} Unfinished */
/** @typedef {{game: string, stars: number, streak: string}} Daily */
/** @typedef {{type: "progress", campaigns: Record<string, Campaign>, unfinished: Unfinished[], dailies: Daily[]}} Progress */
/** @typedef {{type: "overview", rows: number, cols: number, scale: number, squares: string[]}} WholeMaze */
/** @typedef {{type: "export", text: string} | {type: "imported", message: string} | {type: "pong"}} Note */
/** @typedef {{type: "made", seq: number, answer: import("./make-protocol.js").Answer}} Made */
/** @typedef {Scene | State | Made | Hello | Failure | Progress | WholeMaze | Note} Message */
/** @typedef {(type: string, fields?: object) => number} Send returns the request's number */

export {};
