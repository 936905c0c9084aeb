// The way to the maker: over the game's link. The static site puts its own file in this one's place.

/** @import {Answer, Request} from "./make-protocol.js" */
/** @import {Made, Send} from "./protocol.js" */
import { now } from "./now.js";

/**
 * @typedef {object} Maker
 * @property {(request: Request, onNews: (words: string) => void) => Promise<Answer>} ask one at a time; a failure is an answer too
 * @property {(message: Made) => void} hear takes an answer that came over the game's link
 * @property {(reason: string) => void} lost takes the news that the game's link has closed
 */

/**
 * @param {Send} post
 * @returns {Maker}
 */
export function openMaker(post) {
  /** @type {{seq: number, resolve: (answer: Answer) => void} | undefined} */
  let waiting;
  return {
    ask: (make) => new Promise((resolve) => {
      if (now.connected) waiting = { seq: post("make", { make }), resolve };
      else resolve({ error: "that must wait until the game answers again", unanswered: true });
    }),
    hear({ seq, answer }) {
      if (seq === waiting?.seq) waiting.resolve(answer);
    },
    lost: (error) => waiting?.resolve({ error, unanswered: true }),
  };
}
