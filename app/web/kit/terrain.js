// The terrain of the rules' own table.

import { stageAt } from "./rules.js";

/** @import { Range, Rules } from "./rules.js" */

/**
 * @typedef {object} Box
 * @property {number} x0
 * @property {number} x1
 * @property {number} top
 * @property {number} [bottom] Without one, the box goes down for ever.
 * @property {"solid" | "hazard" | "decor"} [kind]
 * @property {string} [label]
 */

/** @typedef {{end: number, boxes: Box[]}} Segment */

const ROLES = ["length", "gapRoll", "gapSize", "rise", "wallRoll", "wallAt", "wallHeight"];

/**
 * @param {number} r
 * @param {Range} range
 */
function lerp(r, range) {
  return range[0] + r * (range[1] - range[0]);
}

/**
 * @param {Rules} rules
 * @param {number} seed Picks the day's patches.
 * @param {(label: string) => number} rand
 * @returns {(place: {index: number, x: number}) => Segment} Makes the segments, in order.
 */
export function tableTerrain(rules, seed, rand) {
  const { draws, terrain } = rules;
  const [length, gapRoll, gapSize, rise, wallRoll, wallAt, wallHeight] = ROLES.map((role) => draws.indexOf(role));
  const patches = rules.patches?.[seed];
  const values = new Float64Array(draws.length);
  let top = 0;

  return ({ index, x }) => {
    // Every draw is taken before any branch, so that no segment can shift the draws of the next.
    for (let slot = 0; slot < draws.length; slot++) values[slot] = rand(draws[slot]);
    if (patches?.[index]) {
      for (const [name, value] of Object.entries(patches[index])) values[draws.indexOf(name)] = value;
    }

    const stage = rules.stages[stageAt(rules, x)];
    const gap = values[gapRoll] < stage.gapChance ? lerp(values[gapSize], stage.gapSize) : 0;
    if (gap > 0) top = Math.min(Math.max(top + lerp(values[rise], stage.rise), 0), terrain.maxTop);
    const len = lerp(values[length], stage.length);
    const x0 = x + gap;
    const boxes = [{ x0, x1: x0 + len, top }];
    if (values[wallRoll] < stage.wallChance) {
      const w = x0 + lerp(values[wallAt], terrain.wallAt) * (len - terrain.wallWidth);
      boxes.push({ x0: w, x1: w + terrain.wallWidth, top: top + lerp(values[wallHeight], stage.wallHeight) });
    }
    return { end: x0 + len, boxes };
  };
}
