// Moves the focus by direction, for a player who has no pointer and no Tab key.

import { all } from "./dom.js";

/** @param {Element} control */
function middle(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Focuses the nearest control in a direction, or slides the slider that has the focus.
 * @param {Element} within
 * @param {{x: number, y: number}} way
 */
export function moveFocus(within, { x, y }) {
  const from = document.activeElement;
  if (from instanceof HTMLInputElement && from.type === "range" && x) {
    from.stepUp(x);
    from.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  const controls = all("button:enabled, input:enabled, select:enabled, a[href]").filter((control) => within.contains(control) && control.offsetParent);
  if (!from || !controls.some((control) => control === from)) return controls[0]?.focus();
  const [fromX, fromY] = middle(from);
  /** @param {Element} control */
  const cost = (control) => {
    const [toX, toY] = middle(control);
    const [along, aside] = [(toX - fromX) * x + (toY - fromY) * y, Math.abs((toX - fromX) * y - (toY - fromY) * x)];
    // Left and right keep to their row. Up and down go to the next, however far aside its controls are.
    return along > 4 ? along + aside * (x ? 8 : 0.1) : Infinity;
  };
  controls.filter((control) => cost(control) < Infinity).sort((a, b) => cost(a) - cost(b))[0]?.focus();
}
