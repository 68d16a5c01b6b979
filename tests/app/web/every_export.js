// A script that uses all that Courselab's own frame allows: its own seed, generator and speed, every kind of box,
// boxes out of order, one object used twice, and an early end.

export function seed(date) {
  return [...date].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 7);
}

export function prng(state) {
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function speed(x) {
  return 10 + (6 * x) / (x + 300);
}

export function create(rand) {
  const ground = {};
  return ({ index, x, speed, distance, viewport }) => {
    if (index === 40) return null;
    const [length, height, gap] = [speed * (1 + rand("length")), 1 + rand() * 3, rand() * 3];
    const end = x + length;
    const boxes = [
      { x0: end - 6, x1: end - 2, top: height + 0.3, bottom: height },
      Object.assign(ground, { x0: index === 0 ? -5 : x + gap, x1: end, top: 0 }),
      { x0: x + 7, x1: x + 8, top: height, bottom: height - 0.5, kind: "hazard", label: "spike" },
      { x0: distance, x1: distance + viewport, top: 9, kind: "decor" },
    ];
    return { end, boxes };
  };
}
