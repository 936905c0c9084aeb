// Decides what is heard and felt, from what changed between two frames.

/** @import {State} from "./protocol.js" */
import { typed } from "./dom.js";
import { lessMotion } from "./motion.js";
import { remembered } from "./remembered.js";
import { Synth } from "./synth.js";

/** The force from which a knock is felt as well, and for how many milliseconds. */
const [HARD, BUZZ] = [10, 15];
/** The forces that stand for a move in Walk and Roll, and for a move into a wall. */
const [STEP, BUMP] = [1, 7];

export class Sound {
  #muted = remembered("localStorage", "muted", /** @type {boolean} */ (false));
  /** @type {{audio: AudioContext, synth: Synth} | undefined} */
  #player;
  /** @type {State | undefined} */
  #last;

  constructor() {
    const box = typed("sound", HTMLInputElement);
    box.checked = !this.#muted.get();
    box.onchange = () => {
      this.#muted.set(!box.checked);
      if (box.checked) this.#wake()?.gem();
      else this.#player?.audio.suspend();
    };
    // Safari lets sound start only while a gesture is being handled.
    for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, () => this.#wake());
  }

  /** Returns what makes sounds, unless they are muted or the player has yet to touch the page. */
  #wake() {
    if (this.#muted.get() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return undefined;
    if (!this.#player) {
      const audio = new AudioContext();
      this.#player = { audio, synth: new Synth(audio) };
    }
    if (this.#player.audio.state !== "running") this.#player.audio.resume().catch(() => {});
    return this.#player.synth;
  }

  /** A game's first frame has counts that tell of the past. */
  reset() {
    this.#last = undefined;
  }

  /** @param {State} state */
  follow(state) {
    const last = this.#last;
    this.#last = state;
    // The end of a demo, too, brings back another run's counts.
    if (!last || (last.status === "demo" && state.status !== "demo")) return;
    const synth = this.#wake();
    if (!synth) return;
    /** @param {"knocks" | "falls" | "gems" | "opened" | "moves" | "bumps"} count */
    const rose = (count) => Number(state[count] ?? 0) > Number(last[count] ?? 0);
    synth.roll(state.status === "playing" || state.status === "demo" ? (state.speed ?? 0) : 0);
    if (rose("knocks")) synth.knock(state.knock ?? STEP);
    if (rose("bumps")) synth.knock(BUMP);
    if (rose("moves")) synth.knock(STEP);
    if (rose("falls")) synth.fall();
    if (rose("gems")) synth.gem();
    if (rose("opened")) synth.gate();
    if (state.status === "solved" && last.status !== "solved") synth.win();
    if (rose("knocks") && (state.knock ?? 0) >= HARD && state.status === "playing" && !lessMotion.matches) navigator.vibrate?.(BUZZ);
  }
}
