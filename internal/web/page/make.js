// The Make tab. It keeps the versions of a maze, for undo, and asks the maker for each change.

/** @import {Maker} from "./make-channel.js" */
/** @import {Answer, Request, Version} from "./make-protocol.js" */
/** @import {Navigation} from "./navigation.js" */
import { element, setLine, setText, typed } from "./dom.js";
import { blobOf, watchFiles } from "./make-files.js";
import { RecipeForm } from "./make-form.js";
import { SearchPlayer } from "./make-search.js";
import { showUses, watchUses } from "./make-uses.js";
import { Tools } from "./make-tools.js";
import { DraftView } from "./make-view.js";
import { sentence } from "./words.js";

const MOST_VERSIONS = 200;
/** The milliseconds without a change after which the autopilot tries a level. Its flight holds up the next change. */
const FLIGHT_DELAY = 400;

/**
 * Asks for a change. Those of one gesture, such as a drag, are undone together, and only the latest need be made.
 * @typedef {(request: Request, gesture?: unknown) => void} Change
 */

export class MakeTab {
  /** @type {Version[]} */
  #versions = [];
  #at = -1;
  /** @type {{run: () => Promise<unknown>, gesture?: unknown}[]} */
  #queue = [];
  #busy = false;
  /** The document that the address last held. A return to it keeps the changes that were made since. */
  #recorded = "";
  #view = new DraftView();
  #form;
  #tools;
  #search;
  #flightTimer = 0;
  #maker;
  #record;

  /**
   * @param {Maker} maker
   * @param {Navigation} navigation
   * @param {(document: string) => boolean} record puts it in the address, unless the player has left this tab
   */
  constructor(maker, navigation, record) {
    this.#maker = maker;
    this.#record = record;
    /** @type {Change} */
    const change = (request, gesture) => this.#enqueue(() => this.#change(request, gesture), gesture);
    this.#form = new RecipeForm(change);
    this.#tools = new Tools(this.#view, change);
    this.#search = new SearchPlayer(this.#view, () => this.#enqueue(async () => {}));
    watchFiles(change, showFault);
    watchUses(
      (request, use) => this.#enqueue(async () => use(await this.#ask({ ...request, document: this.#current?.document }))),
      (use) => this.#enqueue(async () => this.#current && use(this.#current)),
      navigation,
    );
    element("make-undo").onclick = () => this.#enqueue(async () => this.#goTo(this.#at - 1));
    element("make-redo").onclick = () => this.#enqueue(async () => this.#goTo(this.#at + 1));
  }

  /** @param {string} document from the address, or "" */
  open(document) {
    const isNew = document && document !== this.#recorded;
    this.#recorded = document;
    this.#enqueue(async () => {
      if (isNew || (document && !this.#current)) {
        const { unanswered } = await this.#change({ op: "show", document });
        // The link may be sound, and the only copy, so it stays in the address for another try.
        if (unanswered) return void (this.#recorded = "");
      }
      const fault = element("make-fault").textContent;
      if (!this.#current) await this.#change({ op: "generate", form: this.#form.read() });
      if (document && fault) showFault(fault); // a bad link's, which the maze in its place must not hide
      this.#show();
    });
  }

  /** @returns {Version | undefined} */
  get #current() {
    return this.#versions[this.#at];
  }

  /**
   * @param {() => Promise<unknown>} run
   * @param {unknown} [gesture]
   */
  async #enqueue(run, gesture) {
    if (gesture && this.#queue.at(-1)?.gesture === gesture) this.#queue.pop();
    this.#queue.push({ run, gesture });
    if (this.#busy) return;
    this.#setBusy(true);
    const next = () => this.#queue.shift()?.run ?? this.#search.catchUp((request) => this.#maker.ask(request, () => {}));
    for (let job; (job = next()); ) await job().catch((error) => showFault(error.message));
    this.#setBusy(false);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    element("bench").ariaBusy = String(busy);
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  async #ask(request) {
    const answer = await this.#maker.ask(request, (news) => setText("facts", news));
    showFault(answer.error ?? "");
    return answer;
  }

  /**
   * @param {Request} request
   * @param {unknown} [gesture]
   */
  async #change(request, gesture) {
    const goesOn = gesture && gesture === this.#current?.gesture && this.#at > 0;
    const base = goesOn ? this.#at - 1 : this.#at;
    const edited = request.at ? this.#versions[base] : undefined;
    const answer = await this.#ask({ document: edited?.document, ...request });
    const { draft, shapes, note, picture } = answer;
    if (shapes) this.#form.offer(shapes);
    if (!draft || draft.document === this.#current?.document) return answer;
    const bitmap = picture ? await createImageBitmap(blobOf(picture)) : edited?.picture;
    this.#versions = [...this.#versions.slice(0, base + 1), { ...draft, note, gesture, picture: bitmap }].slice(-MOST_VERSIONS);
    this.#at = this.#versions.length - 1;
    if (request.op === "show" && draft.form) this.#form.write(draft.form);
    this.#show();
    return answer;
  }

  /** @param {number} at */
  #goTo(at) {
    if (!this.#versions[at]) return;
    this.#at = at;
    const { form } = this.#versions[at];
    if (form) this.#form.write(form);
    showFault("");
    this.#show();
  }

  #show() {
    const version = this.#current;
    if (!version) return setText("facts", "");
    this.#search.show(version);
    this.#view.show(version);
    this.#tools.show(version);
    showUses(version);
    showFacts(version);
    clearTimeout(this.#flightTimer);
    if (version.flown && !version.verdict) this.#flightTimer = setTimeout(() => this.#enqueue(() => this.#fly(version)), FLIGHT_DELAY);
    typed("make-undo", HTMLButtonElement).disabled = this.#at === 0;
    typed("make-redo", HTMLButtonElement).disabled = this.#at === this.#versions.length - 1;
    const document = version.linkable ? version.document : "";
    if (this.#record(document)) this.#recorded = document;
  }

  /** @param {Version} version */
  async #fly(version) {
    if (version !== this.#current || version.verdict) return;
    const { verdict, error = "" } = await this.#maker.ask({ op: "fly", document: version.document }, () => {});
    version.verdict = verdict;
    showFacts(version, error);
  }
}

/** @param {Version} version */
function showFacts({ facts, note, route, flown, verdict }, untried = "the autopilot is trying it…") {
  const flight = flown ? (verdict?.words ?? untried) : "";
  setText("facts", [facts, flight, note].flatMap((words) => (words ? sentence(words) : [])).join(" "));
  element("facts").classList.toggle("warning", !route || Boolean(verdict?.lost));
}

/** @param {string} words */
function showFault(words) {
  setLine("make-fault", sentence(words));
}
