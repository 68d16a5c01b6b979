// One size comes from Math.random.

import Game from "./healthy.js";

export default class extends Game {
  draws() {
    return { ...super.draws(), length: Math.random() };
  }
}
