// A small faultless runner on the stand-in rules. Each other game here changes one of its methods.

import { readFileSync } from "node:fs";

import { dailyRandom, seedAt } from "../../../app/web/kit/random.js";
import { Tracer } from "../../../app/web/kit/tracer.js";

export const rules = JSON.parse(readFileSync(new URL("../../../core/rules/stand-in.rules.json", import.meta.url)));

const lerp = (r, [low, high]) => low + r * (high - low);

export default class Game {
  constructor(device) {
    this.device = device;
    this.tracer = new Tracer(seedAt(rules, device.now));
    this.tracer.watchMathRandom();
  }

  seed() {
    return seedAt(rules, this.device.now);
  }

  generator() {
    return dailyRandom(rules, this.seed());
  }

  begin() {
    this.rand = this.tracer.wrap(this.generator());
    this.x = 0;
    this.edge = rules.terrain.runway;
    this.top = 0;
  }

  stage() {
    return rules.stages.findLast((stage) => stage.from <= this.edge);
  }

  draws() {
    const length = this.rand("length");
    const gapRoll = this.rand("gapRoll");
    const gapSize = this.rand("gapSize");
    const rise = this.rand("rise");
    return { length, gapRoll, gapSize, rise, ...this.wallDraws() };
  }

  wallDraws() {
    const wallRoll = this.rand("wallRoll");
    const wallAt = this.rand("wallAt");
    const wallHeight = this.rand("wallHeight");
    return { wallRoll, wallAt, wallHeight };
  }

  addSegment() {
    const { terrain } = rules;
    const stage = this.stage();
    const draws = this.draws();
    const gap = draws.gapRoll < stage.gapChance ? lerp(draws.gapSize, stage.gapSize) : 0;
    if (gap > 0) this.top = Math.min(Math.max(this.top + lerp(draws.rise, stage.rise), 0), terrain.maxTop);
    const length = lerp(draws.length, stage.length);
    const x0 = this.edge + gap;
    const boxes = [{ x0, x1: x0 + length, top: this.top }];
    if (draws.wallRoll < stage.wallChance) {
      const wall = x0 + lerp(draws.wallAt, terrain.wallAt) * (length - terrain.wallWidth);
      boxes.push({ x0: wall, x1: wall + terrain.wallWidth, top: this.top + lerp(draws.wallHeight, stage.wallHeight) });
    }
    this.edge = x0 + length;
    this.tracer.segment(boxes);
  }

  speed() {
    const [[from, low], [to, high]] = rules.speed;
    return low + (this.x - from) * ((high - low) / (to - from));
  }

  dt(ms) {
    return Math.min(ms / 1000, rules.physics.dtCap);
  }

  press() {}

  frame(ms) {
    while (this.edge < this.x + this.device.viewport) this.addSegment();
    this.x += this.speed() * this.dt(ms);
    this.tracer.frame(ms, { x: this.x });
  }
}
