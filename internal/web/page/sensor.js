// Steering by tilting the phone itself.

/** @import {Lean} from "./lean.js" */
import { showAlert } from "./alerts.js";
import { RADIANS } from "./camera.js";
import { element, setLine, setText, typed } from "./dom.js";
import { isTilted, now } from "./now.js";
import { remembered } from "./remembered.js";

/** Degrees from level that tilt the table fully, and that swing the upright maze a quarter turn. */
const [FULL_TILT, FULL_SWING] = [18, 30];
/** Degrees that the phone must be moved to start the clock: more than a hand trembles. */
const START = 4;
/** Milliseconds without a reading after which there is taken to be no sensor. */
const PATIENCE = 3000;
const ADVICE = "Drag to tilt instead.";

/**
 * Returns the degrees by which the screen's right and bottom edges are lowered. It goes by
 * gravity, because the browser's own angles jump about when a phone is nearly upright.
 * @param {number} beta
 * @param {number} gamma
 */
function attitude(beta, gamma) {
  const turned = (screen.orientation?.angle ?? window.orientation ?? 0) * RADIANS;
  const [b, g] = [beta * RADIANS, gamma * RADIANS];
  const [x, y, inward] = [Math.cos(b) * Math.sin(g), Math.sin(b), Math.cos(b) * Math.cos(g)];
  const [right, down] = [x * Math.cos(turned) + y * Math.sin(turned), y * Math.cos(turned) - x * Math.sin(turned)];
  return [Math.atan2(right, Math.hypot(down, inward)) / RADIANS, Math.atan2(down, inward) / RADIANS];
}

/**
 * Subtracts angles, the short way round.
 * @param {number[]} to
 * @param {number[]} from
 */
const between = (to, from) => to.map((angle, i) => ((angle - from[i] + 540) % 360) - 180);

/** iOS gives readings only with leave, and asks for that only during a tap. */
async function isAllowed() {
  const { requestPermission } = /** @type {{requestPermission?: () => Promise<string>}} */ (DeviceOrientationEvent);
  return !requestPermission || (await requestPermission.call(DeviceOrientationEvent)) === "granted";
}

export class Sensor {
  #lean;
  #wanted = remembered("localStorage", "sensor", /** @type {boolean} */ (false));
  #box = typed("sensor", HTMLInputElement);
  #deadline = 0;
  /**
   * The attitude now, the one that counts as level, and the one in which the game began to wait.
   * @type {{latest: number[], level: number[], waiting?: number[]} | undefined}
   */
  #attitudes;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #awake;

  /** @param {Lean} lean */
  constructor(lean) {
    this.#lean = lean;
    this.#box.onchange = () => (this.#box.checked ? this.#start() : this.#stop(""));
    element("set-level").onclick = () => (this.#box.checked ? this.#setLevel() : this.#start());
    document.addEventListener("visibilitychange", () => this.follow());
    if (this.#wanted.get()) this.#start();
  }

  /** Keeps in step with the game's state. */
  follow() {
    const [on, tilted, status] = [this.#box.checked, isTilted(now.scene?.game), now.state?.status];
    setText("set-level", on ? "Set level" : "Use phone");
    element("set-level").hidden = !tilted || !(on || matchMedia("(pointer: coarse)").matches);
    if (this.#attitudes) this.#attitudes.waiting = status === "ready" ? (this.#attitudes.waiting ?? this.#attitudes.latest) : undefined;
    this.#keepAwake(on && tilted && status === "playing" && !document.hidden);
  }

  async #start() {
    if (!isSecureContext) return this.#stop(`Browsers tell how a phone is tilted only over HTTPS or on localhost. ${ADVICE}`);
    const missing = () => {
      if (document.hidden) this.#deadline = setTimeout(missing, PATIENCE); // a hidden page gets no readings
      else this.#stop(`This device reports no tilt. ${ADVICE}`);
    };
    if (!window.DeviceOrientationEvent) return missing();
    const allowed = await isAllowed().catch(() => undefined);
    if (allowed === undefined) return this.#stop(""); // after a reload, iOS waits for another tap
    if (!allowed) return this.#stop(`The browser was not allowed to tell how the phone is tilted. ${ADVICE}`);
    this.#switchTo(true, "");
    this.#deadline = setTimeout(missing, PATIENCE);
    addEventListener("deviceorientation", this.#read);
  }

  /** @param {string} why empty if the player chose to */
  #stop(why) {
    removeEventListener("deviceorientation", this.#read);
    this.#attitudes = undefined;
    this.#lean.set([0, 0], false);
    this.#switchTo(false, why);
  }

  /**
   * @param {boolean} on
   * @param {string} note
   */
  #switchTo(on, note) {
    clearTimeout(this.#deadline);
    this.#box.checked = on;
    this.#wanted.set(on);
    setLine("sensor-note", note);
    if (!document.querySelector("dialog:modal")) showAlert("request", note);
    this.follow();
  }

  #setLevel() {
    if (this.#attitudes) this.#attitudes.level = this.#attitudes.latest;
    this.#lean.set([0, 0], false);
  }

  /** @param {DeviceOrientationEvent} event */
  #read = ({ beta, gamma }) => {
    if (beta === null || gamma === null) return;
    clearTimeout(this.#deadline);
    const latest = attitude(beta, gamma);
    const attitudes = (this.#attitudes ??= { latest, level: latest });
    attitudes.latest = latest;
    if (!isTilted(now.scene?.game)) return this.#lean.set([0, 0], false);
    // Putting the phone down must not end a pause, nor reading a dialog start a run.
    const ready = now.state?.status === "ready";
    if (ready && (!attitudes.waiting || document.querySelector("dialog:modal"))) attitudes.waiting = latest;
    const starts = ready && [attitudes.level, attitudes.waiting ?? latest].every((from) => Math.hypot(...between(latest, from)) > START);
    const full = now.state?.upright ? FULL_SWING : FULL_TILT;
    this.#lean.set(between(latest, attitudes.level).map((angle) => angle / full), starts);
  };

  /**
   * With no touch on it, the screen would dim in the middle of a run.
   * @param {boolean} on
   */
  #keepAwake(on) {
    if (on) this.#awake ??= navigator.wakeLock?.request("screen").catch(() => {}); // a low battery refuses
    else {
      this.#awake?.then((lock) => lock?.release());
      this.#awake = undefined;
    }
  }
}
