// The server's messages. They are defined in ../../wire/protocol.go.

/**
 * What does not change from frame to frame.
 * @typedef {object} Scene
 * @property {"scene"} type
 * @property {number} seq of the request that it answers
 * @property {string} game
 * @property {string} [levelID] sent back with input
 * @property {string} [saved] the unfinished game, if nothing else can open this maze again
 * @property {string} [made] the maze, if the address holds it
 * @property {string} title
 * @property {string} [challenge] the letters of the link that is being raced
 * @property {string} [daily] the date, if it is a daily puzzle
 * @property {number} number the level, or 0 for the user's own maze
 * @property {number} reached the first level not yet won
 * @property {number} ballRadius
 * @property {number} wallRadius
 * @property {boolean} drops a rolling ball falls into a goal that it passes over
 * @property {Layout} [layout] of a maze
 * @property {number} [gems] in all of it
 * @property {boolean} [oneMode] it cannot be held the other way
 * @property {number} rows of a board, as is all that follows
 * @property {number} cols
 * @property {string[]} squares
 * @property {number[]} [exits]
 * @property {{columns: number[], why: string}[]} [falls]
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

/**
 * Where the parts of a maze lie. Its walls, goals and things are only those near the ball.
 * @typedef {object} Layout
 * @property {number[]} size
 * @property {number[]} centre of every arc
 * @property {boolean} rim a wall runs round outside the size
 * @property {number[][][]} [floor] its outline as loops of places, unless it is made of squares
 * @property {Wall[]} walls
 * @property {number[]} goal the first, however far away
 * @property {number[][]} goals
 * @property {Thing[]} things
 */

/**
 * X and y of two ends, and then the radius of a clockwise arc, 0 for a straight wall, or -1 for the solid rectangle between them.
 * @typedef {number[]} Wall
 */

/** @typedef {{id: number, kind: string, at: number[], radius: number, bars?: Wall[]}} Thing */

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
 * @property {number} [depth] to which the ball has sunk in a pit
 * @property {number[]} [reached] the ids of the gems taken, and of its checkpoint
 */

/** @typedef {{type: "hello", own: string[], game: string}} Hello */
/** @typedef {{type: "error", seq: number, message: string}} Failure */
/** @typedef {{length: number, reached: number, stars: number[], total: number, gems?: number[], gemsThere?: number[]}} Campaign */
/** @typedef {{id: string, title: string, game: string, number: number, moves: number, seconds: number}} Unfinished */
/** @typedef {{game: string, stars: number, streak: string}} Daily */
/** @typedef {{type: "progress", campaigns: Record<string, Campaign>, unfinished: Unfinished[], dailies: Daily[]}} Progress */
/** @typedef {{type: "overview", rows: number, cols: number, scale: number, squares: string[]}} WholeMaze */
/** @typedef {{type: "export", text: string} | {type: "imported", message: string} | {type: "pong"}} Note */
/** @typedef {{type: "made", seq: number, answer: import("./make-protocol.js").Answer}} Made */
/** @typedef {Scene | State | Made | Hello | Failure | Progress | WholeMaze | Note} Message */
/** @typedef {(type: string, fields?: object) => number} Send returns the request's number */

export {};
