// The size of a hole is drawn only when there is one.

import Game from "./healthy.js";

export default class extends Game {
  draws() {
    const length = this.rand("length");
    const gapRoll = this.rand("gapRoll");
    const gapSize = gapRoll < this.stage().gapChance ? this.rand("gapSize") : 0;
    const rise = this.rand("rise");
    return { length, gapRoll, gapSize, rise, ...this.wallDraws() };
  }
}
