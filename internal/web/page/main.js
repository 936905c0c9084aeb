// Joins the game's messages to the parts of the page. No rule of any game lives in the page.

/** @import {Message, Send} from "./protocol.js" */
import { today } from "./address.js";
import { showAlert } from "./alerts.js";
import { watchChallenge } from "./challenge.js";
import { showDailies, watchDailies } from "./daily.js";
import { watchDialogs } from "./dialogs.js";
import { all, element } from "./dom.js";
import { Gamepads } from "./gamepad.js";
import { Held } from "./held.js";
import { showScene, showState, showTime } from "./hud.js";
import { watchKeys } from "./keys.js";
import { Lean } from "./lean.js";
import { showLevels, watchLevels } from "./levels.js";
import { connect } from "./link.js";
import { MakeTab } from "./make.js";
import { openMaker } from "./make-channel.js";
import { Navigation } from "./navigation.js";
import { now } from "./now.js";
import { Playground } from "./playground.js";
import { watchPointer } from "./pointer.js";
import { Saves } from "./saves.js";
import { Sensor } from "./sensor.js";
import { applySettings, watchSettings } from "./settings.js";
import { watchShare } from "./share.js";
import { Sound } from "./sound.js";
import { Stage } from "./stage.js";
import { showWinCard, watchWinCard } from "./wincard.js";

const held = new Held();
const link = connect(receive, (reason, closed) => {
  now.connected = false;
  showAlert("link", reason);
  if (closed) maker.lost(reason);
});

/** @type {Send} */
function post(type, fields) {
  const seq = link(type, type === "open" || type === "progress" ? { ...fields, today: today() } : fields);
  held.sent(seq, type);
  return seq;
}

/**
 * Sends the player's input, which puts any refusal of earlier input behind them. It names the
 * game and the level on the screen, so that it cannot reach one that is being opened.
 * @type {Send}
 */
function send(type, fields) {
  showAlert("request", "");
  return post(type, { game: now.scene?.game, levelID: now.scene?.levelID, ...fields });
}

const stage = new Stage(post, (atRest) => {
  if (atRest) showWinCard(); // not before the ball is seen to drop
});
const sensor = new Sensor(new Lean(post, held));
const sound = new Sound();
const navigation = new Navigation(post);
const saves = new Saves(post, navigation);
const playground = new Playground(send);
const maker = openMaker(post);
const makeTab = new MakeTab(maker, navigation, (made) => {
  if (!now.scene || !navigation.staysOn("make")) return false;
  now.scene.made = made;
  navigation.record();
  return true;
});

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "hello":
      now.connected = true;
      showAlert("link", "");
      // After a mere stall the game is as it was, and is ahead of the address.
      if (message === now.hello) return;
      now.hello = message;
      navigation.follow();
      return;
    case "scene":
      stage.takeScene(message, now.scene);
      if (message.title !== now.scene?.title || message.game !== now.scene.game) sound.reset();
      now.scene = message;
      showScene(message);
      showLevels();
      if (message.game === "board") playground.show(message);
      return;
    case "made":
      maker.hear(message);
      return;
    case "state":
      [now.state, now.stateTime] = [message, performance.now()];
      stage.takeState(message);
      sound.follow(message);
      if (navigation.answered(message.seq)) {
        applySettings(post);
        if (now.scene?.game === "make") makeTab.open(now.scene.made ?? "");
      }
      sensor.follow();
      held.follow(message);
      navigation.record();
      if (now.scene) showState(now.scene, message);
      if (message.status !== "solved") showWinCard();
      return;
    case "progress":
      now.progress = message;
      showLevels();
      showDailies();
      saves.show();
      stage.redraw(); // the win card has a total of stars
      return;
    case "overview":
      stage.overview.take(message);
      return;
    case "export":
      saves.download(message.text);
      return;
    case "imported":
      saves.report(message.message);
      return;
    case "error":
      if (![navigation, saves, playground].some((part) => part.takes(message))) showAlert("request", message.message);
  }
}

watchDialogs(post, { levels: showLevels, menu: () => saves.show() });
watchLevels(navigation);
watchChallenge();
watchDailies(navigation);
watchWinCard(navigation);
watchSettings(send);
watchShare();
watchPointer(stage.canvas, stage.toy, send, stage.redraw, held);
new Gamepads(watchKeys(stage.toy, send, stage.redraw, held), new Lean(post, held));

for (const button of all("[data-send]")) button.onclick = () => send(button.dataset.send ?? "");
element("left").onclick = () => send("turn", { x: -1 });
element("right").onclick = () => send("turn", { x: 1 });
element("pause").onclick = () => send("pause", { on: now.state?.status !== "paused" });
document.addEventListener("visibilitychange", () => {
  const game = now.scene?.game;
  // A timed game stays paused until the player is ready.
  if (game && (document.hidden || game === "board")) post("pause", { game, on: document.hidden });
});
setInterval(showTime, 250);
stage.canvas.focus();
