// The card that covers a solved maze.

/** @import {Navigation} from "./navigation.js" */
import { levelAddress } from "./address.js";
import { outcome, showChallenge } from "./challenge.js";
import { showDailyResult } from "./daily.js";
import { element, make, setLine, setText } from "./dom.js";
import { isTilted, now } from "./now.js";
import { gems, stars, starTotal } from "./stars.js";
import { count, score } from "./words.js";

/** @param {Navigation} navigation */
export function watchWinCard(navigation) {
  element("next").onclick = () => {
    const { scene } = now;
    if (scene) navigation.go(levelAddress(scene.game, scene.number ? scene.number + 1 : scene.reached));
  };
}

/**
 * @param {number} taken
 * @param {number} there
 */
function showHaul(taken, there) {
  const words = taken === there ? make("span", { className: "badge award" }, there > 1 ? "All gems" : "Gem found") : `${taken} of ${count(there, "gem")}`;
  element("haul").hidden = !there;
  element("haul").replaceChildren(gems(taken, there), " ", words);
}

/** Shows the card if the game is won, with what is now known of the win, and otherwise takes it away. */
export function showWinCard() {
  const { scene, state, progress } = now;
  const card = element("won");
  const won = state?.status === "solved";
  if (scene && won) {
    const campaign = progress?.campaigns[scene.game];
    const took = isTilted(scene.game) ? `${state.seconds.toFixed(1)} seconds` : count(state.moves, "move");
    setText("verdict", state.rival ? outcome(state.seconds, state.rival) : state.finale ? "Campaign complete" : "Solved");
    // Drawing the stars again would start their animation again.
    if (card.hidden) element("stars").replaceChildren(stars(state.stars));
    setText("result", state.par ? `${took}, par ${score(scene.game, state.par)}` : took);
    showHaul(state.gems ?? 0, scene.gems ?? 0);
    element("new-best").hidden = !state.newBest;
    element("helped").hidden = !state.helped;
    setLine("finale", state.finale && campaign ? `That was the last of ${campaign.length} levels. You have ${starTotal(campaign)}.` : "");
    showDailyResult();
    showChallenge();
    setLine("unsaved", state.notice ?? "");
    setText("next", state.finale ? "Keep going" : scene.number ? "Next level" : "Play the levels");
  }
  if (card.hidden !== won) return;
  card.hidden = !won;
  element(won ? "next" : "toy").focus();
}
