// node locate_baseline.js VALUE… does the job of `courselab locate --json` by trying all 2³² states on one thread.
// Tuned: the output's last step is undone once, so the loop is two products on 32-bit integers and one comparison.

const INCREMENT = 0x6d2b79f5;
const INVERSE_INCREMENT = 0xdc58aa5d;
const XOR = 0x9e3779b9;
const DAY = 86_400_000;

/** @param {number} s */
function mixed(s) {
  const t = Math.imul(s ^ (s >>> 15), s | 1);
  return (t + Math.imul(t ^ (t >>> 7), t | 61)) ^ t;
}

/**
 * Called once for each block, so that the engine compiles it whole.
 * @param {number} high The states' top 12 bits, in place.
 * @param {number} wanted
 * @param {number[]} found
 */
function searchBlock(high, wanted, found) {
  for (let low = 0; low < 1 << 20; low += 4) {
    const s = high | low;
    if (mixed(s) === wanted) found.push(s);
    if (mixed(s | 1) === wanted) found.push(s | 1);
    if (mixed(s | 2) === wanted) found.push(s | 2);
    if (mixed(s | 3) === wanted) found.push(s | 3);
  }
}

const wanted = process.argv.slice(2).map((text) => {
  const output = (Number(text) * 2 ** 32) | 0;
  return output ^ (output >>> 14) ^ (output >>> 28);
});

/** @type {number[]} */
const found = [];
for (let block = 0; block < 1 << 12; block++) searchBlock(block << 20, wanted[0], found);

const matches = [];
for (const state of found.filter((s) => wanted.every((u, i) => mixed((s + Math.imul(i, INCREMENT)) | 0) === u))) {
  for (let time = Date.UTC(2000, 0, 1); time < Date.UTC(2100, 0, 1); time += DAY) {
    const date = new Date(time);
    const seed = date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
    const draw = (Math.imul(state - (seed ^ XOR), INVERSE_INCREMENT) - 1) >>> 0;
    if (draw < 100_000) matches.push({ state: state >>> 0, seed, draw });
  }
}
console.log(JSON.stringify({ matches: matches.sort((a, b) => a.draw - b.draw || a.seed - b.seed) }));
