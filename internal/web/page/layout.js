// Letter keys go by their place on the keyboard, and are named here as on a QWERTY one.
// The player is shown what their own keyboard has there.

import { all } from "./dom.js";

/** @type {Map<string, string>} */
const labels = new Map();

/**
 * Returns what is printed on the player's key.
 * @param {string} name
 */
export const keyLabel = (name) => labels.get(name) ?? name;

/**
 * Returns the QWERTY name of a letter's place, or else what the key types.
 * @param {{code: string, key: string}} event
 */
export function keyName({ code, key }) {
  if (/^Key[A-Z]$/.test(code)) return code.slice(3);
  if (!/^[a-z]$/i.test(key)) return key;
  return code ? "" : key.toUpperCase(); // a keyboard on the screen has no places
}

/** @param {[string, string][]} keys each one's code, and what it types */
function learn(keys) {
  for (const [code, key] of keys) if (code.startsWith("Key") && key.length === 1) labels.set(code.slice(3), key.toUpperCase());
  for (const { dataset } of all("button[data-key]")) dataset.label = keyLabel(dataset.key ?? "");
}

/** Where the browser does not tell the layout, each key is learnt as it is pressed. */
export function watchLayout() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} */ (navigator);
  learn([]);
  keyboard?.getLayoutMap?.().then((layout) => learn([...layout]), () => {});
  addEventListener("keydown", ({ code, key, shiftKey, altKey, ctrlKey, metaKey, repeat }) => {
    if (!(shiftKey || altKey || ctrlKey || metaKey || repeat)) learn([[code, key]]);
  });
}
