// node replay_baseline.js RUNS.jsonl [RULES.json]: what the audit is measured against. It parses every run and replays
// those with a recording, with the kit and one course a day, and judges nothing.

import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { Course } from "../../app/web/kit/course.js";
import { replay } from "../../app/web/kit/runner.js";

/** Faster than `readline`, and its memory does not grow with the file. */
function* linesOf(path) {
  const file = openSync(path);
  let buffer = Buffer.allocUnsafe(1 << 22);
  let held = 0;
  for (let read; (read = readSync(file, buffer, held, buffer.length - held)) > 0;) {
    const filled = buffer.subarray(0, held + read);
    let start = 0;
    for (let end; (end = filled.indexOf(10, start)) >= 0; start = end + 1) yield filled.toString("utf8", start, end);
    held = filled.copy(buffer, 0, start);
    if (held === buffer.length) buffer = Buffer.concat([buffer], 2 * held);
  }
  closeSync(file);
  yield buffer.toString("utf8", 0, held);
}

const [runsPath, rulesPath = new URL("../../core/rules/stand-in.rules.json", import.meta.url)] = process.argv.slice(2);
const began = performance.now();
const rules = JSON.parse(readFileSync(rulesPath, "utf8"));
const courses = new Map();
const totals = { runs: 0, replayed: 0, frames: 0, metres: 0 };

for (const line of linesOf(runsPath)) {
  if (line.length < 2) continue;
  const run = JSON.parse(line);
  totals.runs++;
  if (!run.frames) continue;
  if (!courses.has(run.seed)) courses.set(run.seed, new Course(rules, run.seed));
  const runner = replay(courses.get(run.seed), run);
  totals.replayed++;
  totals.frames += runner.frames;
  totals.metres += runner.distance;
}
console.log(JSON.stringify({ ...totals, seconds: (performance.now() - began) / 1000 }));
