// The buttons that copy a link, or a result.

import { addressOf, linkTo } from "./address.js";
import { showAlert } from "./alerts.js";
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

/**
 * @param {HTMLElement} button
 * @param {() => string} textNow returns "" if there is nothing to copy
 */
export function copyOnClick(button, textNow) {
  const label = button.textContent;
  let timer = 0;
  button.onclick = async () => {
    const text = textNow();
    if (!text) return;
    if (!(await copy(text))) return void prompt("Copy this:", text);
    button.textContent = "Copied";
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = label), 2000);
  };
}

function linkToWhatIsShown() {
  if (!now.scene) return "";
  if (now.scene.game !== "make" || now.scene.made) return linkTo(addressOf(now.scene));
  showAlert("request", "This maze is a picture, or too large for a link. Download it instead.");
  return "";
}

export function watchShare() {
  for (const button of all("[data-copy-link]")) copyOnClick(button, linkToWhatIsShown);
}
