/** @import {Message, Send} from "./protocol.js" */

/**
 * Keeps a connection to the server, trying again whenever it is lost.
 * @param {(message: Message) => void} onMessage
 * @param {() => void} onLost
 * @returns {Send}
 */
export function connect(onMessage, onLost) {
  /** @type {WebSocket} */
  let socket;
  let seq = 0;
  let wait = 0;
  const open = () => {
    socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onmessage = (event) => {
      wait = 0;
      onMessage(JSON.parse(event.data));
    };
    socket.onclose = () => {
      onLost();
      wait = Math.min(2 * wait + 250, 3000);
      setTimeout(open, wait);
    };
  };
  open();
  return (type, fields) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, seq: ++seq, ...fields }));
    return seq;
  };
}
