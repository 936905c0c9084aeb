// The maker's requests and answers. They are defined in ../../maker.

/**
 * @typedef {object} Form
 * @property {string} grid
 * @property {string} shape
 * @property {string} word
 * @property {number} size
 * @property {number} difficulty
 * @property {boolean} doors
 * @property {boolean} [things] such as pits and gems
 * @property {number} seed
 */

/**
 * @typedef {object} Request
 * @property {string} op generate, read, show, export, fly, search, or a tool's name
 * @property {string} [document]
 * @property {Form} [form]
 * @property {string} [file] in base64
 * @property {Record<string, string>} [legend] wall, from and to
 * @property {number[]} [at]
 * @property {number} [goal] which one is moved
 * @property {string} [format]
 * @property {string} [paper]
 * @property {boolean} [route]
 * @property {string[]} [methods] of searching
 * @property {string} [rule] to search by
 */

/**
 * The things of one kind, of which there may be none.
 * @typedef {{tool: string, symbol: string, colour: string, at: number[][]}} Things
 */

/**
 * A search. Each step explores one place.
 * @typedef {object} Trace
 * @property {number[][]} visits x, y, and the steps at which the place joins the frontier and leaves it
 * @property {boolean} round the places are not squares
 * @property {number} steps
 * @property {number[][]} [route]
 * @property {string} outcome
 * @property {string} [name] as the page has it
 */

/** @typedef {{words: string, lost: boolean}} Verdict */

/**
 * A maze and how it looks. Every point is an x and a y.
 * @typedef {object} Draft
 * @property {string} document
 * @property {boolean} linkable
 * @property {Form} [form] that it was generated from
 * @property {string[]} tools that can change it
 * @property {number[]} box left, top, width and height
 * @property {number} corridor its usual width
 * @property {number} step of the keyboard's cursor
 * @property {string} [lines] thin walls, as an SVG path
 * @property {string} [blocks] solid walls, likewise
 * @property {number[]} start
 * @property {number[][]} goals
 * @property {number[][]} [route]
 * @property {Things[]} [things]
 * @property {string[]} [searchRules] its own first
 * @property {boolean} [flown] only the autopilot can tell if it can be won
 * @property {string} facts
 * @property {Record<string, string>} [games] the maze for each game that can play it
 * @property {string} [unplayable] why some cannot
 */

/**
 * @typedef {object} Answer
 * @property {string} [error]
 * @property {boolean} [unanswered] the error is of the way to the maker, and says nothing of the request
 * @property {Draft} [draft]
 * @property {Verdict} [verdict] on a flight
 * @property {Trace[]} [traces]
 * @property {string[]} [shapes]
 * @property {string} [note] what was assumed in reading
 * @property {string} [picture] the one that was read, if it has no grid, in base64
 * @property {string} [file] in base64
 * @property {string} [name] of that file
 */

/**
 * A draft as the page keeps it.
 * @typedef {Draft & {note?: string, verdict?: Verdict, picture?: ImageBitmap, gesture?: unknown}} Version
 */

export {};
