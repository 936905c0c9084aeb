// The way to the maker on the static site: a worker, started when it is first needed. This file takes the place of the socket's.

/** @import {Maker} from "../../../internal/web/page/make-channel.js" */
/** @import {Answer} from "../../../internal/web/page/make-protocol.js" */

/** @returns {Maker} */
export function openMaker() {
  /**
   * Set while the module runs.
   * @type {Worker | undefined}
   */
  let running;
  return {
    ask: (request, onNews) => new Promise((/** @type {(answer: Answer) => void} */ resolve) => {
      const worker = running ?? new Worker(new URL("make-worker.js", import.meta.url), { type: "module" });
      const send = () => worker.postMessage(JSON.stringify(request));
      /** @param {string} cause */
      const fail = (cause) => {
        worker.terminate();
        const error = running ? `The maze maker stopped: ${cause}` : `The maze maker could not be loaded: ${cause}. Check the connection, and reload the page`;
        resolve({ error, unanswered: true });
        running = undefined;
      };
      worker.onerror = (event) => fail(event.message ?? "a script did not arrive");
      worker.onmessage = ({ data }) => {
        if (typeof data === "string") resolve(JSON.parse(data));
        else if ("received" in data) onNews(`Loading the maze maker… ${(data.received / 1e6).toFixed(1)} MB`);
        else if ("failure" in data) fail(data.failure);
        else {
          running = worker;
          send();
        }
      };
      if (running) send();
    }),
    hear() {},
    lost() {},
  };
}
