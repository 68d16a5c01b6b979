// What both baselines of `courselab scan --json` share: the arguments FIRST_DATE DAYS [HZ], the stand-in's course as
// grounds and as a floor for each frame, and the output. A tick is the moment after that many frames.

import { readFileSync } from "node:fs";
import { Course } from "../../app/web/kit/course.js";
import { speedPieceAt } from "../../app/web/kit/rules.js";

/** @type {import("../../app/web/kit/rules.js").Rules} */
const rules = JSON.parse(readFileSync(new URL("../../core/rules/stand-in.rules.json", import.meta.url), "utf8"));
const [firstDate, days, hz = "60"] = process.argv.slice(2);
const { dtCap, gravity, jump, airJump, airJumps, halfWidth, stepUp, killY } = rules.physics;
const { maxDistance } = rules.limits;
const dt = Math.min(1000 / Number(hz) / 1000, dtCap);
const peakTime = airJump / (gravity * dt) - 0.5;
const curve = (gravity * dt * dt) / 2;
const rounding = 1e-9;

function placesOfTicks() {
  const places = [0];
  for (let x = 0, piece = speedPieceAt(rules, 0); x < maxDistance; places.push(x)) {
    if (x >= piece.to) piece = speedPieceAt(rules, x);
    x += (piece.speed + (x - piece.from) * piece.slope) * dt;
  }
  return Float64Array.from(places);
}

function longestFlightInTicks() {
  const highestTop = rules.terrain.maxTop + Math.max(...rules.stages.map((stage) => stage.wallHeight[1]));
  const depth = highestTop + (jump ** 2 + airJumps * airJump ** 2) / (2 * gravity) - killY;
  return Math.ceil(((jump + airJumps * airJump) / gravity + Math.sqrt((2 * (airJumps + 1) * depth) / gravity)) / dt);
}

const places = placesOfTicks();
const finish = places.length - 1;
const floors = new Float64Array(finish + 1);
const heights = new Float64Array(finish + 1);
const groundFirsts = new Int32Array(finish + 1);
const groundLasts = new Int32Array(finish + 1);

/** A ground is a run of ticks at one height. The arrays are filled for each day. */
export const model = {
  ...rules.physics,
  dt,
  pull: gravity * dt,
  longestFlight: longestFlightInTicks(),
  finish,
  floors,
  groundFirsts,
  groundLasts,
};

/**
 * Fills in the floors and grounds, and returns the number of grounds.
 * The stand-in's walls stand well inside the box before them.
 * @param {number} seed
 */
function layGrounds(seed) {
  let count = 0;
  /** @type {(first: number, last: number, height: number) => void} */
  const add = (first, last, height) => {
    groundFirsts[count] = first;
    groundLasts[count] = last;
    heights[count++] = height;
  };
  let first = 0;
  for (const { x0, x1, top } of new Course(rules, seed).extendTo(Infinity).boxes) {
    while (first + 8 <= finish && !(x0 < places[first + 8] + halfWidth)) first += 8;
    while (first <= finish && !(x0 < places[first] + halfWidth)) first++;
    if (first > finish) break;
    let last = first;
    while (last + 8 <= finish && x1 > places[last + 8] - halfWidth) last += 8;
    while (last < finish && x1 > places[last + 1] - halfWidth) last++;

    const covered = count > 0 ? groundLasts[count - 1] : -2;
    if (first > covered + 1) {
      add(first, last, top);
    } else if (top === heights[count - 1]) {
      groundLasts[count - 1] = last;
    } else {
      groundLasts[count - 1] = first - 1;
      add(first, last, top);
      if (covered > last) add(last + 1, covered, heights[count - 2]);
    }
  }
  for (let ground = 0, tick = 0; ground < count; ground++) {
    for (const end = groundFirsts[ground]; tick < end; tick++) floors[tick] = -Infinity;
    floors.fill(heights[ground], tick, (tick = groundLasts[ground] + 1));
  }
  floors.fill(-Infinity, groundLasts[count - 1] + 1);
  groundFirsts[count] = finish + 1;
  return count;
}

/**
 * Whether the parabola of an air jump might come down on some ground, from `ground` on, by its tick in `latest`.
 * @param {number} ground
 * @param {number} start
 * @param {number} y
 * @param {Int32Array} latest
 */
export function airJumpMightLand(ground, start, y, latest) {
  const peakAt = start + peakTime;
  const peak = y + curve * peakTime * peakTime;
  for (let lifts = rounding; groundFirsts[ground] <= finish; ground++) {
    const first = groundFirsts[ground];
    const height = heights[ground];
    if (first > start) {
      const sincePeak = first - 1 - peakAt;
      const highest = sincePeak > -1 ? peak - curve * sincePeak * sincePeak : peak - curve * (sincePeak + 1) ** 2;
      if (highest + lifts < height - stepUp) return false;
      if (sincePeak < 0 && y <= height) lifts += stepUp;
    }
    const falling = latest[ground] - peakAt;
    if (latest[ground] >= first && falling > 0 && peak - curve * falling * falling <= height + rounding) return true;
  }
  return false;
}

/** @param {(grounds: number) => number} lastTickAlive Searches the day that is in the model. */
export function printEachDay(lastTickAlive) {
  const lines = [];
  for (let day = 0; day < Number(days); day++) {
    const date = new Date(Date.parse(firstDate) + day * 86_400_000);
    const seed = Number(date.toISOString().slice(0, 10).replaceAll("-", ""));
    const alive = lastTickAlive(layGrounds(seed));
    const reach = Math.min(places[Math.min(alive + 1, finish)], maxDistance);
    lines.push(JSON.stringify({ seed, finishable: alive === finish, reach }));
  }
  console.log(lines.join("\n"));
}
