// Clouds are drawn until the screen is full.

import Game from "./healthy.js";

export default class extends Game {
  begin() {
    super.begin();
    this.clouds = [];
    for (let x = 0; x < this.device.viewport; x += 15) this.clouds.push(this.rand("cloud"));
  }
}
