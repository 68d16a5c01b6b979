// The types of a `courselab-rules/1` file, and what the kit reads from it directly.

/** @typedef {[number, number]} Range */

/**
 * @typedef {object} Stage
 * @property {string} [name]
 * @property {number} from
 * @property {Range} length
 * @property {number} gapChance
 * @property {Range} gapSize
 * @property {Range} rise
 * @property {number} wallChance
 * @property {Range} wallHeight
 */

/**
 * @typedef {object} Physics
 * @property {number} dtCap
 * @property {number} gravity
 * @property {number} jump
 * @property {number} airJump
 * @property {number} airJumps
 * @property {number} halfWidth
 * @property {number} stepUp
 * @property {number} killY
 */

/**
 * What `courselab export` adds to the rules.
 * @typedef {object} Exported
 * @property {string} rulesId
 * @property {Record<string, string>} patchedIds The id of each patched day, by seed.
 * @property {boolean} standIn
 * @property {string} [script] The file of the game's own code, beside the rules.
 */

/**
 * @typedef {object} Rules
 * @property {string} [name]
 * @property {{utcOffsetMinutes: number, xor: string | number}} seed
 * @property {{maxSpeed: number, maxDistance: number}} limits
 * @property {Range[]} speed
 * @property {Physics} physics
 * @property {{runway: number, maxTop: number, wallWidth: number, wallAt: Range}} terrain
 * @property {string[]} draws
 * @property {Stage[]} stages
 * @property {Record<string, Record<string, Record<string, number>>>} [patches] By seed, segment and draw name.
 * @property {Exported} [exported]
 */

/**
 * The id that a recording of that day must name. Only exported rules know it.
 * @param {Rules} rules
 * @param {number} seed
 */
export function rulesIdOn(rules, seed) {
  return rules.exported?.patchedIds[seed] ?? rules.exported?.rulesId;
}

/**
 * The index of the last stage that begins at or before `x`.
 * @param {Rules} rules
 * @param {number} x
 */
export function stageAt({ stages }, x) {
  let index = 0;
  while (index + 1 < stages.length && stages[index + 1].from <= x) index++;
  return index;
}

/**
 * The straight piece of the speed curve that holds `x`.
 * @param {Rules} rules
 * @param {number} x
 */
export function speedPieceAt({ speed: points }, x) {
  let index = 0;
  while (index + 1 < points.length && points[index + 1][0] <= x) index++;
  const [from, speed] = points[index];
  if (index + 1 === points.length) return { from, to: Infinity, speed, slope: 0 };
  const [to, nextSpeed] = points[index + 1];
  return { from, to, speed, slope: (nextSpeed - speed) / (to - from) };
}
