// Brings the user's own maze into the Make tab: typed, pasted, dropped or chosen.

/** @import {Change} from "./make.js" */
import { element, typed } from "./dom.js";
import { isForTheGame } from "./keys.js";
import { now } from "./now.js";

const LARGEST_FILE_MB = 8;

/** @param {string} base64 */
export const blobOf = (base64) => new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/**
 * @param {Change} change
 * @param {(words: string) => void} showFault
 */
export function watchFiles(change, showFault) {
  const [box, chooser] = [typed("make-text", HTMLTextAreaElement), typed("make-file", HTMLInputElement)];
  const fields = [...element("legend").querySelectorAll("input")];
  /**
   * The last thing given, to be read again if its symbols are named.
   * @type {Blob | undefined}
   */
  let source;

  /**
   * @param {Blob | undefined} blob
   * @param {unknown} [gesture]
   */
  const read = async (blob, gesture) => {
    source = blob;
    if (!blob) return showFault("");
    if (blob.size > LARGEST_FILE_MB << 20) return showFault(`the file is over the limit of ${LARGEST_FILE_MB} MB`);
    const file = await base64Of(blob).catch(() => showFault("the file cannot be read"));
    const legend = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    if (typeof file === "string" && blob === source) change({ op: "read", file, legend }, gesture);
  };
  const readBox = (/** @type {unknown} */ gesture) => read(box.value.trim() ? new Blob([box.value]) : undefined, gesture);

  /**
   * Takes a file, or text that is not meant for a field.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    if (now.scene?.game !== "make" || !data) return;
    const text = data.getData("text/plain");
    // A spreadsheet's cells are copied as a picture too, and their text is surer.
    if (data.files.length > 0 && !text.includes("\t")) read(data.files[0]);
    else if (text && (isForTheGame(event) || (event.target === box && box.selectionStart === box.selectionEnd))) {
      box.value = text;
      readBox(undefined);
    } else return;
    event.preventDefault();
  };

  box.oninput = () => readBox(box);
  for (const field of fields) field.oninput = () => read(source, fields);
  element("make-choose").onclick = () => chooser.click();
  chooser.onchange = async () => {
    await read(chooser.files?.[0]);
    chooser.value = ""; // so that choosing the same file again counts as a change
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => now.scene?.game === "make" && event.preventDefault());
}
