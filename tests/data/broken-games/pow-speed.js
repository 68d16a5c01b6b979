// The speed comes from Math.pow, whose last bit differs between engines.

import Game from "./healthy.js";

export default class extends Game {
  speed() {
    return 9 * Math.pow(1.0004, this.x);
  }
}
