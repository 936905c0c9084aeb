// The loop that draws the toy.

/** @import {Scene, Send, State} from "./protocol.js" */
import { element, setPressed, typed } from "./dom.js";
import { Motion } from "./motion.js";
import { isTilted, now } from "./now.js";
import { Overview } from "./overview.js";
import { Toy } from "./toy.js";

export class Stage {
  canvas = typed("toy", HTMLCanvasElement);
  toy = new Toy(this.canvas);
  overview;
  #motion = new Motion();
  #onFrame;
  #lastFrame = 0;
  #frameAsked = false;

  /**
   * @param {Send} post
   * @param {(atRest: boolean) => void} onFrame called after each frame is drawn
   */
  constructor(post, onFrame) {
    this.overview = new Overview(post);
    this.#onFrame = onFrame;
    element("overview").onclick = () => setPressed("overview", this.overview.toggle());
    new ResizeObserver(this.redraw).observe(this.canvas);
    addEventListener("resize", this.redraw); // also when only the pixel density changes
  }

  /**
   * @param {Scene} scene
   * @param {Scene} [before]
   */
  takeScene(scene, before) {
    if (scene.title !== before?.title || scene.game !== before.game || scene.made !== before.made) this.#motion.reset();
  }

  /** @param {State} state */
  takeState(state) {
    if (state.status === "ready" && isTilted(now.scene?.game)) this.#motion.reset();
    this.#motion.add(state, now.stateTime);
    this.redraw();
  }

  redraw = () => {
    if (!this.#frameAsked) requestAnimationFrame(() => this.#draw());
    this.#frameAsked = true;
  };

  /** Draws at the display's rate for as long as anything moves. */
  #draw() {
    const { scene, state } = now;
    const time = performance.now();
    const seconds = Math.min(time - this.#lastFrame, 34) / 1000;
    [this.#frameAsked, this.#lastFrame] = [false, time];
    if (!scene || !state || scene.game === "make") return;
    const shown = this.#motion.at(time, seconds, scene.game === "walk" || scene.game === "roll" ? scene.ballRadius : 0);
    if (!shown) return;
    const moving = this.toy.draw(scene, state, shown.pose, seconds) || !shown.settled;
    const { camera } = this.toy;
    const inPart = scene.game !== "board" && camera?.shown !== camera?.tray;
    if (element("overview").hidden === inPart) element("overview").hidden = !inPart;
    this.overview.follow(scene, shown.pose, inPart ? camera : undefined); // a maze that is all in view needs no map
    if (moving) this.redraw();
    this.#onFrame(!moving);
  }
}
