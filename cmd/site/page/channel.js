// The way to the game's rules on the static site: a worker. This file takes the place of the socket's.

/** @import {Channel} from "../../../internal/web/page/channel.js" */
import { keepOffline, keepProgress } from "./keep.js";

/**
 * Resolves when the game has been downloaded and is running.
 * @param {(text: string) => void} onText
 * @param {(reason: string) => void} onClose
 * @returns {Promise<Channel>}
 */
export function openChannel(onText, onClose) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    let running = false;
    const close = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    /** @param {string} cause */
    const fail = (cause) => {
      close();
      const reason = `The game ${running ? "stopped" : "could not be loaded"}: ${cause}. Trying again…`;
      document.getElementById("loading-words")?.replaceChildren(reason);
      if (running) onClose(reason);
      else reject(new Error(reason));
    };
    worker.onerror = (event) => fail(event.message ?? "a script did not arrive");
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") {
        keepProgress(data);
        onText(data);
      } else if ("received" in data) {
        document.getElementById("loading-bar")?.setAttribute("value", data.received);
      } else if ("failure" in data) {
        fail(data.failure);
      } else {
        running = true;
        document.getElementById("loading")?.remove();
        resolve({ send: (text) => worker.postMessage(text), close });
        keepOffline();
      }
    };
  });
}
