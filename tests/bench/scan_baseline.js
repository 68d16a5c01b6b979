// node scan_baseline.js FIRST_SEED DAYS [HZ] does the job of `courselab scan --json` on the stand-in, on one thread.
// Tuned: it is the product's own backward search, one runner at a time on typed arrays. It finds only the last good
// take-off of each ground, tries single jumps before air jumps, and tries every sixth timing of those first.

import { readFileSync } from "node:fs";
import { Course } from "../../app/web/kit/course.js";
import { speedPieceAt } from "../../app/web/kit/rules.js";

/** @type {import("../../app/web/kit/rules.js").Rules} */
const rules = JSON.parse(readFileSync(new URL("../../core/rules/stand-in.rules.json", import.meta.url), "utf8"));
const [firstSeed, days, hz = 60] = process.argv.slice(2).map(Number);
const { dtCap, gravity, jump, airJump, airJumps, halfWidth, stepUp, killY } = rules.physics;
const { maxDistance } = rules.limits;
const dt = Math.min(1000 / hz / 1000, dtCap);
const pull = gravity * dt;
const longestFlight = Math.ceil(2.6 / dt);

function placesOfTicks() {
  const places = [0];
  for (let x = 0, piece = speedPieceAt(rules, 0); x < maxDistance; places.push(x)) {
    if (x >= piece.to) piece = speedPieceAt(rules, x);
    x += (piece.speed + (x - piece.from) * piece.slope) * dt;
  }
  return Float64Array.from(places);
}

const places = placesOfTicks();
const finish = places.length - 1;
const floors = new Float64Array(finish + 1);
const good = new Uint8Array(finish + 1);
const arcs = Array.from({ length: airJumps + 1 }, () => new Float64Array(longestFlight + 1));

/** @param {number} seed */
function layFloors(seed) {
  floors.fill(-Infinity);
  let first = 0;
  for (const { x0, x1, top } of new Course(rules, seed).extendTo(Infinity).boxes) {
    while (first <= finish && !(x0 < places[first] + halfWidth)) first++;
    for (let tick = first; tick <= finish && x1 > places[tick] - halfWidth; tick++) {
      if (top > floors[tick]) floors[tick] = top;
    }
  }
}

/**
 * Whether a flight can land on good ground or last to the tick `alive`.
 * @param {number} start
 * @param {number} y
 * @param {number} vy
 * @param {number} jumpsLeft
 * @param {number} alive
 * @returns {boolean}
 */
function wins(start, y, vy, jumpsLeft, alive) {
  const arc = arcs[jumpsLeft];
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
        if (good[tick] === 1) return true;
        break;
      }
    }
    if (y < killY) break;
    if (tick >= alive) return true;
    if (jumpsLeft > 0) arc[length] = y;
  }
  for (let offset = 1; jumpsLeft > 0 && offset <= 6; offset++) {
    for (let at = length - offset; at > 0; at -= 6) {
      if (wins(start + at, arc[at], airJump, jumpsLeft - 1, alive)) return true;
    }
  }
  return false;
}

/**
 * The earliest tick on the ground from which a runner can last to `alive`: 0 when that can be done.
 * @param {number} alive
 */
function earliestGood(alive) {
  good.fill(0);
  let earliest = alive;
  for (let last = alive, first; last >= 0 && earliest - last <= longestFlight; last = first - 1) {
    const height = floors[last];
    for (first = last; first > 0 && floors[first - 1] === height;) first--;
    if (height < killY) continue;
    let takeOff = last;
    if (last < alive && !wins(last, height, 0, 0, alive)) {
      while (takeOff >= first && !wins(takeOff, height, jump, airJumps, alive)) takeOff--;
      if (takeOff < last && wins(last, height, 0, airJumps, alive)) takeOff = last;
    }
    if (takeOff < first) continue;
    good.fill(1, first, takeOff + 1);
    earliest = first;
  }
  return earliest;
}

function lastTickAlive() {
  let tooLate = finish + 1;
  let alive = finish;
  for (let blocked; (blocked = earliestGood(alive)) > 0; alive = Math.max(0, blocked - longestFlight)) tooLate = alive;
  tooLate = Math.min(tooLate, alive + 3 * longestFlight);
  while (alive + 1 < tooLate) {
    const middle = (alive + tooLate) >> 1;
    if (earliestGood(middle) === 0) alive = middle;
    else tooLate = middle;
  }
  return alive;
}

const lines = [];
for (let day = 0; day < days; day++) {
  const date = new Date(Date.UTC(firstSeed / 10000, ((firstSeed / 100) % 100) - 1, (firstSeed % 100) + day));
  const seed = Number(date.toISOString().slice(0, 10).replaceAll("-", ""));
  layFloors(seed);
  const alive = lastTickAlive();
  const reach = Math.min(places[Math.min(alive + 1, finish)], maxDistance);
  lines.push(JSON.stringify({ seed, finishable: alive === finish, reach }));
}
console.log(lines.join("\n"));
