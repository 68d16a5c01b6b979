// The flow of play: ready, running, paused, over, and round again.

import { seedAt } from "../kit/random.js";
import { rulesIdOn } from "../kit/rules.js";
import { startTicket, stopTicket } from "./api.js";
import { Attempt } from "./attempt.js";
import { Board } from "./board.js";
import { recall, remember } from "./memory.js";

/** @import { Game, Scripts } from "./game.js" */
/** @typedef {Promise<string | undefined>} Ticket */

/** A jump that came too late must not wipe the score away. */
const RESTART_GUARD_MS = 600;
export const COUNT_MS = 500;

/** How far the calendar is ahead of the page's clock, which stops while a device sleeps. */
const clockGap = () => Date.now() - performance.now();

export class Session {
  /** @type {"ready" | "running" | "paused" | "over"} */
  state = "ready";
  /** When the count after a pause ends. */
  resumesAt = Infinity;
  /** The best on this course before the present run. */
  best = 0;
  /** @type {{attempt: Attempt, ticket: Ticket} | undefined} The day's longest run that waits to be sent. */
  unsent;

  /** @type {Ticket} */
  #ticket = Promise.resolve(undefined);
  #loadScripts;
  #fixedSeed;
  #onChange;
  #endedAt = -Infinity;
  #clockGap = 0;
  #stopWatching = () => {};

  /**
   * @param {Game} game
   * @param {Scripts} scripts For the course that is shown before the first run.
   * @param {number | null} fixedSeed Without one, each run takes the day on which it begins.
   * @param {() => void} onChange
   */
  constructor({ rules, loadScripts }, scripts, fixedSeed, onChange) {
    this.rules = rules;
    this.#loadScripts = loadScripts;
    this.#fixedSeed = fixedSeed;
    this.#onChange = onChange;
    this.board = new Board(onChange, () => this.start());
    this.attempt = this.#newAttempt(scripts);
    this.board.refresh();
  }

  get seed() {
    return this.attempt.course.seed;
  }

  get playing() {
    return this.state === "running" || this.state === "paused";
  }

  /** The one button. */
  press() {
    if (this.state === "running") this.attempt.press();
    else if (this.state === "paused") this.resumesAt = Math.min(this.resumesAt, performance.now() + 3 * COUNT_MS);
    else if (performance.now() - this.#endedAt > RESTART_GUARD_MS) this.start();
  }

  async start() {
    const scripts = await this.#loadScripts();
    if (this.playing) return;
    this.attempt = this.#newAttempt(scripts);
    this.#stopWatching = this.attempt.tracer.watchMathRandom();
    this.#clockGap = clockGap();
    this.#ticket = this.board.rows ? startTicket() : Promise.resolve(undefined);
    this.resumesAt = Infinity;
    this.#enter(document.hidden ? "paused" : "running");
  }

  /** @param {string} name */
  async send(name) {
    const score = this.unsent;
    const judged = score && (await this.board.send(score.attempt.recording(name), score.ticket));
    if (judged && this.unsent === score) this.unsent = undefined;
  }

  pause() {
    this.resumesAt = Infinity;
    if (this.state === "running") this.#enter("paused");
  }

  /** @param {number} time An animation frame's timestamp. */
  advanceTo(time) {
    if (this.state === "paused" && time >= this.resumesAt) this.#enter("running");
    if (this.state !== "running") return;
    this.attempt.advanceTo(time);
    if (this.attempt.runner.end !== "open") this.#end();
  }

  /** @param {Scripts} scripts */
  #newAttempt(scripts) {
    const seed = this.#fixedSeed ?? seedAt(this.rules);
    const [course, metres] = (recall("best") ?? "").split(" ");
    this.best = course === this.#courseName(seed) ? Number(metres) : 0;
    this.board.turnTo(seed, false);
    return new Attempt(this.rules, seed, scripts);
  }

  /** @param {number} seed */
  #courseName(seed) {
    return `${seed}/${rulesIdOn(this.rules, seed)}`;
  }

  #end() {
    this.#stopWatching();
    this.#endedAt = performance.now();
    // The server's clock went on while the device slept, so it would make an honest run look slow.
    const slept = Math.abs(clockGap() - this.#clockGap) > 1000;
    const ticket = slept ? Promise.resolve(undefined) : stopTicket(this.#ticket);
    // Running again in haste must not cost a good score.
    const earlier = this.unsent?.attempt;
    if (earlier?.course.seed !== this.seed || earlier.metres <= this.attempt.metres)
      this.unsent = { attempt: this.attempt, ticket };
    if (this.attempt.metres > this.best) remember("best", `${this.#courseName(this.seed)} ${this.attempt.metres}`);
    this.board.turnTo(this.seed, true);
    this.board.refresh();
    this.#enter("over");
  }

  /** @param {Session["state"]} state */
  #enter(state) {
    this.state = state;
    this.#onChange();
  }
}
