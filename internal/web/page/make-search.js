// Plays back one search or two, which the maker has run.

/** @import {Answer, Request, Trace, Version} from "./make-protocol.js" */
/** @import {DraftView} from "./make-view.js" */
import { element, setLine, setText, typed } from "./dom.js";
import { lessMotion } from "./motion.js";
import { sentence } from "./words.js";

/** A search plays for this many seconds, unless that is too slow. */
const [SECONDS, LEAST_STEPS_A_SECOND] = [10, 5];

export class SearchPlayer {
  #methods = [typed("search-first", HTMLSelectElement), typed("search-second", HTMLSelectElement)];
  #rule = typed("search-rule", HTMLSelectElement);
  #slider = typed("search-step", HTMLInputElement);
  /** @type {Trace[]} */
  #traces = [];
  /** @type {Version | undefined} */
  #version;
  /** The traces are not those of the maze and the choices. */
  #stale = false;
  /** The choices have changed, so the next traces play from their start. */
  #fresh = false;
  #frame = 0;
  #view;

  /**
   * @param {DraftView} view
   * @param {() => void} wake says that there is a request to take
   */
  constructor(view, wake) {
    this.#view = view;
    this.#methods[1].append(...[...this.#methods[0].options].slice(1).map((option) => option.cloneNode(true)));
    for (const field of [...this.#methods, this.#rule]) {
      field.onchange = () => {
        this.#stale = this.#fresh = true;
        wake();
      };
    }
    this.#slider.oninput = () => this.#stopAt(this.#slider.valueAsNumber);
    element("search-back").onclick = () => this.#stopAt(this.#slider.valueAsNumber - 1);
    element("search-on").onclick = () => this.#stopAt(this.#slider.valueAsNumber + 1);
    element("search-play").onclick = () => (this.#frame ? this.#stopAt(this.#slider.valueAsNumber) : this.#play());
  }

  /** @param {Version} version */
  show(version) {
    if (version === this.#version) return;
    const { searchRules: rules = [], box } = version;
    if (String(rules) !== String(this.#version?.searchRules)) this.#rule.value = rules[0] ?? "walk";
    if (String(box) !== String(this.#version?.box)) this.#view.traces = [];
    this.#rule.disabled = rules.length < 2;
    for (const field of this.#methods) field.disabled = !rules.length;
    [this.#version, this.#stale] = [version, true];
  }

  /**
   * Brings the searches up to date, unless they are.
   * @param {(request: Request) => Promise<Answer>} ask
   */
  catchUp(ask) {
    if (!this.#stale) return undefined;
    this.#stale = false;
    const chosen = this.#methods.filter(({ value, disabled }) => value && !disabled);
    const [methods, names] = [chosen.map(({ value }) => value), chosen.map(({ selectedOptions }) => selectedOptions[0].text)];
    const request = { op: "search", document: this.#version?.document, methods, rule: this.#rule.value };
    return async () => this.#take(methods.length ? await ask(request) : {}, names);
  }

  /**
   * @param {Answer} answer
   * @param {string[]} names
   */
  #take({ traces = [], error }, names) {
    const [step, wasAtEnd] = [this.#slider.valueAsNumber, this.#slider.value === this.#slider.max];
    const last = Math.max(0, ...traces.map(({ steps }) => steps));
    this.#traces = traces.map((trace, i) => ({ ...trace, name: names[i] }));
    this.#slider.max = String(last);
    document.body.dataset.searches = String(traces.length);
    element("search-player").hidden = !traces.length;
    setLine("search-fault", error ? sentence(error) : "");
    this.#stopAt(wasAtEnd || this.#fresh ? last : step);
    if (this.#fresh && traces.length) {
      element("search").scrollIntoView({ block: "nearest" });
      if (!lessMotion.matches) this.#play();
    }
    this.#fresh &&= this.#stale;
  }

  #play() {
    const last = Number(this.#slider.max);
    const [from, began] = [this.#slider.valueAsNumber % last, performance.now()];
    const advance = () => {
      const step = from + Math.floor((Math.max(last / SECONDS, LEAST_STEPS_A_SECOND) * (performance.now() - began)) / 1000);
      if (step >= last || !this.#slider.offsetParent) return this.#stopAt(step);
      this.#frame = requestAnimationFrame(advance);
      if (step !== this.#slider.valueAsNumber) this.#showStep(step);
    };
    setText("search-play", "Pause");
    advance();
  }

  /** @param {number} step */
  #stopAt(step) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    setText("search-play", "Play");
    this.#showStep(step);
  }

  /** @param {number} wanted */
  #showStep(wanted) {
    this.#slider.valueAsNumber = wanted;
    const step = this.#slider.valueAsNumber; // which it has kept within its range
    const tallies = this.#traces.map(({ name, visits, steps, outcome }) => {
      if (step >= steps) return `${name}: ${steps} explored; ${outcome}`;
      return `${name}: ${step} explored, ${visits.filter(([, , joined, left]) => joined <= step && step < left).length} on the frontier`;
    });
    for (const [i, id] of ["tally", "twin-tally"].entries()) setLine(id, tallies[i] ?? "");
    this.#slider.ariaValueText = tallies.join(". ");
    [this.#view.traces, this.#view.step] = [this.#traces, step];
    this.#view.draw();
  }
}
