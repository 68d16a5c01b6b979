// A terrain generator with four faults, for `courselab lint` to find.

let height = 0;

export function create(rand) {
  return function next({ x, distance }) {
    const length = 14 + rand() * 10;
    const gapRoll = rand();
    const gap = gapRoll < 0.4 ? 2 + rand() * 2 : 0;
    const rise = rand() - 0.5;

    const harder = Math.min(distance / 5000, 1);
    height = Math.max(0, height + rise * Math.pow(1.5, harder));
    const x0 = x === 0 ? 0 : x + gap;
    return { end: x0 + length, boxes: [{ x0, x1: x0 + length, top: height }] };
  };
}
