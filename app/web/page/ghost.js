// Another player's run, known only as distance and height.

/** @import { Track } from "./api.js" */

/**
 * Where the ghost is after `gameMs` of play.
 * @param {Track} track
 * @param {number} gameMs
 */
export function ghostAt({ points, stepMs }, gameMs) {
  const last = points.length - 1;
  const place = Math.min(gameMs / stepMs, last);
  const index = Math.floor(place);
  const [from, to] = [points[index], points[Math.min(index + 1, last)]];
  const share = place - index;
  return {
    x: from[0] + (to[0] - from[0]) * share,
    y: from[1] + (to[1] - from[1]) * share,
    vy: ((to[1] - from[1]) * 1000) / stepMs,
    ended: index === last,
  };
}
