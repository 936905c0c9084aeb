/** @import {Channel} from "./channel.js" */
/** @import {Message, Send} from "./protocol.js" */
import { openChannel } from "./channel.js";

// Seconds of silence after which the other side is pinged, reported as stalled, and replaced.
// It is kept for so long because it may only be busy with a huge maze.
const pingAfter = 2;
const stalledAfter = 5;
const replaceAfter = 60;

/**
 * Keeps a link to the game's rules, trying again whenever it is lost. After a loss, a hello says that it is back:
 * the same object as before, if it is the same link.
 * @param {(message: Message) => void} onMessage
 * @param {(reason: string, closed: boolean) => void} onLost the reason is a sentence for the player; unless the link is closed, answers may still come
 * @returns {Send}
 */
export function connect(onMessage, onLost) {
  /** @type {Channel | undefined} */
  let channel;
  /** @type {Message | undefined} */
  let hello;
  let seq = 0;
  let wait = 0;
  // Counted in ticks and not by the clock, so that a computer's sleep is no stall.
  let silence = 0;

  const open = async () => {
    silence = 0;
    channel = await openChannel(hear, reopen).catch((error) => void reopen(error.message));
  };
  /** @param {string} text */
  const hear = (text) => {
    const message = JSON.parse(text);
    const stalled = silence >= stalledAfter;
    wait = silence = 0;
    if (message.type === "hello") hello = message;
    else if (stalled && hello) onMessage(hello);
    if (message.type !== "pong") onMessage(message);
  };
  /** @param {string} reason */
  const reopen = (reason) => {
    channel?.close();
    channel = hello = undefined;
    onLost(reason, true);
    wait = Math.min(2 * wait + 250, 3000);
    setTimeout(open, wait);
  };

  setInterval(() => {
    if (!channel) return;
    const reason = "The game is not answering. Waiting for it…";
    silence++;
    if (silence === pingAfter) channel.send(JSON.stringify({ type: "ping" }));
    else if (silence === stalledAfter) onLost(reason, false);
    else if (silence === replaceAfter) reopen(reason);
  }, 1000);
  open();
  return (type, fields) => {
    seq++;
    // Before the hello no game has been opened, so input is dropped as it is while there is no link.
    if (hello) channel?.send(JSON.stringify({ type, seq, ...fields }));
    return seq;
  };
}
