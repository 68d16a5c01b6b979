// The stand-in rules as a script: it gives the same draws and the same boxes, to the bit.

const RUNWAY = 30;
const MAX_TOP = 6;
const WALL_WIDTH = 1;
const WALL_AT = [0.4, 0.8];

const lerp = (r, [low, high]) => low + r * (high - low);

export function create(rand) {
  let top = 0;

  return function next({ index, x }) {
    // Every draw is taken before any branch, so each segment takes seven.
    const length = rand();
    const gapRoll = rand();
    const gapSize = rand();
    const rise = rand();
    const wallRoll = rand();
    const wallAt = rand();
    const wallHeight = rand();

    // A script has no built-in runway, so the first segment brings it.
    const boxes = index === 0 ? [{ x0: -RUNWAY, x1: RUNWAY, top: 0 }] : [];
    const start = Math.max(x, RUNWAY);
    const stage = STAGES.findLast((each) => each.from <= start);

    const gap = gapRoll < stage.gapChance ? lerp(gapSize, stage.gapSize) : 0;
    if (gap > 0) top = Math.min(Math.max(top + lerp(rise, stage.rise), 0), MAX_TOP);
    const metres = lerp(length, stage.length);
    const x0 = start + gap;
    boxes.push({ x0, x1: x0 + metres, top });

    if (wallRoll < stage.wallChance) {
      const wall = x0 + lerp(wallAt, WALL_AT) * (metres - WALL_WIDTH);
      boxes.push({ x0: wall, x1: wall + WALL_WIDTH, top: top + lerp(wallHeight, stage.wallHeight) });
    }
    return { end: x0 + metres, boxes };
  };
}

const STAGES = [
  [0, [14, 24], 0.35, [1.5, 3], [-0.5, 0.5], 0.15, [0.6, 1.1]],
  [150, [13.9, 24.3], 0.37, [1.7, 3.6], [-0.6, 0.6], 0.17, [0.6, 1.2]],
  [350, [13.8, 24.6], 0.4, [1.9, 4.1], [-0.7, 0.7], 0.19, [0.7, 1.3]],
  [600, [13.7, 24.9], 0.42, [2.1, 4.7], [-0.8, 0.7], 0.21, [0.7, 1.3]],
  [900, [13.6, 25.1], 0.45, [2.4, 5.3], [-0.9, 0.8], 0.24, [0.7, 1.4]],
  [1250, [13.5, 25.4], 0.47, [2.6, 5.9], [-1, 0.9], 0.26, [0.7, 1.5]],
  [1650, [13.4, 25.7], 0.49, [2.8, 6.4], [-1.1, 1], 0.28, [0.8, 1.6]],
  [2100, [13.3, 26], 0.52, [3, 7], [-1.2, 1.1], 0.3, [0.8, 1.7]],
  [2600, [13.2, 26.3], 0.54, [3.2, 7.6], [-1.3, 1.1], 0.32, [0.8, 1.7]],
  [3200, [13.1, 26.6], 0.56, [3.4, 8.1], [-1.4, 1.2], 0.34, [0.9, 1.8]],
  [3900, [13, 26.9], 0.59, [3.6, 8.7], [-1.5, 1.3], 0.36, [0.9, 1.9]],
  [4700, [13, 27.1], 0.61, [3.9, 9.3], [-1.5, 1.4], 0.39, [0.9, 2]],
  [5600, [12.9, 27.4], 0.64, [4.1, 9.9], [-1.6, 1.5], 0.41, [0.9, 2.1]],
  [6600, [12.8, 27.7], 0.66, [4.3, 10.4], [-1.7, 1.6], 0.43, [1, 2.2]],
  [7700, [12.7, 28], 0.68, [4.5, 11], [-1.8, 1.6], 0.45, [1, 2.2]],
  [8900, [12.6, 28.3], 0.71, [4.7, 11.6], [-1.9, 1.7], 0.47, [1, 2.3]],
  [10200, [12.5, 28.6], 0.73, [4.9, 12.1], [-2, 1.8], 0.49, [1.1, 2.4]],
  [11600, [12.4, 28.9], 0.75, [5.1, 12.7], [-2.1, 1.9], 0.51, [1.1, 2.5]],
  [13100, [12.3, 29.1], 0.78, [5.4, 13.3], [-2.2, 2], 0.54, [1.1, 2.6]],
  [14700, [12.2, 29.4], 0.8, [5.6, 13.9], [-2.3, 2], 0.56, [1.1, 2.6]],
  [16400, [12.1, 29.7], 0.83, [5.8, 14.4], [-2.4, 2.1], 0.58, [1.2, 2.7]],
  [18200, [12, 30], 0.85, [6, 15], [-2.5, 2.2], 0.6, [1.2, 2.8]],
].map(([from, length, gapChance, gapSize, rise, wallChance, wallHeight]) => {
  return { from, length, gapChance, gapSize, rise, wallChance, wallHeight };
});
