// The look of each stage. Rules with more stages than looks go round again.

/** @import { Rules } from "../kit/rules.js" */

import { stageAt } from "../kit/rules.js";

/** @typedef {"hills" | "town" | "peaks"} Skyline */
/** @typedef {{sky: string, horizon: string, land: string, turf: string, soil: string, skyline: Skyline, stars: number}} Theme */

/** @type {[sky: number, horizon: number, land: number, turf: number, soil: number, Skyline, stars: number][]} */
const LOOKS = [
  [0x2f8fe0, 0xcdefff, 0x5aa9a0, 0x7ed957, 0x6b4a3a, "hills", 0],
  [0x2a9bc9, 0xe2f8e4, 0x4fa583, 0xa4e05a, 0x4f5340, "hills", 0],
  [0x4a7fd6, 0xffe6c4, 0xb98b8f, 0xf2d0a0, 0x6a4548, "town", 0],
  [0x4a69bd, 0xffd2b0, 0x8580ad, 0xd9dee8, 0x454b66, "town", 0],
  [0x5a4aa8, 0xffa984, 0x8a5a96, 0xffc2a0, 0x45325c, "town", 0.2],
  [0x1f5f9e, 0xffd9a0, 0x4a7ba0, 0xc9d8e0, 0x2e4257, "town", 0],
  [0x119fd6, 0xd6fbf6, 0x3fb4c4, 0xffe9a8, 0x96703f, "hills", 0],
  [0x3d94d1, 0xfff5c9, 0x7fa95c, 0xe6d34f, 0x5a4a2c, "hills", 0],
  [0x1f7a6d, 0xd4f2c0, 0x3c8c62, 0x9be070, 0x2f4030, "peaks", 0],
  [0x6b3f8f, 0xffbf9c, 0x9a5576, 0xf0705a, 0x42304a, "peaks", 0.2],
  [0x4a5a94, 0xf8d7dc, 0x8d86ab, 0xb5e6dc, 0x474560, "hills", 0.2],
  [0x2a6f97, 0xc4e4e0, 0x4c7f86, 0x8fcf8a, 0x3b4148, "peaks", 0],
  [0x4f80c4, 0xeaf4ff, 0x9ab6da, 0xffffff, 0x4a6088, "peaks", 0],
  [0x381428, 0xf2743c, 0x7a2f34, 0xff9a4a, 0x2a1820, "peaks", 0.2],
  [0x2b86c5, 0xffe3a8, 0xd9a065, 0xffd98a, 0x864f2e, "hills", 0],
  [0x54508f, 0xf2c9a0, 0x9c7f7a, 0xcfd19a, 0x54463f, "town", 0.2],
  [0x0c1038, 0x74409a, 0x35296b, 0x5ff0e0, 0x161636, "town", 1],
  [0x1c2433, 0x73879c, 0x415066, 0xb0c7d6, 0x1c232e, "peaks", 0],
  [0x3a86e8, 0xffeef6, 0xc4d6f7, 0xffffff, 0x667fc0, "hills", 0],
  [0x081450, 0x58a6f0, 0x3a6cc4, 0xd6ecff, 0x1c2c66, "hills", 0.7],
  [0x05060f, 0x39405e, 0x4f556e, 0xe4e6ee, 0x2c2f40, "hills", 1],
  [0x04020f, 0x45207a, 0x2e1a5c, 0xd09aff, 0x170d30, "peaks", 1],
];

const BLEND_METRES = 25;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
function blend(from, to, share) {
  const channels = [16, 8, 0].map((shift) => ((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share);
  return `rgb(${channels.map(Math.round).join(" ")})`;
}

/**
 * The look at `x`, fading in over a stage's first metres.
 * @param {Rules} rules
 * @param {number} x
 * @returns {Theme & {formerSkyline: Skyline, share: number}}
 */
export function themeAt(rules, x) {
  const stage = stageAt(rules, x);
  const to = LOOKS[stage % LOOKS.length];
  const from = LOOKS[Math.max(stage - 1, 0) % LOOKS.length];
  const share = Math.max(0, Math.min((x - rules.stages[stage].from) / BLEND_METRES, 1));
  /** @param {0 | 1 | 2 | 3 | 4} part */
  const colour = (part) => blend(from[part], to[part], share);
  return {
    sky: colour(0),
    horizon: colour(1),
    land: colour(2),
    turf: colour(3),
    soil: colour(4),
    skyline: to[5],
    formerSkyline: from[5],
    share,
    stars: from[6] * (1 - share) + to[6] * share,
  };
}
