// The generator is made once for the page, not once for each attempt.

import Game from "./healthy.js";

export default class extends Game {
  generator() {
    return (this.kept ??= super.generator());
  }
}
