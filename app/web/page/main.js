// Loads the game and connects the page's controls to it.

import { parseSeed } from "../kit/random.js";
import { download, element, show } from "./dom.js";
import { loadGame } from "./game.js";
import { flagsOf, renderHud, renderPanel } from "./labels.js";
import { recall, remember } from "./memory.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";
import { switchLanguage, text } from "./strings.js";

const JUMP_KEYS = ["Space", "ArrowUp", "KeyW"];
const PAUSE_KEYS = ["Escape", "KeyP"];

/**
 * @param {Session} session
 * @param {() => void} wake
 */
function connectPlay(session, wake) {
  const press = () => {
    session.press();
    wake();
  };
  element("scene").addEventListener("pointerdown", (event) => {
    // On a phone, a tap beside the keyboard puts it away, and must not cost the score that is being named.
    if (event.button === 0 && document.activeElement !== element("name")) press();
  });
  element("scene").addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    const onControl = event.target instanceof HTMLInputElement || event.target instanceof HTMLButtonElement;
    if (event.ctrlKey || event.metaKey || event.altKey || (onControl && !session.playing)) return;
    if (PAUSE_KEYS.includes(event.code)) session.pause();
    if (!JUMP_KEYS.includes(event.code)) return;
    event.preventDefault();
    if (!event.repeat) press();
  });
  // A button that was clicked gives Space back to the game. One reached by keyboard keeps it.
  addEventListener("click", ({ target, detail }) => {
    if (target instanceof HTMLButtonElement && detail > 0) target.blur();
  });
  element("play").addEventListener("click", () => session.start());
  element("pause").addEventListener("click", () => session.pause());
  addEventListener("blur", () => session.pause());
  document.addEventListener("visibilitychange", () => session.pause());
  addEventListener("resize", wake);
}

/** @param {Session} session */
function connectScore(session) {
  const nameField = /** @type {HTMLInputElement} */ (element("name"));
  const recording = () => session.attempt.recording(nameField.value.trim());
  const fileName = () => `${session.seed}-${session.attempt.metres}m`;
  nameField.value = recall("name") ?? "";
  element("send").addEventListener("submit", (event) => {
    event.preventDefault();
    nameField.blur();
    remember("name", nameField.value);
    session.send(nameField.value.trim());
  });
  element("save-recording").addEventListener("click", () =>
    download(`${fileName()}.run.json`, JSON.stringify(recording())),
  );
  element("save-trace").addEventListener("click", () =>
    download(`${fileName()}.trace.jsonl`, session.attempt.tracer.text()),
  );
}

async function begin() {
  const game = await loadGame();
  const date = new URLSearchParams(location.search).get("date") || null;
  const fixedSeed = date === null ? null : parseSeed(date);
  const scene = new Scene(/** @type {HTMLCanvasElement} */ (element("scene")));
  const session = new Session(game, await game.loadScripts(), fixedSeed, update);
  let awake = false;

  /** Frames are drawn only while something moves, to spare the battery. */
  function wake() {
    if (!awake) requestAnimationFrame(drawFrame);
    awake = true;
  }

  /** @param {number} time */
  function drawFrame(time) {
    session.advanceTo(time);
    renderHud(session, time);
    const settling = scene.draw(time, session, flagsOf(session));
    awake = false;
    if (settling || session.state === "running" || (session.state === "paused" && session.resumesAt < Infinity)) wake();
  }

  function update() {
    renderPanel(session, date, fixedSeed);
    wake();
  }

  connectPlay(session, wake);
  connectScore(session);
  element("language").addEventListener("click", () => {
    switchLanguage();
    update();
  });
  update();
}

// A game's own script can throw in the middle of a run.
addEventListener("error", ({ message }) => show("banner", text("stopped", message)));
begin().catch((error) => show("summary", text("cannotLoad", String(error))));
