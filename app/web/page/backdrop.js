// The sky and the far land. Scenery never touches the course's generator, nor Math.random.

import { mulberry32 } from "../kit/random.js";

/** @import { View } from "./scene.js" */
/** @import { Skyline, themeAt } from "./themes.js" */

/**
 * A fixed value in [0, 1) for each place and purpose.
 * @param {number} place
 * @param {number} purpose
 */
export function noise(place, purpose) {
  return mulberry32(place * 7919 + purpose * 104729)();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number} strength
 */
function drawStars(pen, { width, groundY, left }, strength) {
  pen.fillStyle = "white";
  for (let star = 0; star < 70; star++) {
    const size = 1 + noise(star, 1) * 1.5;
    pen.globalAlpha = strength * noise(star, 2);
    const x = width - ((noise(star, 3) * width + (left + 1000) * 0.2 * size) % width);
    pen.fillRect(x, noise(star, 4) * groundY * 0.8, size, size);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 */
function drawClouds(pen, { width, groundY, left, scale }) {
  const spacing = 11 * scale;
  const shift = left * scale * 0.06;
  pen.beginPath();
  for (let cloud = Math.floor(shift / spacing) - 1; cloud * spacing - shift < width; cloud++) {
    const size = scale * (0.55 + noise(cloud, 5) * 0.5);
    const x = (cloud + noise(cloud, 6) * 0.5) * spacing - shift;
    const y = groundY * (0.2 + noise(cloud, 7) * 0.3);
    pen.roundRect(x, y, size * 4.6, size, size);
    pen.roundRect(x + size * 0.8, y - size * 0.75, size * 1.7, size * 1.7, size);
    pen.roundRect(x + size * 2.1, y - size * 0.4, size * 1.4, size * 1.3, size);
  }
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {Skyline} skyline
 * @param {number} layer 0 is the farthest.
 */
function drawSkyline(pen, { width, height, groundY, left, scale }, skyline, layer) {
  const spacing = scale * (skyline === "town" ? 2.2 : 6);
  const shift = left * scale * (0.1 + layer * 0.14);
  /** @param {number} place */
  const yAt = (place) => groundY - scale * (2.4 - layer * 2 + noise(place, 8 + layer) * (4.2 - layer));
  const first = Math.floor(shift / spacing) - 1;
  pen.beginPath();
  pen.moveTo(-2 * spacing, height);
  for (let place = first; (place - 1) * spacing - shift < width; place++) {
    const x = place * spacing - shift;
    const y = yAt(place);
    if (skyline === "town") {
      pen.lineTo(x, y);
      pen.lineTo(x + spacing, y);
    } else if (skyline === "peaks") {
      pen.lineTo(x, y - scale * 1.2);
      pen.lineTo(x + spacing / 2, Math.max(y, yAt(place + 1)) + scale * 0.8);
    } else {
      pen.quadraticCurveTo(x, y, x + spacing / 2, (y + yAt(place + 1)) / 2);
    }
  }
  pen.lineTo(width + 2 * spacing, height);
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {ReturnType<typeof themeAt>} theme
 */
export function drawBackdrop(pen, view, theme) {
  const { width, height, groundY, scale } = view;
  const sky = pen.createLinearGradient(0, 0, 0, groundY);
  sky.addColorStop(0.1, theme.sky);
  sky.addColorStop(1, theme.horizon);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  if (theme.stars > 0) drawStars(pen, view, theme.stars);

  pen.fillStyle = "#fffbe8";
  for (const [radius, alpha] of [
    [3, 0.08],
    [2.1, 0.14],
    [1.3, 0.95],
  ]) {
    pen.globalAlpha = alpha;
    pen.beginPath();
    pen.arc(width * 0.56, groundY * 0.36, radius * scale, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.fillStyle = "white";
  pen.globalAlpha = 0.6 * (1 - theme.stars);
  drawClouds(pen, view);

  pen.fillStyle = theme.land;
  for (const layer of [0, 1]) {
    pen.globalAlpha = 0.42 * theme.share;
    drawSkyline(pen, view, theme.skyline, layer);
    pen.globalAlpha = 0.42 * (1 - theme.share);
    if (theme.share < 1) drawSkyline(pen, view, theme.formerSkyline, layer);
  }
  pen.globalAlpha = 1;
}
