// Asks the browser to keep the site and the player's progress. Over plain HTTP it offers neither, and the game plays on.

let asked = false;

// While this is held, an update leaves the files of this build in their cache.
navigator.locks?.request(new URL(".", import.meta.url).href, { mode: "shared" }, () => new Promise(() => {})).catch(console.warn);

/** Called once the game is here, so that it is not downloaded twice at once. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker?.register("service-worker.js");
    if (navigator.onLine) await registration?.update();
  } catch (error) {
    console.warn(error);
  }
}

/**
 * Asks that storage is not cleared to make room. A browser may put the question to the
 * player, so it waits until there is something to lose.
 * @param {string} text a message from the game
 */
export function keepProgress(text) {
  if (asked) return;
  const { type, status } = JSON.parse(text);
  asked = status === "solved" || type === "imported";
  if (asked) navigator.storage?.persist?.().catch(console.warn);
}
