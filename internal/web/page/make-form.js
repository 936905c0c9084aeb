// The choices that a maze is generated from.

/** @import {Change} from "./make.js" */
/** @import {Form} from "./make-protocol.js" */
import { element, make, typed } from "./dom.js";
import { capital } from "./words.js";

const newSeed = () => Math.floor(Math.random() * 1e6);

export class RecipeForm {
  #grid = typed("make-grid", HTMLSelectElement);
  #shape = typed("make-shape", HTMLSelectElement);
  #difficulty = typed("make-difficulty", HTMLSelectElement);
  #word = typed("make-word", HTMLInputElement);
  #size = typed("make-size", HTMLInputElement);
  #doors = typed("make-doors", HTMLInputElement);
  #things = typed("make-things", HTMLInputElement);
  #seed = newSeed();

  /** @param {Change} change */
  constructor(change) {
    const generate = (/** @type {unknown} */ gesture) => change({ op: "generate", form: this.read() }, gesture);
    for (const field of [this.#grid, this.#shape, this.#difficulty, this.#word, this.#size, this.#doors, this.#things]) {
      let gesture = {};
      field.oninput = () => {
        // A maze has a shape or a word, and the later choice holds.
        if (field === this.#shape) this.#word.value = "";
        if (field === this.#word) this.#shape.value = "";
        this.#doors.disabled = this.#things.checked; // the ball would roll out
        generate(gesture);
      };
      field.onchange = () => (gesture = {});
    }
    element("make-another").onclick = () => {
      this.#seed = newSeed();
      generate(undefined);
    };
  }

  /** @param {string[]} shapes */
  offer(shapes) {
    if (this.#shape.length === 1) this.#shape.append(...shapes.map((value) => make("option", { value }, capital(value))));
  }

  /** @returns {Form} */
  read() {
    return {
      grid: this.#grid.value, shape: this.#shape.value, word: this.#word.value.trim(), size: this.#size.valueAsNumber,
      difficulty: Number(this.#difficulty.value), doors: this.#doors.checked, things: this.#things.checked, seed: this.#seed,
    };
  }

  /** @param {Form} form */
  write({ grid, shape, word, size, difficulty, doors, things = false, seed }) {
    [this.#grid.value, this.#shape.value, this.#word.value, this.#difficulty.value] = [grid, shape, word, String(difficulty)];
    [this.#size.valueAsNumber, this.#doors.checked, this.#things.checked, this.#seed] = [size, doors, things, seed];
    this.#doors.disabled = things;
  }
}
