// A gamepad plays the game, or walks the page's controls. Its buttons press the page's own.

/** @import {Arrows} from "./keys.js" */
/** @import {Lean} from "./lean.js" */
import { all, element } from "./dom.js";
import { moveFocus } from "./focus.js";
import { vector } from "./keys.js";
import { isTilted, now } from "./now.js";

/** The standard layout, by an Xbox pad's names. The d-pad has the names of the keys that it stands for. */
const BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
/**
 * What each presses during a game: the first such button that is on show.
 * @type {Record<string, string>}
 */
const PRESSES = {
  B: "[data-send=undo], [data-edit=undo]",
  X: "footer [data-send=restart]",
  Y: "#level",
  LB: "#left, [data-send=undo]",
  RB: "#right, [data-send=redo]",
  LT: "footer .switch [aria-pressed=false]",
  RT: "#demo, [data-send=hint], [data-send=drop]",
  Start: "#pause",
};
/** A worn stick rests up to this far from its centre. */
const SLACK = 0.15;
/** How far a stick goes to count as an arrow, and how far back to stop counting. */
const [PUSHED, RELEASED] = [0.6, 0.4];
/** Milliseconds before a held direction repeats, and between repeats. */
const [DELAY, REPEAT] = [350, 110];

/** @param {string} name */
const isArrow = (name) => name.startsWith("Arrow");

/** The page, as one or more pads drive it. */
export class Gamepads {
  #arrows;
  #lean;
  /**
   * What is down, and when it next repeats.
   * @type {Map<string, number>}
   */
  #down = new Map();
  #leaning = false;
  #polling = false;
  /** Whether the player has left the game for the controls around it. */
  #browsing = false;
  /** @type {Element | undefined} */
  #lastScope;

  /**
   * @param {Arrows} arrows
   * @param {Lean} lean
   */
  constructor(arrows, lean) {
    this.#arrows = arrows;
    this.#lean = lean;
    addEventListener("gamepadconnected", () => this.#polling || this.#poll());
    addEventListener("pointerdown", () => {
      this.#browsing = false;
      document.body.classList.remove("pad");
    });
  }

  /** Returns what the pad moves the focus in, or nothing while it plays. */
  #scope() {
    return all("dialog:modal")[0] ?? (this.#browsing ? document.body : all("#won:not([hidden])")[0]);
  }

  /** A pad sends no events, so it is read at each frame. One that is unplugged lets go of everything. */
  #poll() {
    const [pads, time, scope] = [navigator.getGamepads().filter((pad) => pad !== null), performance.now(), this.#scope()];
    this.#polling = pads.length > 0;
    if (this.#polling) requestAnimationFrame(() => this.#poll());
    const pressed = new Set(BUTTONS.filter((_, i) => pads.some(({ buttons }) => buttons[i]?.pressed)));
    const stick = pads.map(({ axes: [x = 0, y = 0] }) => [x, y]).find((axes) => Math.hypot(...axes) > SLACK) ?? [0, 0];
    const analogue = isTilted(now.scene?.game) || now.scene?.game === "board";
    this.#tip(analogue && !scope ? stick : [0, 0]);
    const arrow = this.#arrowOf(stick);
    if (arrow && (scope || !analogue)) pressed.add(arrow);

    // A direction that was held for the game must not run on through the card that follows it.
    if (scope !== this.#lastScope) for (const name of pressed) if (isArrow(name)) this.#down.set(name, Infinity);
    this.#lastScope = scope;
    for (const name of this.#down.keys()) {
      if (pressed.has(name)) continue;
      this.#down.delete(name);
      this.#arrows.letGo([name]);
    }
    for (const name of pressed) {
      const due = this.#down.get(name);
      if (due !== undefined && (time < due || !isArrow(name))) continue;
      this.#down.set(name, time + (due ? REPEAT : DELAY));
      document.body.classList.add("pad");
      if (name === "Back" && !scope?.matches("dialog")) this.#browse(!this.#browsing);
      else if (scope) this.#navigate(name, scope);
      else this.#play(name, due !== undefined);
    }
  }

  /** @param {number[]} stick */
  #arrowOf([x, y]) {
    const arrow = Math.abs(x) > Math.abs(y) ? (x > 0 ? "ArrowRight" : "ArrowLeft") : y > 0 ? "ArrowDown" : "ArrowUp";
    return Math.max(Math.abs(x), Math.abs(y)) > (this.#down.has(arrow) ? RELEASED : PUSHED) ? arrow : undefined;
  }

  /** @param {number[]} stick */
  #tip(stick) {
    const length = Math.hypot(...stick);
    const share = length && (length - SLACK) / (1 - SLACK) / length;
    // Only a fresh push ends a pause, so that one can pause without letting go.
    const starts = length > 0 && (!this.#leaning || now.state?.status === "ready");
    if (length || this.#leaning) this.#lean.set(stick.map((axis) => axis * share), starts);
    this.#leaning = length > 0;
  }

  /** @param {boolean} on */
  #browse(on) {
    this.#browsing = on;
    if (on && now.state?.status === "playing") this.#play("Start", false);
    (on ? all("nav [aria-pressed=true]")[0] : element(element("won").hidden ? "toy" : "next"))?.focus();
  }

  /**
   * @param {string} name
   * @param {boolean} repeat
   */
  #play(name, repeat) {
    if (isArrow(name)) this.#arrows.steer(name, { repeat, shiftKey: this.#down.has("A") });
    else if (name === "A") this.#arrows.flip();
    else if (PRESSES[name]) all(PRESSES[name]).find((button) => button.offsetParent)?.click();
  }

  /**
   * @param {string} name
   * @param {Element} scope
   */
  #navigate(name, scope) {
    const focused = document.activeElement;
    if (isArrow(name)) moveFocus(scope, vector([name]));
    else if (name === "A" && focused instanceof HTMLElement && focused !== scope) {
      if (focused.closest("header, footer")) this.#browse(false);
      focused.click();
    } else if (scope instanceof HTMLDialogElement) {
      if (name === "B") scope.close();
    } else if (name === "B") this.#browse(false);
    else this.#play(name, false);
  }
}
