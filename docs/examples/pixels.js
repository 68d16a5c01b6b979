// A Canvas game's generator, which counts in pixels with y growing downward, and the adapter that fits it to Courselab.

// The game's own code, as it ships.

const GROUND_Y = 400;

function spawnChunk(random, left) {
  const width = 480 + Math.floor(random() * 320);
  const gap = 48 + Math.floor(random() * 64);
  const lift = Math.floor(random() * 3) * 16;
  const spikeRoll = random();
  const cloudY = 180 + random() * 80;

  const x = left === 0 ? 0 : left + gap;
  const y = left === 0 ? GROUND_Y : GROUND_Y - lift;
  const sprites = [
    { type: "platform", x, y, w: width, h: 480 - y },
    { type: "cloud", x: x + 100, y: cloudY, w: 120, h: 30 },
  ];
  if (spikeRoll < 0.4) sprites.push({ type: "spike", x: x + width / 2, y: y - 20, w: 24, h: 20 });
  return { right: x + width, sprites };
}

// The adapter.

const PIXELS_PER_METRE = 32;
const KINDS = { platform: "solid", spike: "hazard", cloud: "decor" };

const toBox = ({ type, x, y, w, h }) => ({
  x0: x / PIXELS_PER_METRE,
  x1: (x + w) / PIXELS_PER_METRE,
  top: (GROUND_Y - y) / PIXELS_PER_METRE,
  bottom: (GROUND_Y - y - h) / PIXELS_PER_METRE,
  kind: KINDS[type],
  label: type,
});

export function create(rand) {
  return function next({ x }) {
    const { right, sprites } = spawnChunk(rand, x * PIXELS_PER_METRE);
    return { end: right / PIXELS_PER_METRE, boxes: sprites.map(toBox) };
  };
}
