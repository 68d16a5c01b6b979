// One run of the page: the model, its recorder and its tracer on one clock.

import { Course } from "../kit/course.js";
import { Recorder } from "../kit/recorder.js";
import { rulesIdOn } from "../kit/rules.js";
import { Runner } from "../kit/runner.js";
import { ScriptedRunner } from "../kit/script.js";
import { Tracer } from "../kit/tracer.js";

/** @import { Rules } from "../kit/rules.js" */
/** @import { Scripts } from "./game.js" */

export class Attempt {
  /** The sum of the capped frames, which is the clock that ghosts keep. */
  gameMs = 0;

  #recorder;
  #pressed = false;
  /** The last frame's time, in tenths of a millisecond. */
  #tick = Math.round(performance.now() * 10);

  /**
   * @param {Rules} rules
   * @param {number} seed The run stays with this day, even across midnight.
   * @param {Scripts} scripts
   */
  constructor(rules, seed, { forCourse, forRun }) {
    this.tracer = new Tracer(seed);
    this.course = new Course(rules, seed, { tracer: this.tracer, script: forCourse });
    this.runner = forRun?.step ? new ScriptedRunner(this.course, forRun.step) : new Runner(this.course);
    this.#recorder = new Recorder(seed, rulesIdOn(rules, seed));
  }

  press() {
    this.#pressed = true;
  }

  /**
   * Plays the frame that ends at `time`. A pause becomes one long frame: the cap keeps it harmless, and the
   * recording still accounts for all the time that passed.
   * @param {number} time An animation frame's timestamp.
   */
  advanceTo(time) {
    // Whole tenths keep the recording short, and rounding the clock, not the lengths, keeps their sum true.
    const tick = Math.round(time * 10);
    const ms = Math.max(tick - this.#tick, 0) / 10;
    this.#tick = tick;
    if (ms === 0) return;

    const { x, y, vy } = this.runner.step(ms, this.#pressed);
    if (this.#pressed) this.#recorder.press();
    this.#recorder.frame(ms, x, y);
    this.tracer.frame(ms, { x, y, vy });
    this.#pressed = false;
    this.gameMs += Math.min(ms, this.course.rules.physics.dtCap * 1000);
  }

  get metres() {
    return Math.floor(this.runner.distance);
  }

  /** @param {string} name */
  recording(name) {
    return this.#recorder.finish({ distance: this.metres, name: name || undefined });
  }
}
