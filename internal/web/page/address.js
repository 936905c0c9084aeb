// The part of the page's address after the #, which names what is shown.

/** @import {Scene} from "./protocol.js" */

/** A link has a byte for a cell, and the server takes its text even if escaping makes it six times as long. */
const LONGEST_BOARD = 40000;
/** Past the game's limit, so that it says so, but well within that of a message. */
const LONGEST_CHALLENGE = 100000;

/**
 * Names a level as "walk=3", the user's own maze as "walk", an unfinished game as "saved=ID", a board as "board=RR.LL",
 * a maze in the Make tab as "make&maze=LETTERS" and that maze in a game as "walk&maze=LETTERS".
 * @param {Scene} scene
 */
export function addressOf({ game, number, saved, daily, challenge, made, squares }) {
  if (game === "board") return `board=${squares.join(".")}`;
  if (challenge) return challengeAddress(challenge);
  if (daily) return dailyAddress(game, daily);
  if (made) return madeAddress(game, made);
  if (saved) return savedAddress(saved);
  return number ? levelAddress(game, number) : game;
}

/**
 * @param {string} game
 * @param {number} level
 */
export const levelAddress = (game, level) => `${game}=${level}`;

/**
 * @param {string} game
 * @param {string} day a date, or "today"
 */
export const dailyAddress = (game, day) => `${game}&day=${day}`;

/** @param {string} letters */
export const challengeAddress = (letters) => `challenge=${letters}`;

/** Returns the date where the player is, as in 2027-01-31. */
export function today() {
  const date = new Date();
  return new Date(date.getTime() - date.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {string} address */
export const linkTo = (address) => new URL(`#${address}`, location.href).href;

/**
 * @param {string} game
 * @param {string} maze
 */
export const madeAddress = (game, maze) => `${game}&maze=${encodeURIComponent(maze)}`;

/** @param {string} id */
export const savedAddress = (id) => `saved=${encodeURIComponent(id)}`;

/**
 * Returns the fields of the request that opens an address. The game judges them, and says what is wrong.
 * @param {string} address
 * @param {string[]} ownGames with no level, these open the user's maze, and the others the level reached
 */
export function requestFor(address, ownGames) {
  const parts = new URLSearchParams(address);
  const [[name, value] = ["", ""]] = parts;
  const [made, day] = [parts.get("maze"), parts.get("day")?.slice(0, 20)];
  if (made) return { game: name, made };
  if (day) return { game: name, daily: day === "today" ? today() : day };
  if (name === "challenge") return { challenge: value.slice(0, LONGEST_CHALLENGE) || "?" };
  if (name === "saved") return { saved: value };
  if (name === "board") return { game: name, text: value.replaceAll(".", "\n").slice(0, LONGEST_BOARD) };
  if (!/^\d{0,9}$/.test(value)) return undefined;
  return { game: name, level: Number(value), own: !value && ownGames.includes(name) };
}
