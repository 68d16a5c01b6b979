// node scan_forward_baseline.js FIRST_DATE DAYS [HZ] does the job of `courselab scan --json` on the stand-in, on one
// thread, by a forward search: every reachable frame on the ground tries a jump, with an air jump at each moment.
// Tuned: it keeps only the first landing on each ground, leaves out take-offs that cannot get off their ground, and
// flies an air jump only when its parabola comes down on ground that is not yet known to be reachable.

import { airJumpMightLand, model, printEachDay } from "./scan_days.js";

const { jump, airJump, airJumps, stepUp, killY, dt, pull, longestFlight } = model;
const { finish, floors, groundLasts } = model;
/** For each ground, the tick before its first known landing. */
const lastUnreached = new Int32Array(finish + 1);
let grounds = 0;
let furthest = 0;

/**
 * Flies an arc and all that branch from it, and notes their landings.
 * @param {number} ground No later than the one under the runner.
 * @param {number} start
 * @param {number} y
 * @param {number} vy
 * @param {number} jumpsLeft
 * @param {boolean} skipping Whether only new landings matter.
 */
function fly(ground, start, y, vy, jumpsLeft, skipping) {
  let tick = start + 1;
  for (; tick <= finish; tick++) {
    const before = y;
    vy -= pull;
    y += vy * dt;
    const floor = floors[tick];
    if (y <= floor) {
      if (before < floor - stepUp) break;
      y = floor;
      if (vy <= 0) {
        while (groundLasts[ground] < tick) ground++;
        if (tick <= lastUnreached[ground]) lastUnreached[ground] = tick - 1;
        break;
      }
    }
    if (y < killY) break;
    if (jumpsLeft === 0) continue;
    while (ground < grounds && groundLasts[ground] < tick) ground++;
    if (jumpsLeft > 1 || !skipping || airJumpMightLand(ground, tick, y, lastUnreached)) {
      fly(ground, tick, y, airJump, jumpsLeft - 1, skipping);
    }
  }
  if (tick - 1 > furthest) furthest = tick - 1;
}

/**
 * @param {number} ground
 * @param {number} from The first take-off of interest.
 * @param {boolean} skipping
 */
function leave(ground, from, skipping) {
  const last = groundLasts[ground];
  if (lastUnreached[ground] >= last) return;
  const height = floors[last];
  const first = Math.max(lastUnreached[ground] + 1, from);
  furthest = Math.max(furthest, last);
  // Single jumps first, since what they reach spares air jumps.
  for (let jumpsLeft = 0; jumpsLeft <= airJumps; jumpsLeft++) {
    fly(ground, last, height, 0, jumpsLeft, skipping);
    for (let tick = first; tick <= last; tick++) fly(ground, tick, height, jump, jumpsLeft, skipping);
  }
}

printEachDay((count) => {
  grounds = count;
  furthest = 0;
  lastUnreached.set(groundLasts.subarray(0, grounds));
  lastUnreached[0] = -1;
  for (let ground = 0; ground < grounds; ground++) leave(ground, groundLasts[ground] - longestFlight, true);
  // The last flights count even when they land nowhere.
  const from = furthest - longestFlight;
  for (let ground = 0; ground < grounds && furthest < finish; ground++) {
    if (groundLasts[ground] >= from) leave(ground, from, false);
  }
  return furthest;
});
