// A game that brings everything of its own: the seed, the generator, the speed and the physics.

/** FNV-1a of "2027-01-03". */
export function seed(date) {
  let hash = 0x811c9dc5;
  for (const character of date) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash;
}

/** xorshift32. */
export function prng(start) {
  let state = start || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export function speed(x) {
  return Math.min(8 + x / 500, 18);
}

export function create(rand) {
  const between = (low, high) => low + rand() * (high - low);

  return function next({ index, x, speed: pace }) {
    const gap = between(0.15, 0.4) * pace;
    const length = between(14, 26);
    const top = between(0, 1);
    const box = index === 0 ? { x0: -10, x1: 30, top: 0 } : { x0: x + gap, x1: x + gap + length, top };
    return { end: box.x1, boxes: [box] };
  };
}

/** One jump only, which still works for a tenth of a second after the ground has ended. */
export function step(state, dt, pressed, boxes) {
  state.grace = state.grounded ? 0.1 : state.grace - dt;
  if (pressed && state.grace > 0) {
    state.vy = 14;
    state.grace = 0;
  }
  const before = state.y;
  state.x += speed(state.x) * dt;
  state.vy -= 38 * dt;
  state.y += state.vy * dt;
  state.grounded = false;

  for (const box of boxes) {
    if (state.x < box.x0 || state.x > box.x1 || state.y > box.top) continue;
    if (before < box.top - 0.25) {
      state.end = "crash";
    } else if (state.vy <= 0) {
      state.y = box.top;
      state.vy = 0;
      state.grounded = true;
    }
  }
  if (state.y < -5) state.end = "fall";
}
