// The red alert over the toy. Each is filed under its cause, and goes when that does.

import { element, setText } from "./dom.js";
import { sentence } from "./words.js";

/** The first that holds is shown: the link to the game is lost, or the player's last request was refused. */
const causes = { link: "", request: "" };

/**
 * @param {keyof typeof causes} cause
 * @param {string} text empty when the cause has gone
 */
export function showAlert(cause, text) {
  if (causes[cause] === text) return;
  causes[cause] = text;
  const shown = Object.values(causes).find(Boolean) ?? "";
  setText("alert", sentence(shown));
  element("alert").hidden = !shown;
}

element("alert").onclick = () => showAlert("request", "");
