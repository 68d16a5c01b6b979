// The course's boxes, each drawn exactly as large as it collides.

import { noise } from "./backdrop.js";

/** @import { Box } from "../kit/terrain.js" */
/** @import { View } from "./scene.js" */
/** @import { Theme } from "./themes.js" */

/** @typedef {{x: number, y: number, w: number, h: number}} Rectangle */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Rectangle} rectangle
 * @param {number} scale
 * @param {string} colour
 */
function drawObstacle(pen, { x, y, w, h }, scale, colour) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, w, h);
  pen.save();
  pen.beginPath();
  pen.rect(x, y, w, h);
  pen.clip();
  pen.beginPath();
  for (let drop = 0; drop < Math.min(h + w, 40 * scale); drop += scale * 0.7) {
    pen.moveTo(x - scale, y + drop + scale);
    pen.lineTo(x + w + scale, y + drop - w - scale);
  }
  pen.strokeStyle = "#fff4e6";
  pen.lineWidth = scale * 0.17;
  pen.stroke();
  pen.strokeStyle = "#2b2140";
  pen.lineWidth = scale * 0.14;
  pen.strokeRect(x, y, w, h + scale);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Rectangle} rectangle
 * @param {View} view
 * @param {Theme} theme
 */
function drawEarth(pen, { x, y, w, h }, { scale, left, width }, theme) {
  pen.fillStyle = theme.soil;
  pen.fillRect(x, y, w, h);
  pen.fillStyle = "rgb(255 255 255 / 9%)";
  pen.beginPath();
  const end = left + Math.min(x + w, width + scale) / scale - 0.8;
  for (let metre = Math.ceil(left + Math.max(x, -scale) / scale + 0.2); metre < end; metre++) {
    const depth = scale * (0.9 + noise(metre, 20) * 5);
    if (depth + scale < h) pen.roundRect((metre - left) * scale, y + depth, scale * 0.55, scale * 0.2, scale);
  }
  pen.fill();
  pen.fillStyle = "rgb(0 0 0 / 18%)";
  pen.fillRect(x, y, w, Math.min(scale * 0.55, h));
  pen.fillStyle = theme.turf;
  pen.fillRect(x, y, w, Math.min(scale * 0.36, h));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {Theme} theme
 * @param {Box[]} boxes Those in view.
 */
export function drawGround(pen, view, theme, boxes) {
  /** @param {Box} box */
  const rectangleOf = ({ x0, x1, top, bottom = -Infinity }) => {
    // Whole pixels, so that no seam shows between neighbours.
    const [x, y] = [Math.round(view.xOf(x0)), view.yOf(top)];
    return { x, y, w: Math.round(view.xOf(x1)) - x, h: Math.min(view.yOf(bottom), view.height) - y };
  };
  /** @param {Box} box */
  const isWall = (box) =>
    boxes.some((other) => other.x0 <= box.x0 && other.x1 >= box.x1 && other.top < box.top && !other.kind);

  pen.globalAlpha = 0.35;
  pen.fillStyle = theme.soil;
  for (const { x, y, w, h } of boxes.filter((box) => box.kind === "decor").map(rectangleOf)) pen.fillRect(x, y, w, h);
  pen.globalAlpha = 1;

  const earth = [];
  for (const box of boxes.filter(({ kind }) => kind !== "decor")) {
    if (box.kind === "hazard") drawObstacle(pen, rectangleOf(box), view.scale, "#b5179e");
    else if (isWall(box)) drawObstacle(pen, rectangleOf(box), view.scale, "#f0553f");
    else earth.push(box);
  }
  for (const box of earth) drawEarth(pen, rectangleOf(box), view, theme);

  const depths = pen.createLinearGradient(0, view.groundY + view.scale, 0, view.height);
  depths.addColorStop(0, "rgb(14 16 34 / 0%)");
  depths.addColorStop(1, "rgb(14 16 34 / 80%)");
  pen.fillStyle = depths;
  pen.fillRect(0, view.groundY, view.width, view.height);
}
