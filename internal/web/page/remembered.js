/**
 * A value that outlasts a reload. A browser that refuses storage keeps it for this visit only.
 * @template {string | number | boolean} T
 * @param {"localStorage" | "sessionStorage"} storage for every tab, or for this one
 * @param {string} name
 * @param {T} initial
 */
export function remembered(storage, name, initial) {
  const key = `ballmaze.${name}`;
  let value = initial;
  try {
    const stored = JSON.parse(window[storage].getItem(key) ?? "null");
    if (typeof stored === typeof initial) value = stored;
  } catch {
    // The initial value stands.
  }
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      try {
        window[storage].setItem(key, JSON.stringify(next));
      } catch {
        // It is still held in memory.
      }
    },
  };
}
