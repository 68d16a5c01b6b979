// A press seeds the generator again.

import Game from "./healthy.js";

export default class extends Game {
  press() {
    this.rand = this.tracer.wrap(this.generator());
  }
}
