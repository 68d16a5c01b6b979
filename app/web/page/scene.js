// The canvas. It only reads the run: nothing here can change the course or the score.

import { drawBackdrop, noise } from "./backdrop.js";
import { drawFigure } from "./figure.js";
import { ghostAt } from "./ghost.js";
import { drawGround } from "./ground.js";
import { themeAt } from "./themes.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Session } from "./session.js" */

/**
 * How metres map to the screen in one frame.
 * @typedef {object} View
 * @property {number} width
 * @property {number} height
 * @property {number} scale Pixels a metre.
 * @property {number} left The distance at the left edge.
 * @property {number} groundY Where the camera holds the ground.
 * @property {(x: number) => number} xOf
 * @property {(y: number) => number} yOf
 */

/** @typedef {{x: number, label: string}} Flag */

const PUFF_MS = 420;
const SOMERSAULT_MS = 380;
const STRIDE_PER_METRE = 2.1;

export class Scene {
  #canvas;
  #pen;
  #time = 0;
  /** The height that the camera holds, and the one that it is heading for. */
  #level = 0;
  #wantedLevel = 0;
  /** From 0, while the panel takes the lower half of an upright screen, to 1 in play. */
  #room = 0;
  #somersaultAt = -Infinity;
  /** @type {{x: number, y: number, time: number, size: number}[]} */
  #puffs = [];
  #seen = { x: 0, grounded: true, air: 0, end: "open" };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  /**
   * @param {number} time
   * @param {Session} session
   * @param {Flag[]} flags
   * @returns {boolean} Whether anything is still moving by itself.
   */
  draw(time, { attempt, playing, board: { ghost } }, flags) {
    const { course, runner } = attempt;
    this.#follow(time, runner, playing);
    const view = this.#view(attempt);
    const right = view.left + view.width / view.scale;
    const boxes = course.extendTo(right).boxes.filter((box) => box.x1 > view.left && box.x0 < right);
    const theme = themeAt(course.rules, runner.x);

    drawBackdrop(this.#pen, view, theme);
    flags.forEach((flag, index) => this.#drawFlag(view, flag, index));
    drawGround(this.#pen, view, theme, boxes);
    this.#drawPuffs(view);
    if (ghost) {
      const { x, y, vy, ended } = ghostAt(ghost, attempt.gameMs);
      this.#drawFigure(view, x, y, { stride: x * STRIDE_PER_METRE + 2, vy, grounded: vy === 0, hurt: ended }, true);
    }
    const { x, y, vy, grounded, end } = runner;
    const turn = 2 * Math.PI * Math.min((time - this.#somersaultAt) / SOMERSAULT_MS, 1);
    const hurt = end === "crash" || end === "fall";
    this.#drawFigure(view, x, y, { stride: x * STRIDE_PER_METRE, vy, grounded, turn, hurt }, false);
    return (
      this.#puffs.length > 0 || Math.abs(this.#level - this.#wantedLevel) > 0.01 || (!playing && this.#room > 0.005)
    );
  }

  /**
   * Moves the camera, and raises dust where the runner's state changed.
   * @param {number} time
   * @param {Attempt["runner"]} runner
   * @param {boolean} playing
   */
  #follow(time, { x, y, grounded, air, end }, playing) {
    const seen = this.#seen;
    if (x < seen.x) {
      this.#level = 0;
      this.#puffs = [];
    } else if (grounded !== seen.grounded || air > seen.air || end !== seen.end) {
      this.#puffs.push({ x, y, time, size: end === "open" ? 1 : 2.5 });
    }
    if (air > seen.air) this.#somersaultAt = time;
    // A fall is followed part of the way, so that the player sees where it ends.
    this.#wantedLevel = grounded ? y : Math.max(Math.min(this.#wantedLevel, y + 3), y - 5);
    /** @param {number} ms */
    const easing = (ms) => 1 - Math.exp(-Math.min(time - this.#time, 50) / ms);
    this.#level += (this.#wantedLevel - this.#level) * easing(350);
    this.#room += (Number(playing) - this.#room) * easing(200);
    this.#puffs = this.#puffs.filter((puff) => time - puff.time < PUFF_MS);
    this.#seen = { x, grounded, air, end };
    this.#time = time;
  }

  /**
   * @param {Attempt} attempt
   * @returns {View}
   */
  #view({ course, runner }) {
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    const density = Math.min(devicePixelRatio, 2);
    const [pixelsWide, pixelsHigh] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh)
      [canvas.width, canvas.height] = [pixelsWide, pixelsHigh];
    this.#pen.setTransform(density, 0, 0, density, 0, 0);

    // The view widens with speed, so that even a narrow screen shows over a second ahead.
    const metresWide = 7 + 1.3 * course.speedAt(Math.max(runner.x, 0));
    const scale = Math.max(Math.min(width / metresWide, height / 16), 1);
    const left = runner.x - (0.17 * width) / scale;
    const groundY = height * (height >= width ? 0.37 + 0.2 * this.#room : 0.68);
    const level = this.#level;
    return {
      width,
      height,
      scale,
      left,
      groundY,
      xOf: (x) => (x - left) * scale,
      yOf: (y) => groundY - (y - level) * scale,
    };
  }

  /**
   * @param {View} view
   * @param {Flag} flag
   * @param {number} index Flags that stand close together are told apart by height.
   */
  #drawFlag(view, { x, label }, index) {
    const pen = this.#pen;
    const [left, top] = [view.xOf(x), view.groundY - view.scale * 5.5 - index * 28];
    if (left < -220 || left > view.width) return;
    pen.font = "600 14px system-ui, sans-serif";
    pen.fillStyle = "rgb(17 22 40 / 60%)";
    pen.fillRect(left - 2, top, 2, view.height);
    pen.fillRect(left, top, Math.min(pen.measureText(label).width, 200) + 16, 24);
    pen.fillStyle = "white";
    pen.fillText(label, left + 7, top + 17, 200);
  }

  /** @param {View} view */
  #drawPuffs(view) {
    const pen = this.#pen;
    pen.fillStyle = "white";
    for (const { x, y, time, size } of this.#puffs) {
      const age = (this.#time - time) / PUFF_MS;
      pen.globalAlpha = 0.8 * (1 - age);
      for (let grain = 0; grain < 6; grain++) {
        const [dx, dy] = [noise(grain, 30) * 2 - 1, noise(grain, 31) * 0.8].map(
          (reach) => reach * size * Math.sqrt(age),
        );
        pen.beginPath();
        pen.arc(view.xOf(x + dx), view.yOf(y + dy), view.scale * (0.08 + 0.14 * age), 0, 2 * Math.PI);
        pen.fill();
      }
    }
    pen.globalAlpha = 1;
  }

  /**
   * @param {View} view
   * @param {number} x
   * @param {number} y
   * @param {import("./figure.js").Pose} pose
   * @param {boolean} isGhost
   */
  #drawFigure(view, x, y, pose, isGhost) {
    const pen = this.#pen;
    pen.save();
    pen.translate(view.xOf(x), view.yOf(y));
    pen.scale(view.scale, view.scale);
    drawFigure(pen, pose, isGhost);
    pen.restore();
  }
}
