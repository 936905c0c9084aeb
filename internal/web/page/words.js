// How figures and messages are written.

import { isTilted } from "./now.js";

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Go's errors have no capital and no full stop.
 * @param {string} text
 */
export const sentence = (text) => capital(/[^.…?]$/.test(text) ? `${text}.` : text);

/**
 * Writes a par or a best, either of which is 0 if there is none.
 * @param {string} game
 * @param {number} value
 */
export const score = (game, value) => (value ? value.toFixed(isTilted(game) ? 1 : 0) : "–");
