// A game's own code in place of parts of the rules, called exactly as Courselab calls it.

import { dailyRandom, parseSeed } from "./random.js";
import { Runner } from "./runner.js";

/** @import { Course } from "./course.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Ending } from "./runner.js" */
/** @import { Box, Segment } from "./terrain.js" */

/** @typedef {{x: number, y: number, vy?: number, air?: number, grounded?: boolean, end?: Ending | null}} State */
/** @typedef {{index: number, x: number, speed: number, distance: number, viewport: number}} Place */

/**
 * A script's exports.
 * @typedef {object} Script
 * @property {(rand: (label?: string) => number) => (place: Place) => Segment | null} create
 * @property {(date: string) => number} [seed]
 * @property {(seed: number) => () => number} [prng]
 * @property {(x: number) => number} [speed]
 * @property {(state: State, dt: number, pressed: boolean, boxes: readonly Box[]) => State | void} [step]
 */

/** A script is never told of the real screen, so that even one that reads it gives everyone the same course. */
const VIEWPORT = 40;
/** How far each way `step` is shown the boxes. */
const REACH = 50;

/**
 * @param {Rules} rules
 * @param {number} day
 * @param {Script} script
 */
export function scriptRandom(rules, day, script) {
  const date = `${day}`.replace(/^(\d{4})(\d\d)/, "$1-$2-");
  const seed = script.seed && parseSeed(`${day}`) ? script.seed(date) >>> 0 : day;
  const next = script.prng ? script.prng(seed) : dailyRandom(rules, seed);
  return () => next();
}

/**
 * A copy with only what is set, because a script may reuse its objects.
 * @param {Box} box
 * @returns {Box}
 */
function copyOf({ x0, x1, top, bottom, kind, label }) {
  return {
    x0,
    x1,
    top,
    ...(Number.isFinite(bottom) && { bottom }),
    ...(kind && kind !== "solid" && { kind }),
    ...(typeof label === "string" && { label }),
  };
}

/**
 * @param {Script} script
 * @param {(label?: string) => number} rand
 * @param {(x: number) => number} speedAt
 * @returns {(place: {index: number, x: number}) => Segment | null}
 */
export function scriptTerrain(script, rand, speedAt) {
  const next = script.create(rand);
  return ({ index, x }) => {
    const segment = next({ index, x, speed: speedAt(x), distance: Math.max(0, x - VIEWPORT), viewport: VIEWPORT });
    if (segment === null) return null;
    if (!(segment.end > x)) throw new Error(`segment ${index} of the script does not end after ${x}`);
    return { end: segment.end, boxes: segment.boxes.map(copyOf) };
  };
}

/** A `Runner` that is moved by the script's own `step`. */
export class ScriptedRunner extends Runner {
  /** @type {State} */
  #state = { x: 0, y: 0, vy: 0, air: 0, grounded: true, end: null };
  #rules;
  #step;
  #obstacles;

  /**
   * @param {Course} course
   * @param {NonNullable<Script["step"]>} step From a freshly loaded module, which no other run shares.
   */
  constructor(course, step) {
    super(course);
    this.#rules = course.rules;
    this.#step = step;
    this.#obstacles = course
      .extendTo(Infinity)
      .boxes.filter(({ kind }) => kind !== "decor")
      .map((box) => Object.freeze(/** @type {Box} */ ({ bottom: -Infinity, kind: "solid", ...box })));
  }

  /**
   * @param {ArrayLike<number>} frames
   * @param {ArrayLike<number>} presses
   */
  play(frames, presses) {
    const pressed = new Set(Array.from(presses));
    for (let frame = 0; frame < frames.length && this.end === "open"; frame++)
      this.#playFrame(frames[frame], pressed.has(frame));
    return this;
  }

  /**
   * @param {number} ms
   * @param {boolean} pressed
   */
  #playFrame(ms, pressed) {
    const near = this.#obstacles.filter(({ x0, x1 }) => x1 > this.x - REACH && x0 < this.x + REACH);
    const dt = Math.min(ms / 1000, this.#rules.physics.dtCap);
    const result = this.#step(this.#state, dt, pressed, Object.freeze(near));
    if (typeof result === "object" && result !== null) this.#state = result;
    const { x, y, vy = 0, air = 0, grounded = false, end } = this.#state;
    Object.assign(this, { x, y, vy, air, grounded, frames: this.frames + 1 });
    this.end = end || (x >= this.#rules.limits.maxDistance ? "finish" : "open");
  }
}
