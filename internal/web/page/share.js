// The buttons that copy a link to what is shown.

import { addressOf } from "./address.js";
import { all } from "./dom.js";
import { now } from "./now.js";

/**
 * Reports whether the text reached the clipboard.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no navigator.clipboard, but a page may still answer a copy command.
    const answer = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", answer);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", answer);
    return copied;
  }
}

export function watchShare() {
  for (const button of all("[data-copy-link]")) {
    const label = button.textContent;
    let timer = 0;
    button.onclick = async () => {
      if (!now.scene) return;
      const link = new URL(`#${addressOf(now.scene)}`, location.href).href;
      if (!(await copy(link))) return void prompt("Copy this link:", link);
      button.textContent = "Copied";
      clearTimeout(timer);
      timer = setTimeout(() => (button.textContent = label), 2000);
    };
  }
}
