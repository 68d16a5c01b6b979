// The stage is chosen by the player's distance, not the segment's.

import Game, { rules } from "./healthy.js";

export default class extends Game {
  stage() {
    return rules.stages.findLast((stage) => stage.from <= this.x);
  }
}
