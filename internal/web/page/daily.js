// The daily puzzles: their buttons in the dialogs, and the line to share on the win card.

/** @import {Navigation} from "./navigation.js" */
import { dailyAddress, linkTo } from "./address.js";
import { all, element, make, setText } from "./dom.js";
import { now } from "./now.js";
import { copyOnClick } from "./share.js";
import { stars } from "./stars.js";
import { capital, count } from "./words.js";

/** @param {Navigation} navigation */
export function watchDailies(navigation) {
  for (const row of all(".dailies")) {
    row.onclick = ({ target }) => {
      const button = /** @type {HTMLElement} */ (target).closest("button");
      if (!button) return;
      row.closest("dialog")?.close();
      navigation.go(dailyAddress(button.value, "today"));
    };
  }
  copyOnClick(element("copy-result"), () => {
    const { scene, state } = now;
    return scene?.daily && state?.share ? `${state.share} ${linkTo(dailyAddress(scene.game, scene.daily))}` : "";
  });
}

export function showDailies() {
  for (const row of all(".dailies")) {
    for (const [i, { game, stars: won, streak }] of (now.progress?.dailies ?? []).entries()) {
      // A button is kept, since it may have the focus.
      const button = row.children[i] ?? row.appendChild(make("button", { value: game }));
      button.ariaLabel = [`Daily ${game}`, won ? count(won, "star") : "not yet won", streak].filter(Boolean).join(", ");
      button.replaceChildren(`Daily ${capital(game)}`, stars(won), make("small", {}, streak || "No streak"));
    }
  }
}

export function showDailyResult() {
  const line = now.state?.share ?? "";
  setText("share-line", line);
  element("daily-result").hidden = !line;
}
