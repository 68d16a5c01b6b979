// One day's course, made a segment at a time as it comes into view.

import { dailyRandom } from "./random.js";
import { speedPieceAt } from "./rules.js";
import { scriptRandom, scriptTerrain } from "./script.js";
import { tableTerrain } from "./terrain.js";

/** @import { Rules } from "./rules.js" */
/** @import { Script } from "./script.js" */
/** @import { Box, Segment } from "./terrain.js" */
/** @import { Tracer } from "./tracer.js" */

/**
 * Segments depend on the rules and the seed alone: how early they are asked for changes nothing. So one course can
 * serve any number of runs.
 */
export class Course {
  /** @type {Segment[]} */
  segments = [];
  /** @type {Box[]} Every box made so far, in order of `x0`. */
  boxes = [];
  /** No box that is still to be made begins before this. */
  settled = -Infinity;

  #end = 0;
  #script;
  #next;
  #tracer;

  /**
   * @param {Rules} rules
   * @param {number} seed
   * @param {{tracer?: Tracer, script?: Script}} [options] A script is a freshly loaded module.
   */
  constructor(rules, seed, { tracer, script } = {}) {
    this.rules = rules;
    this.seed = seed;
    this.#tracer = tracer;
    this.#script = script;
    const plain = script ? scriptRandom(rules, seed, script) : dailyRandom(rules, seed);
    const rand = tracer ? tracer.wrap(plain) : plain;
    if (script) {
      this.#next = scriptTerrain(script, rand, (x) => this.speedAt(x));
    } else {
      this.#next = tableTerrain(rules, seed, rand);
      this.#end = rules.terrain.runway;
      this.boxes.push({ x0: -this.#end, x1: this.#end, top: 0 });
    }
  }

  /**
   * The straight piece of the speed curve that holds `x`. One from a script's own `speed` holds for `x` alone.
   * @param {number} x
   */
  speedPieceAt(x) {
    return this.#script?.speed
      ? { from: x, to: x, speed: this.#script.speed(x), slope: 0 }
      : speedPieceAt(this.rules, x);
  }

  /** @param {number} x */
  speedAt(x) {
    const { from, speed, slope } = this.speedPieceAt(x);
    return speed + (x - from) * slope;
  }

  /**
   * Makes segments until every box that begins before `x` is there.
   * @param {number} x The screen's right edge, or Infinity for the whole course.
   */
  extendTo(x) {
    while (this.settled < x) {
      const segment =
        this.#end < this.rules.limits.maxDistance && this.#next({ index: this.segments.length, x: this.#end });
      if (segment) this.#add(segment);
      else this.settled = Infinity;
    }
    return this;
  }

  /** @param {Segment} segment */
  #add(segment) {
    this.segments.push(segment);
    this.#tracer?.segment(segment.boxes);
    for (const box of segment.boxes) this.#insert(box);
    this.#end = segment.end;
    // A wall that is wider than its ground overhangs it, by less than its own width. A script may put a box anywhere,
    // so its course is made whole at once.
    if (!this.#script) this.settled = segment.end - this.rules.terrain.wallWidth;
  }

  /** @param {Box} box */
  #insert(box) {
    const { boxes } = this;
    let place = boxes.length;
    for (; place > 0 && boxes[place - 1].x0 > box.x0; place--) boxes[place] = boxes[place - 1];
    boxes[place] = box;
  }
}
