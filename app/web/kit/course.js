// One day's course, made a segment at a time as it comes into view.

import { dailyRandom } from "./random.js";
import { tableTerrain } from "./terrain.js";

/** @import { Rules } from "./rules.js" */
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

  #end;
  #next;
  #tracer;

  /**
   * @param {Rules} rules
   * @param {number} seed
   * @param {{tracer?: Tracer}} [options]
   */
  constructor(rules, seed, { tracer } = {}) {
    this.rules = rules;
    this.seed = seed;
    this.#tracer = tracer;
    const rand = dailyRandom(rules, seed);
    this.#next = tableTerrain(rules, seed, tracer ? tracer.wrap(rand) : rand);
    this.#end = rules.terrain.runway;
    this.boxes.push({ x0: -this.#end, x1: this.#end, top: 0 });
  }

  /**
   * Makes segments until every box that begins before `x` is there.
   * @param {number} x The screen's right edge, or Infinity for the whole course.
   */
  extendTo(x) {
    while (this.settled < x) {
      if (this.#end >= this.rules.limits.maxDistance) this.settled = Infinity;
      else this.#addSegment();
    }
    return this;
  }

  #addSegment() {
    const index = this.segments.length;
    const segment = this.#next({ index, x: this.#end });
    this.segments.push(segment);
    this.#tracer?.segment(segment.boxes);
    for (const box of segment.boxes) this.#insert(box);
    this.#end = segment.end;
    // A wall that is wider than its ground overhangs it, by less than its own width.
    this.settled = segment.end - this.rules.terrain.wallWidth;
  }

  /** @param {Box} box */
  #insert(box) {
    const { boxes } = this;
    let place = boxes.length;
    for (; place > 0 && boxes[place - 1].x0 > box.x0; place--) boxes[place] = boxes[place - 1];
    boxes[place] = box;
  }
}
