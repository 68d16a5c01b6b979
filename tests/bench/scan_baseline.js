// node scan_baseline.js FIRST_DATE DAYS [HZ] does the job of `courselab scan --json` on the stand-in, on one thread.
// Tuned: it is the product's own backward search, one runner at a time on typed arrays. It finds only the last good
// take-off of each ground, tries single jumps before air jumps, skips those whose parabola misses, tries
// every sixth timing first, and ends a pass where it joins one that succeeded.

import { airJumpMightLand, model, printEachDay } from "./scan_days.js";

const { jump, airJump, airJumps, stepUp, killY, dt, pull, longestFlight } = model;
const { finish, floors, groundFirsts, groundLasts } = model;
const arcs = Array.from({ length: airJumps + 1 }, () => new Float64Array(longestFlight + 1));
/** For each ground, its last good tick or −1: in this pass, and in the day's first pass that succeeded. */
const lastGood = new Int32Array(finish + 1);
const knownGood = new Int32Array(finish + 1);

/**
 * Whether a flight can land on good ground or last to the tick `alive`.
 * @param {number} ground No later than the one under the runner.
 * @param {number} start
 * @param {Float64Array} heights Holds the first height at `index`: passing the number itself would allocate it.
 * @param {number} index
 * @param {number} vy
 * @param {number} jumpsLeft
 * @param {number} alive
 * @returns {boolean}
 */
function wins(ground, start, heights, index, vy, jumpsLeft, alive) {
  const arc = arcs[jumpsLeft];
  let y = heights[index];
  let length = 1;
  for (let tick = start + 1; ; tick++, length++) {
    const before = y;
    vy -= pull;
    y += vy * dt;
    const floor = floors[tick];
    if (y <= floor) {
      if (before < floor - stepUp) break;
      y = floor;
      if (vy <= 0) {
        let next = ground;
        while (groundLasts[next] < tick) next++;
        if (tick <= lastGood[next]) return true;
        break;
      }
    }
    if (y < killY) break;
    if (tick >= alive) return true;
    if (jumpsLeft > 0) arc[length] = y;
  }
  for (let offset = 1; jumpsLeft > 0 && offset <= 6; offset++) {
    for (let at = length - offset; at > 0; at -= 6) {
      const landsLast = jumpsLeft === 1 && start + longestFlight < alive;
      if (landsLast && !airJumpMightLand(ground, start + at, arc[at], lastGood)) continue;
      if (wins(ground, start + at, arc, at, airJump, jumpsLeft - 1, alive)) return true;
    }
  }
  return false;
}

/**
 * The last tick of a ground from which a runner can last to `alive`, or −1.
 * @param {number} ground
 * @param {number} alive
 */
function lastTakeOff(ground, alive) {
  const first = groundFirsts[ground];
  const last = groundLasts[ground];
  if (last >= alive) return alive;
  const height = floors[last];
  const next = floors[last + 1];
  const walled = height < next - stepUp;
  if (!walled && next > killY && wins(ground, last, floors, last, 0, 0, alive)) return last;
  let takeOff = last;
  while (takeOff >= first && !wins(ground, takeOff, floors, last, jump, airJumps, alive)) takeOff--;
  if (takeOff < last && !walled && wins(ground, last, floors, last, 0, airJumps, alive)) return last;
  return takeOff < first ? -1 : takeOff;
}

/**
 * The earliest tick on the ground from which a runner can last to `alive`: 0 when that can be done.
 * @param {number} grounds
 * @param {number} alive
 * @param {number} known The `alive` of the pass in `knownGood`, or 0.
 */
function earliestGood(grounds, alive, known) {
  lastGood.fill(-1, 0, grounds);
  let earliest = alive;
  let firstDifference = known;
  for (let ground = grounds - 1; ground >= 0 && earliest - groundLasts[ground] <= longestFlight; ground--) {
    const first = groundFirsts[ground];
    if (first > alive) continue;
    if (groundLasts[ground] + longestFlight < firstDifference) return 0;
    const takeOff = (lastGood[ground] = lastTakeOff(ground, alive));
    if (takeOff !== knownGood[ground]) firstDifference = Math.min(firstDifference, first);
    if (takeOff >= 0) earliest = first;
  }
  return earliest;
}

printEachDay((grounds) => {
  let tooLate = finish + 1;
  let alive = finish;
  for (let blocked; (blocked = earliestGood(grounds, alive, 0)) > 0; alive = Math.max(0, blocked - longestFlight)) {
    tooLate = alive;
  }
  const known = alive;
  knownGood.set(lastGood.subarray(0, grounds));
  while (alive + 1 < tooLate) {
    const middle = Math.min((alive + tooLate) >> 1, alive + longestFlight);
    if (earliestGood(grounds, middle, known) === 0) alive = middle;
    else tooLate = middle;
  }
  return alive;
});
