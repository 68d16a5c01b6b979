// One frame, in the steps of docs/model.md. The order of every operation is part of the result.

import { Footing } from "./footing.js";

/** @import { Course } from "./course.js" */
/** @typedef {"open" | "crash" | "fall" | "finish"} Ending */

/** One attempt at a course. `y` is the height of the feet. */
export class Runner {
  x = 0;
  y = 0;
  vy = 0;
  /** Air jumps used since last on the ground. */
  air = 0;
  grounded = true;
  /** @type {Ending} */
  end = "open";
  /** Frames played, the one that ended the run included. */
  frames = 0;

  #course;
  #footing;
  #piece;

  /** @param {Course} course */
  constructor(course) {
    this.#course = course;
    this.#footing = new Footing(course);
    this.#piece = course.speedPieceAt(0);
  }

  get distance() {
    return Math.min(this.x, this.#course.rules.limits.maxDistance);
  }

  /**
   * Plays one frame. After the run's end it does nothing.
   * @param {number} ms The frame's length, uncapped.
   * @param {boolean} pressed
   */
  step(ms, pressed) {
    return this.play([ms], pressed ? [0] : []);
  }

  /**
   * Plays frames until they run out or the run ends. The state stays in local variables, and so in registers.
   * @param {ArrayLike<number>} frames Lengths in ms, uncapped.
   * @param {ArrayLike<number>} presses Rising indexes into `frames`.
   */
  play(frames, presses) {
    if (this.end !== "open") return this;
    const { rules } = this.#course;
    const { dtCap, gravity, jump, airJump, airJumps, halfWidth, stepUp, killY } = rules.physics;
    const { maxDistance } = rules.limits;
    const footing = this.#footing;
    let { x, y, vy, air, grounded } = this;
    let piece = this.#piece;
    let pressCount = 0;
    let nextPress = presses.length > 0 ? presses[0] : -1;
    let frame = 0;

    while (frame < frames.length) {
      const seconds = frames[frame] / 1000;
      const dt = seconds < dtCap ? seconds : dtCap;
      if (frame++ === nextPress) {
        nextPress = ++pressCount < presses.length ? presses[pressCount] : -1;
        if (grounded) {
          vy = jump;
        } else if (air < airJumps) {
          vy = airJump;
          air++;
        }
      }

      if (x >= piece.to) piece = this.#piece = this.#course.speedPieceAt(x);
      x += (piece.speed + (x - piece.from) * piece.slope) * dt;
      vy -= gravity * dt;
      const before = y;
      y += vy * dt;
      grounded = false;

      if (footing.nextStart < x + halfWidth || footing.nextEnd <= x - halfWidth) {
        footing.moveTo(x - halfWidth, x + halfWidth);
      }
      const floor = footing.plain ? footing.floor : footing.floorFor(Math.max(before, y));
      if (y <= floor) {
        if (before < floor - stepUp) {
          this.end = "crash";
          break;
        }
        y = floor;
        if (vy <= 0) {
          vy = 0;
          air = 0;
          grounded = true;
        }
      }
      if (!footing.plain && footing.touchesHazard(y)) {
        this.end = "crash";
        break;
      }
      if (y < killY || x >= maxDistance) {
        this.end = y < killY ? "fall" : "finish";
        break;
      }
    }

    this.x = x;
    this.y = y;
    this.vy = vy;
    this.air = air;
    this.grounded = grounded;
    this.frames += frame;
    return this;
  }
}

/**
 * @param {Course} course
 * @param {{frames: ArrayLike<number>, presses?: ArrayLike<number>}} recording
 */
export function replay(course, { frames, presses = [] }) {
  return new Runner(course).play(frames, presses);
}
