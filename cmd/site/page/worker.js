// Runs the game. Its messages go to the page as strings; news of the loading goes as objects.

import { run } from "./module.js";

run("game.bin", (received) => postMessage({ received }))
  .then(() => "it met a fault of its own", (error) => error.message)
  .then((failure) => postMessage({ failure }));
