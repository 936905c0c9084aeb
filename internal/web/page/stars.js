import { make } from "./dom.js";
import { count } from "./words.js";

export const MOST_STARS = 3;

/**
 * Draws the stars won, and dimly those still to win.
 * @param {number} won
 */
export function stars(won) {
  const each = Array.from({ length: MOST_STARS }, (_, i) => (i < won ? make("b", {}, "★") : make("i", {}, "☆")));
  return make("span", { className: "stars", role: "img", ariaLabel: `${won} of ${MOST_STARS} stars` }, ...each);
}

/** More gems than this are drawn as one, with their number. */
const MOST_GEMS = 5;

/**
 * Draws the gems taken, and hollow those that were not.
 * @param {number} taken
 * @param {number} there
 */
export function gems(taken, there) {
  const gem = (/** @type {boolean} */ has) => (has ? make("b", {}, "◆") : make("i", {}, "◇"));
  const each = there > MOST_GEMS ? [gem(taken === there), ` ${taken}`] : Array.from({ length: there }, (_, i) => gem(i < taken));
  return make("span", { className: "gems", role: "img", ariaLabel: `${taken} of ${count(there, "gem")}` }, ...each);
}

/** @param {{total: number, length: number}} campaign */
export const starTotal = ({ total, length }) => `${total} of ${MOST_STARS * length} stars`;
