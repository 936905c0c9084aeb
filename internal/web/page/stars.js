import { make } from "./dom.js";

export const MOST_STARS = 3;

/**
 * Draws the stars won, and dimly those still to win.
 * @param {number} won
 */
export function stars(won) {
  const each = Array.from({ length: MOST_STARS }, (_, i) => (i < won ? make("b", {}, "★") : make("i", {}, "☆")));
  return make("span", { className: "stars", role: "img", ariaLabel: `${won} of ${MOST_STARS} stars` }, ...each);
}

/** @param {{total: number, length: number}} campaign */
export const starTotal = ({ total, length }) => `${total} of ${MOST_STARS * length} stars`;
