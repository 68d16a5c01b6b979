// dt has no cap.

import Game from "./healthy.js";

export default class extends Game {
  dt(ms) {
    return ms / 1000;
  }
}
