// The grid of levels, drawn from the progress message.

/** @import {Navigation} from "./navigation.js" */
import { addressOf, levelAddress } from "./address.js";
import { dialog } from "./dialogs.js";
import { all, element, make, setText, typed } from "./dom.js";
import { now } from "./now.js";
import { gems, MOST_STARS, stars, starTotal } from "./stars.js";
import { capital, count } from "./words.js";

/** The most levels past the campaign's end that are offered, counted back from the one reached. */
const MOST_EXTRA = 200;

/** @param {Navigation} navigation */
export function watchLevels(navigation) {
  const grid = element("grid");
  grid.onclick = ({ target }) => {
    const button = /** @type {HTMLElement} */ (target).closest("button");
    if (!button) return;
    dialog("levels").close();
    navigation.go(button.value);
  };
  grid.onkeydown = (event) => {
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = all("#grid button:enabled");
    const to = buttons.findIndex((button) => button === event.target) + step;
    buttons[Math.min(Math.max(to, 0), buttons.length - 1)].focus();
  };
}

export function showLevels() {
  const { scene, progress, hello } = now;
  const campaign = scene && progress?.campaigns[scene.game];
  if (!scene || !campaign) return;
  setText("level-stars", `★ ${campaign.total}`);
  if (!dialog("levels").open) return;
  const { length, reached, total } = campaign;
  setText("levels-title", `${capital(scene.game)} levels`);
  setText("total", starTotal(campaign) + (campaign.gemsThere ? ` · ${sum(campaign.gems)} of ${sum(campaign.gemsThere)} gems` : "") + (reached > length ? " · campaign complete" : ""));
  Object.assign(typed("share", HTMLProgressElement), { max: MOST_STARS * length, value: total });

  const begun = new Set(progress?.unfinished.filter(({ game }) => game === scene.game).map(({ number }) => number));
  const level = (/** @type {number} */ number) => {
    const won = campaign.stars[number - 1] ?? 0;
    const disabled = number > reached && !won && number !== scene.number && !begun.has(number);
    const extra = number > length;
    const there = disabled ? 0 : (campaign.gemsThere?.[number - 1] ?? 0);
    const haul = there ? gems(campaign.gems?.[number - 1] ?? 0, there) : undefined;
    const facts = [`Level ${number}`, disabled ? "locked" : !extra && count(won, "star"), haul?.ariaLabel, begun.has(number) && "unfinished"];
    const properties = { value: levelAddress(scene.game, number), disabled, ariaLabel: facts.filter(Boolean).join(", ") };
    return make("button", { ...properties, className: begun.has(number) ? "begun" : "" }, String(number), disabled || extra ? "" : stars(won), haul ?? "");
  };
  const buttons = [...range(1, length), ...range(Math.max(length + 1, reached - MOST_EXTRA), reached)].map(level);
  if (hello?.own.includes(scene.game)) buttons.unshift(make("button", { value: scene.game, className: "own" }, "Your maze"));

  const shown = buttons.find(({ value }) => value === addressOf(scene));
  shown?.setAttribute("aria-current", "true");
  const focused = buttons.find(({ value }) => value === document.activeElement?.getAttribute("value"));
  element("grid").replaceChildren(...buttons);
  (focused ?? shown ?? buttons[0]).focus();
}

/** @param {number[]} counts */
const sum = (counts = []) => counts.reduce((a, b) => a + b, 0);

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
