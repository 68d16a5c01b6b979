// Every frame is taken to last a sixtieth of a second.

import Game from "./healthy.js";

export default class extends Game {
  dt() {
    return 1 / 60;
  }
}
