// What the win card says of a race, and its link for the next one.

import { challengeAddress, linkTo } from "./address.js";
import { element, setText } from "./dom.js";
import { now } from "./now.js";
import { copyOnClick } from "./share.js";
import { sentence } from "./words.js";

export function watchChallenge() {
  copyOnClick(element("copy-challenge"), () => (now.state?.challenge ? linkTo(challengeAddress(now.state.challenge)) : ""));
}

/**
 * @param {number} seconds
 * @param {number} rival
 */
export function outcome(seconds, rival) {
  if (seconds === rival) return "A dead heat";
  const gap = Math.abs(seconds - rival);
  return `${seconds < rival ? "You win" : "The ghost wins"} by ${gap.toFixed(gap < 0.01 ? 3 : 2)} s`;
}

export function showChallenge() {
  const { rival, challenge, noLink } = now.state ?? {};
  element("challenge").hidden = !challenge && !noLink;
  element("copy-challenge").hidden = !challenge;
  setText("challenge-line", noLink ? sentence(noLink) : rival ? "Send your run back" : "Challenge a friend to race this run");
}
