// The dust of a jump draws from the terrain's generator.

import Game from "./healthy.js";

export default class extends Game {
  press() {
    this.dust = [1, 2, 3].map(() => this.rand());
  }
}
