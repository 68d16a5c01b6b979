// The runner, drawn in metres with its feet at the origin and y pointing down.

const DARK = "#2b2140";

/**
 * @typedef {object} Pose
 * @property {number} stride The legs' phase, in radians.
 * @property {number} vy
 * @property {boolean} grounded
 * @property {number} [turn] A somersault's angle.
 * @property {boolean} [hurt]
 */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Pose} pose
 */
function drawLegs(pen, { stride, grounded }) {
  pen.beginPath();
  for (const side of [-1, 1]) {
    const swing = grounded ? side * Math.sin(stride) : side * 0.7 - 0.3;
    const lift = grounded ? Math.max(0, side * Math.sin(2 * stride)) * 0.12 : 0.1;
    const footX = side * 0.13 + swing * 0.3;
    pen.moveTo(side * 0.13, 0.3);
    pen.lineTo(footX, 0.73 - lift);
    pen.lineTo(footX + 0.12, 0.73 - lift);
  }
  pen.lineWidth = 0.14;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Pose} pose
 */
function drawFace(pen, { hurt }) {
  pen.beginPath();
  for (const x of [0.08, 0.29]) {
    for (const slant of hurt ? [-0.055, 0.055] : [0]) {
      pen.moveTo(x - slant, -0.19);
      pen.lineTo(x + slant, -0.07);
    }
  }
  pen.lineWidth = hurt ? 0.045 : 0.09;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Pose} pose
 * @param {boolean} [isGhost]
 */
export function drawFigure(pen, pose, isGhost = false) {
  const { stride, vy, grounded, turn = 0 } = pose;
  const stretch = grounded ? 1 + 0.04 * Math.sin(2 * stride) : 1 + Math.min(Math.abs(vy) * 0.008, 0.14);
  pen.save();
  pen.globalAlpha = isGhost ? 0.55 : 1;
  pen.scale(1 / stretch, stretch);
  pen.translate(0, -0.8);
  pen.rotate(turn);
  pen.lineCap = pen.lineJoin = "round";

  const flutter = Math.sin(stride * 1.7) * 0.1;
  pen.strokeStyle = isGhost ? "white" : "#f0435a";
  pen.lineWidth = 0.17;
  pen.beginPath();
  pen.moveTo(-0.35, 0.14);
  pen.quadraticCurveTo(-0.7, 0.1 - flutter, -1, 0.1 + flutter + Math.max(-0.4, Math.min(vy * 0.03, 0.4)));
  pen.stroke();

  pen.strokeStyle = DARK;
  drawLegs(pen, pose);
  pen.beginPath();
  pen.roundRect(-0.43, -0.55, 0.86, 0.98, 0.38);
  pen.fillStyle = isGhost ? "white" : "#ffc93c";
  pen.fill();
  pen.lineWidth = 0.06;
  pen.stroke();
  pen.fillStyle = isGhost ? "#9fb4dd" : "#f0435a";
  pen.fillRect(-0.4, 0.06, 0.8, 0.15);
  drawFace(pen, pose);
  pen.restore();
}
