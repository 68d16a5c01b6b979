/** @import { Course } from "./course.js" */
/** @import { Box } from "./terrain.js" */

/** The boxes level with a runner who only moves forward. They change only when an edge is passed. */
export class Footing {
  /** @type {Box[]} */
  boxes = [];
  /** `moveTo` is due once the runner's front passes `nextStart` or its back reaches `nextEnd`. */
  nextStart = -Infinity;
  nextEnd = -Infinity;
  /** True when every box here is solid and bottomless, as the table's always are. Then `floor` says all there is. */
  plain = true;
  floor = -Infinity;

  #course;
  #entered = 0;

  /** @param {Course} course */
  constructor(course) {
    this.#course = course;
  }

  /**
   * @param {number} back
   * @param {number} front
   */
  moveTo(back, front) {
    const { boxes: all, settled } = this.#course.extendTo(front);
    const here = this.boxes;
    while (this.#entered < all.length && all[this.#entered].x0 < front) here.push(all[this.#entered++]);
    this.nextStart = this.#entered < all.length ? Math.min(all[this.#entered].x0, settled) : settled;

    this.nextEnd = Infinity;
    this.floor = -Infinity;
    this.plain = true;
    let kept = 0;
    for (const box of here) {
      if (!(box.x1 > back) || box.kind === "decor") continue;
      here[kept++] = box;
      this.nextEnd = Math.min(this.nextEnd, box.x1);
      if (box.kind === "hazard" || box.bottom !== undefined) this.plain = false;
      else this.floor = Math.max(this.floor, box.top);
    }
    while (here.length > kept) here.pop();
  }

  /**
   * The floor of a runner who reached `height` in this frame, and so passes under boxes that begin above it.
   * @param {number} height
   */
  floorFor(height) {
    let floor = -Infinity;
    for (const { kind, top, bottom = -Infinity } of this.boxes) {
      if (kind !== "hazard" && height >= bottom) floor = Math.max(floor, top);
    }
    return floor;
  }

  /** @param {number} y */
  touchesHazard(y) {
    return this.boxes.some(({ kind, top, bottom = -Infinity }) => kind === "hazard" && y <= top && y >= bottom);
  }
}
