// Loads a WebAssembly module of the site, and runs it in this worker.

/** After so many milliseconds without a byte, a download is given up. */
const patience = 30_000;

/**
 * Resolves if the module's main ends.
 * @param {string} name
 * @param {(received: number) => void} onProgress in bytes
 * @param {(packed: Blob) => Promise<void>} [onSound] given the download, once that is known to be a module
 */
export async function run(name, onProgress, onSound) {
  if (!("WebAssembly" in self && "DecompressionStream" in self)) throw new Error("this browser is too old, or has WebAssembly turned off");
  const [packed] = await Promise.all([download(name, onProgress), import(new URL("wasm_exec.js", import.meta.url).href)]);
  const module = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().catch(() => {
    throw new Error(`${name} is damaged`);
  });
  const go = new (Reflect.get(self, "Go"))(); // from wasm_exec.js
  const { instance } = await WebAssembly.instantiate(module, go.importObject);
  await onSound?.(packed);
  await go.run(instance);
}

/**
 * @param {string} name
 * @param {(received: number) => void} onProgress
 */
async function download(name, onProgress) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error("the download stalled")), patience);
  let timer = watch();
  const response = await fetch(new URL(name, import.meta.url), { signal: stalled.signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for ${name}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (;;) {
    const { value } = await reader.read();
    clearTimeout(timer);
    if (!value) return new Blob(chunks);
    timer = watch();
    chunks.push(value);
    received += value.length;
    onProgress(received);
  }
}
