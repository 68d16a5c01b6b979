// Runs in every engine, from an exported folder, and reports what the kit makes of the cases beside it.

import cases from "./cases.js";
import { Course } from "./kit/course.js";
import { seedAt } from "./kit/random.js";
import { rulesIdOn } from "./kit/rules.js";
import { replay, Runner } from "./kit/runner.js";
import { ScriptedRunner } from "./kit/script.js";
import { Tracer } from "./kit/tracer.js";

const double = new Float64Array(1);
const words = new Int32Array(double.buffer);

/** Mixes in every bit of each number. */
function digest(state, ...numbers) {
  for (const number of numbers) {
    double[0] = number;
    state = Math.imul(Math.imul(state ^ words[0], 0x9e3779b1) ^ words[1], 0x9e3779b1);
    state ^= state >>> 15;
  }
  return state >>> 0;
}

function courseOf({ game, seed }) {
  return new Course(cases.games[game].rules, seed, { script: cases.games[game].script });
}

function checkDay(day) {
  const course = courseOf(day);
  // Screens of every width.
  for (let edge = 0; course.settled < Infinity; edge += 1 + (day.seed % 97)) course.extendTo(edge);
  let state = 0;
  for (const { end, boxes } of course.segments) {
    state = digest(state, end);
    for (const { x0, x1, top } of boxes) state = digest(state, x0, x1, top);
  }
  return [seedAt(course.rules, day.time), rulesIdOn(course.rules, day.seed), course.segments.length, state];
}

function checkRun(run) {
  const course = courseOf(run);
  const frames = cases.clocks[run.clock];
  const presses = new Set(run.presses);
  const step = cases.games[run.game].script?.step;
  const runner = step ? new ScriptedRunner(course, step) : new Runner(course);
  let state = 0;
  for (let frame = 0; frame < frames.length && runner.end === "open"; frame++) {
    runner.step(frames[frame], presses.has(frame));
    state = digest(state, runner.x, runner.y, runner.vy);
  }
  const whole = step ? runner : replay(course, { frames, presses: run.presses });
  return [whole.end, whole.frames, digest(state, whole.distance, whole.x, whole.y, whole.vy)];
}

function trace() {
  const tracer = new Tracer(1);
  const rand = tracer.wrap(() => 0.5);
  const inner = tracer.wrap(() => 0.25, 1);
  const between = (low, high) => low + inner() * (high - low);
  const stop = tracer.watchMathRandom();
  rand("gapSize"); // site 1
  [0].forEach(rand); // site 2
  between(1, 2); // site 3
  Math.random(); // site 4
  stop();
  Math.random();
  return tracer.text();
}

export const report = JSON.stringify({
  days: cases.days.map(checkDay),
  runs: cases.runs.map(checkRun),
  trace: trace(),
});

(globalThis.console?.log ?? globalThis.print)(globalThis.document ? "" : report);
