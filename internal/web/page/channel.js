// The way to the game's rules: a WebSocket. The static site puts its own file in this one's place.

/**
 * @typedef {object} Channel
 * @property {(text: string) => void} send
 * @property {() => void} close after it, nothing more is heard
 */

/**
 * @param {(text: string) => void} onText
 * @param {(reason: string) => void} onClose
 * @returns {Promise<Channel>}
 */
export async function openChannel(onText, onClose) {
  const tryAgainLater = 1013;
  const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => onText(event.data);
  socket.onclose = ({ code, reason }) => onClose(code === tryAgainLater ? reason : "The connection to ballmaze is lost. Trying again…");
  return {
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
