// node million_event_trace.js > FILE writes a labelled trace of a million events that skips one draw near its end.

import { mulberry32 } from "../../app/web/kit/random.js";

const SEED = 20270103;
const LABELS = ["length", "gapRoll", "gapSize", "rise", "wallRoll", "wallAt", "wallHeight"];

const rand = mulberry32(SEED ^ 0x9e3779b9);
const events = [JSON.stringify({ format: "courselab-trace/1", seed: SEED })];
for (let segment = 0; events.length <= 1_000_000; segment++) {
  for (const [slot, label] of LABELS.entries()) {
    if (segment === 124_000 && label === "gapSize") continue;
    events.push(JSON.stringify({ value: rand(), label, site: `game.js:${40 + slot}` }));
  }
  events.push(JSON.stringify({ segment }));
}
console.log(events.join("\n"));
