// Records a run as `courselab-run/1`. It needs nothing else from the kit: copy this one file into any game.

const CHECK_EVERY = 120;

/** @typedef {[frame: number, x: number, y: number]} Check */

/** Make one for each attempt. */
export class Recorder {
  /** @type {number[]} */
  #frames = [];
  /** @type {number[]} */
  #presses = [];
  /** @type {Check[]} */
  #checks = [];
  /** @type {Check | undefined} */
  #latest;
  #seed;
  #rules;

  /**
   * @param {number} seed The day on which the run begins.
   * @param {string} [rules] That day's rules id.
   */
  constructor(seed, rules) {
    this.#seed = seed;
    this.#rules = rules;
  }

  /** Call it when the game takes a press. It counts for the frame that `frame` closes next. */
  press() {
    if (this.#presses.at(-1) !== this.#frames.length) this.#presses.push(this.#frames.length);
  }

  /**
   * Call it after each update. With the position, an audit can tell a changed course from a false score.
   * @param {number} ms The frame's length as the game measured it, before any cap.
   * @param {number} [x] Metres run.
   * @param {number} [y] The height of the feet, in metres.
   */
  frame(ms, x, y) {
    // The first animation frame can be stamped earlier than the clock that the game read at the start.
    const index = this.#frames.push(ms > 0 ? ms : 0) - 1;
    if (x === undefined || y === undefined) return;
    this.#latest = [index, x, y];
    if ((index + 1) % CHECK_EVERY === 0) this.#checks.push(this.#latest);
  }

  /**
   * The run so far, ready for `JSON.stringify`.
   * @param {{distance: number, elapsed?: number, name?: string}} score `elapsed` is the frames' sum unless given.
   */
  finish({ distance, elapsed, name }) {
    const frames = [...this.#frames];
    const checks = [...this.#checks];
    if (this.#latest && this.#latest !== checks.at(-1)) checks.push(this.#latest);
    return {
      format: "courselab-run/1",
      name,
      seed: this.#seed,
      rules: this.#rules,
      distance,
      elapsed: elapsed ?? Math.round(frames.reduce((sum, ms) => sum + ms, 0)) / 1000,
      frames,
      presses: this.#presses.filter((frame) => frame < frames.length),
      checks,
    };
  }
}
