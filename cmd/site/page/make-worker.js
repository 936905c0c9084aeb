// Runs the maker. Its answers go to the page as strings; news of the loading goes as objects.

import { run } from "./module.js";

const name = "maker.bin";

/**
 * Adds the module to this build's cache, from which the service worker will serve it offline.
 * @param {Blob} packed
 */
async function keep(packed) {
  try {
    const [cache, address] = [await self.caches?.open(new URL(".", import.meta.url).href), new URL(name, import.meta.url)];
    if (cache && !(await cache.match(address))) await cache.put(address, new Response(packed));
  } catch (error) {
    console.warn(error);
  }
}

run(name, (received) => postMessage({ received }), keep)
  .then(() => "it met a fault of its own", (error) => error.message)
  .then((failure) => postMessage({ failure }));
